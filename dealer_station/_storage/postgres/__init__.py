"""The record on a PostgreSQL server. Only a floor that has one imports this, since its driver is an extra."""

from .lead import Lead, leader_name, locked, stations_of
from .server_facts import server_facts
from .session import holds_record, reading
from .store import PostgresStore, fill, open_store

__all__ = [
    "Lead",
    "PostgresStore",
    "fill",
    "holds_record",
    "leader_name",
    "locked",
    "open_store",
    "reading",
    "server_facts",
    "stations_of",
]
