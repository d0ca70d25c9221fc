"""The one connection that writes to SQLite."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import cast

import sqlalchemy as sa

from dealer_station._record.packs import PackRow
from dealer_station._record.rows import BalanceRow, Row
from protocol._server import request_ids

from . import schema, sqlite
from .archive import END, Archive
from .errors import CommitFailed
from .packs import removals
from .store import RowsByKind, Store

_ROWS_A_CHECKPOINT = 1000
_ROWS_A_COPY = 50_000
_RETRY_SECONDS = 0.02
_EMPTY_ACCOUNT = sa.delete(schema.balances).where(schema.balances.c.account == sa.bindparam("name"))


class SqliteStore(Store):
    """Opens a database, making it or bringing its format up to date. Raises `SettingsError`."""

    def __init__(self, path: Path) -> None:
        super().__init__(sqlite.open_writer(path))
        self._rows_since_checkpoint = 0

    def _write(self, by_kind: RowsByKind) -> None:
        self._commit(partial(self._insert, by_kind))
        self._rows_since_checkpoint += sum(map(len, by_kind.values()))

    def put_packs(self, packs: Sequence[PackRow]) -> None:
        self._commit(partial(self._insert_packs, packs))
        self._rows_since_checkpoint += sum(pack.last_seq - pack.first_seq for pack in packs)

    def catch_up(self, source: Archive) -> None:
        """Become a copy of `source`, of which this is an earlier copy or is empty. Raises `CommitFailed`.

        It is one transaction, which writes only what is new and the few rows that are replaced in place.
        """
        self._commit(partial(self._copy_what_is_new, source))

    def _copy_what_is_new(self, source: Archive) -> None:
        length = last.seq if (last := self.last_entry()) else None
        places = {pack.last_seq: pack.place for pack in self.packs.between(0, END)}
        for pack in source.packs.between(0, END):
            if places.get(pack.last_seq) != pack.place:
                self._insert_packs([source.packs.with_data(pack)])
        for kind, table in schema.TABLES.items():
            if is_replaced := table in schema.REPLACEABLE:
                self.connection.execute(sa.delete(table))
            rows: Iterator[Row] = source.unpacked(kind, None if is_replaced else length)
            while some := list(islice(rows, _ROWS_A_COPY)):
                sqlite.insert(self.connection, table, some)

    def _insert(self, by_kind: RowsByKind) -> None:
        balances = cast(list[BalanceRow], by_kind.get(BalanceRow, []))
        kept: RowsByKind = {**by_kind, BalanceRow: [row for row in balances if row.cents]}
        for kind, rows in kept.items():
            table = schema.TABLES[kind]
            sqlite.insert(self.connection, table, rows, replace=table in schema.REPLACEABLE)
        if emptied := [{"name": row.account} for row in balances if not row.cents]:
            self.connection.execute(_EMPTY_ACCOUNT, emptied)

    def _insert_packs(self, packs: Sequence[PackRow]) -> None:
        sqlite.insert(self.connection, schema.packs, packs, replace=True)
        for pack in packs:
            for removal in removals(pack):
                self.connection.execute(removal)

    def _commit(self, write: Callable[[], None]) -> None:
        """While another program holds the lock nothing is written, so it is safe to try again."""
        began = time.monotonic()
        while True:
            try:
                write()
                self.connection.commit()
                return
            except sa.exc.DBAPIError as error:
                if not sqlite.is_locked(error.orig):
                    raise CommitFailed(str(error.orig)) from None
            self.connection.rollback()  # SQLite lets no transaction write that has read an older state
            if not self.keep_waiting(time.monotonic() - began):
                raise CommitFailed("database is locked")
            time.sleep(_RETRY_SECONDS)

    def _bound_on_ids(self, client: int) -> str:
        highest_of_the_rest, highest_by_key = self._ids_at_start
        return highest_by_key.get(client, highest_of_the_rest)

    @cached_property
    def _ids_at_start(self) -> tuple[str, dict[int, str]]:
        """The index is by id first, so only the highest of all keys' ids can be found at once.

        That would be a poor bound after one id that does not begin with the time, such as a UUID. So the few ids that
        are above one made now are read, and count only against their own keys.
        """
        ids = schema.journal.c.request_id
        made_now = next(request_ids())
        above = self.connection.execute(sa.select(schema.journal.c.client, ids).where(ids > made_now).order_by(ids))
        highest_by_key = {row.client: row.request_id for row in above}
        return self.connection.scalar(sa.select(sa.func.max(ids)).where(ids <= made_now)) or "", highest_by_key

    def checkpoint(self) -> None:
        if self._rows_since_checkpoint > _ROWS_A_CHECKPOINT:
            self._rows_since_checkpoint = 0
            sqlite.checkpoint(self.connection)
