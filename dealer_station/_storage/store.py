"""The one connection that writes, and how a database is opened."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from msgspec import DecodeError

from dealer_station._record.rows import BalanceRow, JournalRow, Row

from . import schema, sqlite
from .archive import Archive
from .errors import CommitFailed, Unreadable

_ROWS_A_CHECKPOINT = 1000
_LOCK_SECONDS = 30.0
_RETRY_SECONDS = 0.02
_BY_REQUEST = f"SELECT {', '.join(JournalRow._fields)} FROM journal WHERE request_id = ? AND client = ?"
_EMPTY_ACCOUNT = sa.delete(schema.balances).where(schema.balances.c.account == sa.bindparam("name"))


class Store(Archive):
    """An archive that can be added to.

    While another program holds the database's lock, `append` keeps asking `keep_waiting`, with the seconds so far.
    """

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self._rows_since_checkpoint = 0
        self.keep_waiting: Callable[[float], bool] = lambda seconds: seconds < _LOCK_SECONDS

    def append(self, rows: Iterable[Row]) -> None:
        """Write the rows in one transaction, and return once they are on the disk. Raises `CommitFailed`.

        A balance, a setup, the head or a register's row replaces the one with its key. Any other key must be new, so
        a second writer could never add to the same journal.
        """
        by_kind: defaultdict[type[Row], list[Row]] = defaultdict(list)
        emptied = []
        for row in rows:
            if isinstance(row, BalanceRow) and not row.cents:
                emptied.append({"name": row.account})
            else:
                by_kind[type(row)].append(row)
        began = time.monotonic()
        while not self._written(by_kind, emptied):
            if not self.keep_waiting(time.monotonic() - began):
                raise CommitFailed("database is locked")
            time.sleep(_RETRY_SECONDS)
        self._rows_since_checkpoint += sum(map(len, by_kind.values()))

    def _written(self, by_kind: dict[type[Row], list[Row]], emptied: list[dict[str, str]]) -> bool:
        """`False` if another program holds the lock, in which case nothing was written."""
        try:
            for kind, some in by_kind.items():
                table = schema.TABLES[kind]
                sqlite.insert(self.connection, table, some, replace=table in schema.REPLACEABLE)
            if emptied:
                self.connection.execute(_EMPTY_ACCOUNT, emptied)
            self.connection.commit()
        except sa.exc.DBAPIError as error:
            if not sqlite.is_locked(error.orig):
                raise CommitFailed(str(error.orig)) from None
            self.connection.rollback()  # SQLite lets no transaction write that has read an older state
            return False
        return True

    def entry_for_request(self, client: int, request_id: str) -> JournalRow | None:
        """The entry that a key's request made, if it has been committed."""
        row = sqlite.fetch_one(self.connection, _BY_REQUEST, (request_id, client))
        return JournalRow(*row) if row else None

    def checkpoint(self) -> None:
        """Do the database's housekeeping, if much has been written. Raises `CommitFailed`.

        Call it between rounds, so that the commit of some card does not have to do it.
        """
        if self._rows_since_checkpoint > _ROWS_A_CHECKPOINT:
            self._rows_since_checkpoint = 0
            sqlite.checkpoint(self.connection)

    def close(self) -> None:
        self.connection.close()


def open_store(path: Path) -> Store:
    """Open a database to write to, making it or bringing its format up to date. Raises `SettingsError`."""
    return Store(sqlite.open_writer(path))


@contextmanager
def open_archive(path: Path, *, leave_no_trace: bool = False) -> Iterator[Archive]:
    """One moment of a database, to read. Raises `SettingsError` if there is none, and `Unreadable` if it is damaged.

    With `leave_no_trace`, no file is made or changed. That is for a brief look only.
    """
    with sqlite.reading(path, leave_no_trace=leave_no_trace) as connection:
        try:
            yield Archive(connection)
        except (DecodeError, sa.exc.NoResultFound):
            raise Unreadable(f"{path}: is damaged; dealer-station verify names the first bad record") from None
