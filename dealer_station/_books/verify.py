"""The audit: follows the hash chain, replays every input through the game code, and rebuilds every other table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from msgspec.msgpack import decode, encode

from _livebank.errors import InvariantError
from dealer_station._money.ledger import Ledger
from dealer_station._records import Started, TableInput
from dealer_station._storage import schema
from dealer_station._storage.archive import ROUNDS, Archive
from dealer_station._storage.seal import Seal
from dealer_station._storage.sqlite import Row
from dealer_station._storage.store import Origin, read_entry, settlement_rows, transfer_rows
from dealer_station._table import machine
from dealer_station._table.play import Carry, Play


class BadRecord(Exception):
    """Names the first record that is not as it must be."""


@dataclass(frozen=True)
class Verified:
    records: int
    rounds: int
    head: str


def verify(archive: Archive, seal: Seal, progress: Callable[[int, int], None] = lambda *_: None) -> Verified:
    audit, last = _Audit(archive, seal), archive.last_entry()
    for row in _raw(archive, schema.journal, "seq"):
        try:
            audit.take(row)
        except (ValueError, TypeError, InvariantError) as error:
            raise BadRecord(f"journal record {audit.seq}: {error}") from None
        if audit.seq % 200 == 0 and last and isinstance(last.seq, int):
            progress(audit.seq, last.seq)
    audit.finish()
    progress(audit.seq, audit.seq)
    return Verified(audit.seq, audit.rounds, audit.head.hex())


def _raw(archive: Archive, table: sa.Table, *order: str) -> Iterator[Row]:
    """Rows as they are stored, with no conversion to hide a change or to stumble on one."""
    columns: list[sa.ColumnClause[Any]] = [sa.column(column.name) for column in table.columns]
    query = sa.select(*columns).select_from(table).order_by(*map(sa.column, order))
    return map(tuple, archive.connection.execute(query))


class _InStep:
    """A table's rows, handed out as the journal reaches the records that wrote them."""

    def __init__(self, rows: Iterator[Row], seq_at: int) -> None:
        self._rows, self._seq_at = rows, seq_at
        self.next = next(rows, None)

    def up_to(self, seq: int) -> list[Row]:
        found = []
        while self.next and isinstance(at := self.next[self._seq_at], int) and at <= seq:
            found.append(self.next)
            self.next = next(self._rows, None)
        return found


class _Audit:
    def __init__(self, archive: Archive, seal: Seal) -> None:
        self._archive, self._seal, self._ledger = archive, seal, Ledger({})
        self.seq, self.head, self.rounds = 0, b"", 0
        self._plays: dict[str, Play] = {}
        self._software = ""
        self._expected: dict[str, dict[Any, Row]] = {table.name: {} for table in (*schema.REGISTERS, schema.setups)}
        self._stored = {
            schema.transfers: _InStep(_raw(archive, schema.transfers, "journal_seq", "position"), 0),
            schema.seat_rounds: _InStep(_raw(archive, schema.seat_rounds, "journal_seq", "seat"), 0),
            schema.final_rounds: _InStep(_raw(archive, schema.final_rounds, "journal_seq"), 0),
            schema.rounds: _InStep(_raw(archive, schema.rounds, ROUNDS.opened_seq.name), 2),
        }

    def take(self, row: Row) -> None:
        seq, at_ms, table_id, round_, _, _, _, sealed, entry_bytes, outcome_bytes, _, _, registered, stored_hash = row
        self.seq += 1
        if seq != self.seq:
            raise ValueError("it is missing")
        self.head = self._seal.link(self.head, row[:-1])
        if self.head != stored_hash:
            raise ValueError("it has been changed" + ", or keys/seal.key is not this database's" * (seq == 1))
        entry, outcome = read_entry(self._seal, sealed, entry_bytes, outcome_bytes)
        opened: list[Row] = []
        if isinstance(entry.body, Started):
            self._software = entry.body.software
            self._plays.setdefault(table_id, Play(table_id, entry.body.setup, Carry()))
        if isinstance(entry.body, TableInput) and not outcome.refusal:
            play = self._plays[table_id]
            if encode(machine.apply(play, entry)) != encode(outcome):
                raise ValueError(f"table {table_id}, round {round_} does not replay as it was recorded")
            if play.carry.round != round_:
                fingerprint = play.setup.fingerprint()
                self._expected[schema.setups.name][fingerprint] = fingerprint, encode(play.setup)
                opened = [(table_id, play.carry.round, seq, fingerprint, self._software, encode(play.carry))]
        self.rounds += bool(outcome.seats)
        self._ledger.post(outcome.transfers)
        self._ledger.take_changes()
        derived = settlement_rows(seq, Origin(at_ms, table_id, round_), outcome, self._ledger) if outcome.seats else {}
        derived |= {schema.transfers: transfer_rows(seq, table_id, outcome), schema.rounds: opened}
        for table, stored in self._stored.items():
            found, rows = stored.up_to(seq), derived.get(table, [])
            if (list(map(self._unsealed, found)) if table is schema.rounds else found) != rows:
                raise BadRecord(f"{table.name}: a row of journal record {seq} has been changed, added or removed")
        for name, fields in decode(self._seal.open(registered)) if registered else ():
            self._expected[name][fields[0]] = tuple(fields)

    def _unsealed(self, row: Row) -> Row:
        try:
            return *row[:-1], self._seal.open(row[-1])
        except (ValueError, TypeError):
            return row

    def finish(self) -> None:
        heads = list(_raw(self._archive, schema.head))
        if heads != [(1, self.seq, self._seal.head(self.head))]:
            if heads and isinstance(heads[0][1], int) and heads[0][1] > self.seq:
                raise BadRecord(f"journal record {self.seq + 1}: it is missing, or head has been changed")
            raise BadRecord(f"head: it does not seal journal record {self.seq}")
        for table, rows in self._stored.items():
            if rows.next:
                raise BadRecord(f"{table.name}: no journal record wrote the row {rows.next[:2]}")
        balances = {account: (account, cents) for account, cents in self._ledger.balances.items() if cents}
        self._compare(schema.balances, balances)
        for table in (*schema.REGISTERS, schema.setups):
            self._compare(table, self._expected[table.name])
        if list(self._archive.connection.exec_driver_sql("SELECT version_num FROM alembic_version")) != [
            (schema.VERSION,)
        ]:
            raise BadRecord(f"alembic_version: it is not {schema.VERSION}")

    def _compare(self, table: sa.Table, expected: Mapping[Any, Row]) -> None:
        found = {row[0]: row for row in _raw(self._archive, table)}
        for key in (*expected, *found):
            if found.get(key) != expected.get(key):
                raise BadRecord(f"{table.name}: the row {key!r} has been changed, added or removed")
