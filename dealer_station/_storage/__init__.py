"""The database. All SQL is in here, and the rest of the station sees only these names and the rows of `_record.rows`.

`Archive` reads, by named queries. `Store` is the one writer, and adds `append`.
"""

from .archive import END, Archive
from .errors import Busy, CommitFailed, Unreadable
from .schema import table_name
from .sqlite import copy_database
from .store import Store, open_archive, open_store

__all__ = [
    "END",
    "Archive",
    "Busy",
    "CommitFailed",
    "Store",
    "Unreadable",
    "copy_database",
    "open_archive",
    "open_store",
    "table_name",
]
