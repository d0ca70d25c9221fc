"""What the stations that share a database tell each other through it. It is no part of the record."""

from typing import NamedTuple


class StationRow(NamedTuple):
    """A station that leads or stands by. Its addresses are empty if it does not know how others reach it."""

    name: str
    requests_address: str
    broadcast_address: str
    tables_digest: str

    @property
    def endpoints(self) -> tuple[str, str]:
        return self.requests_address, self.broadcast_address
