"""Writing the record to PostgreSQL, through the session that has the lead."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import lru_cache
from itertools import chain, islice
from typing import Any, cast

import msgspec
import psycopg
import sqlalchemy as sa

from _livebank.errors import SettingsError
from dealer_station._record.packs import PackRow
from dealer_station._record.rows import BalanceRow, HeadRow, Row
from dealer_station._storage import schema
from dealer_station._storage.archive import END, Archive
from dealer_station._storage.errors import DatabaseLost, Unreadable
from dealer_station._storage.packs import removals
from dealer_station._storage.postgres_url import PostgresUrl
from dealer_station._storage.store import RowsByKind, Store

from .lead import Lead, locked
from .session import Session, connect, for_queries, or_lost, or_refused, reading, why
from .tables import create_tables
from .values import escaped, storable

_ROWS_A_STATEMENT = 16  # of one table; more go by COPY, which is quicker for each row and slower to start
_ROWS_A_COPY = 50_000
_JOURNAL = schema.journal.c
_COPY_TYPES = {str: "text", int: "int8", bytes: "bytea", bool: "bool"}

# A settlement moves thousands of balances. As one JSON object they cost the driver a single value.
_BALANCES = """
moved AS (SELECT key AS account, value::bigint AS cents FROM json_each_text(%s::json)),
emptied AS (DELETE FROM balances WHERE account = ANY (ARRAY(SELECT account FROM moved WHERE cents = 0))),
kept AS (
    INSERT INTO balances SELECT * FROM moved WHERE cents <> 0
    ON CONFLICT (account) DO UPDATE SET cents = excluded.cents
)"""

Values = Sequence[Sequence[Any]]


class PostgresStore(Store):
    """The store of a session that leads. Any error raises `DatabaseLost`, and no batch is ever tried again.

    It reads through a second session, since rows that are fetched a few at a time need a transaction of their own.
    """

    def __init__(self, lead: Lead) -> None:
        self._lead = lead
        try:
            with or_lost():
                self._reader = connect(lead.url, lead.session_name)
                super().__init__(for_queries(self._reader))
        except sa.exc.DBAPIError as error:
            raise DatabaseLost(why(error.orig or error)) from None
        sa.event.listen(self.connection.engine, "handle_error", _as_lost)

    def _write(self, by_kind: RowsByKind) -> None:
        tables = {
            schema.TABLES[kind]: _to_write(kind, rows) for kind, rows in by_kind.items() if kind is not BalanceRow
        }
        balances = {escaped(row.account): row.cents for row in cast(list[BalanceRow], by_kind.get(BalanceRow, []))}
        many = {table: tables.pop(table) for table in list(tables) if len(tables[table]) > _ROWS_A_STATEMENT}
        with or_lost():
            if not many:
                self._write_as_one_statement(tables, balances)
                return
            with self._lead.session.transaction():
                for table, rows in many.items():
                    self._write_many(table, rows)
                self._write_as_one_statement(tables, balances)

    def _write_as_one_statement(self, tables: dict[sa.Table, Values], balances: dict[str, int]) -> None:
        """Outside a transaction it is one of its own, and so a card's commit takes one trip to the server."""
        values = [value for rows in tables.values() for row in rows for value in row]
        if balances:
            values.append(msgspec.json.encode(balances).decode())
        shape = tuple((table, len(rows)) for table, rows in tables.items())
        self._lead.session.execute(_statement(shape, bool(balances)), [*values, self._lead.epoch])

    def _write_many(self, table: sa.Table, rows: Values) -> None:
        if table not in schema.REPLACEABLE:
            _copy_in(self._lead.session, table, rows)
            return
        for at in range(0, len(rows), _ROWS_A_STATEMENT):
            some = rows[at : at + _ROWS_A_STATEMENT]
            self._lead.session.execute(_insert(table, len(some)).encode(), list(chain(*some)))

    def put_packs(self, packs: Sequence[PackRow]) -> None:
        session = self._lead.session
        with or_lost(), session.transaction():
            session.execute("DELETE FROM packs WHERE last_seq = ANY (%s)", [[pack.last_seq for pack in packs]])
            _copy_in(session, schema.packs, storable(schema.packs, packs))
            for removal in (removal for pack in packs for removal in removals(pack)):
                sql = removal.compile(dialect=self.connection.dialect, compile_kwargs={"literal_binds": True})
                session.execute(str(sql).encode())
            self._lead.confirm()

    def _bound_on_ids(self, client: int) -> str:
        return (
            self.connection.scalar(sa.select(sa.func.max(_JOURNAL.request_id)).where(_JOURNAL.client == client)) or ""
        )

    def checkpoint(self) -> None:
        """The server does its own. This ends the reader's transaction, which would otherwise last for ever."""
        self.connection.rollback()

    def close(self) -> None:
        """Give up the lead."""
        self._lead.close()
        self._reader.close()
        with suppress(DatabaseLost):
            self.connection.close()


