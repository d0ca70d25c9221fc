"""The one connection that writes to SQLite."""

import time
from pathlib import Path
from typing import cast

import sqlalchemy as sa

from dealer_station._record.rows import BalanceRow, JournalRow

from . import schema, sqlite
from .errors import CommitFailed
from .store import RowsByKind, Store

_ROWS_A_CHECKPOINT = 1000
_RETRY_SECONDS = 0.02
_BY_REQUEST = f"SELECT {', '.join(JournalRow._fields)} FROM journal WHERE request_id = ? AND client = ?"
_EMPTY_ACCOUNT = sa.delete(schema.balances).where(schema.balances.c.account == sa.bindparam("name"))


class SqliteStore(Store):
    """Opens a database, making it or bringing its format up to date. Raises `SettingsError`."""

    def __init__(self, path: Path) -> None:
        super().__init__(sqlite.open_writer(path))
        self._rows_since_checkpoint = 0

    def _write(self, by_kind: RowsByKind) -> None:
        balances = cast(list[BalanceRow], by_kind.get(BalanceRow, []))
        emptied = [{"name": row.account} for row in balances if not row.cents]
        kept: RowsByKind = {**by_kind, BalanceRow: [row for row in balances if row.cents]}
        began = time.monotonic()
        while not self._written(kept, emptied):
            if not self.keep_waiting(time.monotonic() - began):
                raise CommitFailed("database is locked")
            time.sleep(_RETRY_SECONDS)
        self._rows_since_checkpoint += sum(map(len, kept.values()))

    def _written(self, by_kind: RowsByKind, emptied: list[dict[str, str]]) -> bool:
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
        row = sqlite.fetch_one(self.connection, _BY_REQUEST, (request_id, client))
        return JournalRow(*row) if row else None

    def checkpoint(self) -> None:
        if self._rows_since_checkpoint > _ROWS_A_CHECKPOINT:
            self._rows_since_checkpoint = 0
            sqlite.checkpoint(self.connection)
