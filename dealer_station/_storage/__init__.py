"""The database. All SQL is in here, and the rest of the station sees only these names and the rows of `_record.rows`.

`Archive` reads, by named queries. `Store` is the one writer, and adds `append`. The database is a SQLite file or a
PostgreSQL server. `postgres` also has what stations need in order to share a server.
"""

from .archive import END, Archive
from .errors import Busy, CommitFailed, DatabaseLost, Unreadable
from .opening import Database, copy_database, copy_what_is_new, open_archive, open_store
from .packs import ArchiveAway, data_in_file
from .postgres_url import PostgresUrl
from .schema import table_name
from .sqlite_store import SqliteStore
from .station_row import StationRow
from .store import Store

__all__ = [
    "END",
    "Archive",
    "ArchiveAway",
    "Busy",
    "CommitFailed",
    "Database",
    "DatabaseLost",
    "PostgresUrl",
    "SqliteStore",
    "StationRow",
    "Store",
    "Unreadable",
    "copy_database",
    "copy_what_is_new",
    "data_in_file",
    "open_archive",
    "open_store",
    "table_name",
]