def _as_lost(context: sa.engine.ExceptionContext) -> None:
    if isinstance(context.original_exception, psycopg.Error):
        raise DatabaseLost(why(context.original_exception))


def _to_write(kind: type[Row], rows: list[Row]) -> Values:
    """One statement may not replace a row twice, so only the last version of each is written."""
    table = schema.TABLES[kind]
    return storable(table, list({row[0]: row for row in rows}.values()) if table in schema.REPLACEABLE else rows)


@lru_cache(256)
def _statement(shape: tuple[tuple[sa.Table, int], ...], has_balances: bool) -> bytes:
    """It takes each table's values, then any balances, and last the epoch."""
    parts = [f"into_{table.name} AS ({_insert(table, rows)})" for table, rows in shape]
    if has_balances:
        parts.append(_BALANCES)
    writes = f"WITH {', '.join(parts)}" if parts else ""
    return f"{writes} SELECT require_epoch(%s)".encode()


def _insert(table: sa.Table, rows: int) -> str:
    names = table.columns.keys()
    row = f"({', '.join(['%s'] * len(names))})"
    statement = f"INSERT INTO {table.name} VALUES {', '.join([row] * rows)}"
    if table not in schema.REPLACEABLE:
        return statement
    changes = ", ".join(f'"{name}" = excluded."{name}"' for name in names[1:])
    return f'{statement} ON CONFLICT ("{names[0]}") DO UPDATE SET {changes}'


def _copy_in(session: Session, table: sa.Table, rows: Values) -> None:
    with session.cursor().copy(f"COPY {table.name} FROM STDIN (FORMAT BINARY)".encode()) as copy:
        copy.set_types([_COPY_TYPES[column.type.python_type] for column in table.columns])
        for row in rows:
            copy.write_row(row)


def open_store(url: PostgresUrl) -> PostgresStore:
    """Take the lead for a command, and make the tables if there are none. Raises `SettingsError`."""
    with or_refused(url):
        lead = locked(url)
        try:
            lead.begin()
            return PostgresStore(lead)
        except BaseException:
            lead.close()
            raise


def fill(url: PostgresUrl, archive: Archive) -> None:
    """Copy a whole record into an empty database, in one transaction. Raises `SettingsError`.

    A database that has this very record already, from a move that was cut short, is left as it is.
    """
    with or_refused(url), closing(locked(url)) as lead:
        if lead.has_record():
            with reading(url) as connection:
                if list(Archive(connection).every(HeadRow)) != list(archive.every(HeadRow)):
                    raise SettingsError(f"{url}: holds a record already; name an empty database")
            lead.require_usable()
            return
        with lead.session.transaction():
            create_tables(lead.session)
            for pack in archive.packs.between(0, END):
                _copy_in(lead.session, schema.packs, storable(schema.packs, [archive.packs.with_data(pack)]))
            for kind, table in schema.TABLES.items():
                try:
                    for rows in _in_parts(archive.unpacked(kind)):
                        _copy_in(lead.session, table, storable(table, rows))
                except (TypeError, OverflowError):
                    raise Unreadable(f"a row of {table.name} is damaged; run dealer-station verify") from None
                lead.session.execute(f"ANALYZE {table.name}".encode())


def _in_parts(rows: Iterator[Row]) -> Iterator[list[Row]]:
    while some := list(islice(rows, _ROWS_A_COPY)):
        yield some
