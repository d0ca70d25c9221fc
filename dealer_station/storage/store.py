"""The hash-chained journal and the rows that go with it. Writes gather in a batch, and share one commit."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa
from msgspec.msgpack import decode, encode

from ..ledger import Ledger
from ..records import SEALED, Input, Outcome
from ..table.play import Carry
from ..table_file import Setup
from . import schema, sqlite
from .archive import JOURNAL, Archive
from .seal import Seal

_REPLACEABLE = (schema.head, schema.balances, schema.setups, *schema.REGISTERS)
_ENTRIES = sa.select(JOURNAL.sealed, JOURNAL.input, JOURNAL.outcome)
_BY_REQUEST = _ENTRIES.where(JOURNAL.request_id == sa.bindparam("id"), JOURNAL.client == sa.bindparam("client"))


class CommitFailed(RuntimeError):
    """The batch did not reach the disk, so memory is ahead of it."""


@dataclass(frozen=True)
class Origin:
    """When an input came, from whom, and for which table's round."""

    at_ms: int
    table_id: str = ""
    round: int = 0
    client: int = 0
    request_id: str | None = None


def rows_of(seq: int, origin: Origin, outcome: Outcome, ledger: Ledger) -> dict[sa.Table, list[sqlite.Row]]:
    """The rows that follow from a journal entry, once its transfers have been posted."""
    transfers = [
        (seq, position, origin.table_id, t.round, t.kind, t.source, t.target, t.cents)
        for position, t in enumerate(outcome.transfers)
    ]
    played = []
    for seat in outcome.seats:
        staked, net = sum(r.stake_cents for r in seat.results), sum(r.net_cents for r in seat.results)
        played.append(
            (seq, seat.seat, origin.table_id, origin.round, staked, net, ledger.credit(seat.seat), encode(seat))
        )
    return {schema.transfers: transfers, schema.seat_rounds: played}


def read_entry(seal: Seal, sealed: int, entry: bytes, outcome: bytes) -> tuple[Input, Outcome]:
    return decode(seal.open(entry) if sealed else entry, type=Input), decode(outcome, type=Outcome)


class Store:
    def __init__(self, connection: sa.Connection, seal_key: bytes) -> None:
        self.seal, self.archive, self._connection = Seal(seal_key), Archive(connection), connection
        self.ledger = Ledger(self.archive.balances())
        self.length: int
        self._head: bytes
        self.latest_ms: int
        self.length, self._head, self.latest_ms = self.archive.last_entry() or (0, b"", 0)
        self._rows: defaultdict[sa.Table, list[sqlite.Row]] = defaultdict(list)
        self._registered: list[tuple[str, sqlite.Row]] = []
        self._balances: dict[str, int] = {}
        self._answered: dict[tuple[int, str], tuple[Input, Outcome]] = {}

    def append(self, origin: Origin, entry: Input, outcome: Outcome, note: str = "") -> None:
        """Add an entry to the batch, and post its transfers."""
        self._balances |= self.ledger.post(outcome.transfers)
        self.length, self.latest_ms = self.length + 1, origin.at_ms
        sealed = isinstance(entry.body, SEALED)
        row = (
            *(self.length, origin.at_ms, origin.table_id, origin.round, origin.client, origin.request_id),
            *(type(entry.body).__name__, int(sealed), self.seal.close(entry) if sealed else encode(entry)),
            *(
                encode(outcome),
                entry.staff,
                note or None,
                self.seal.close(self._registered) if self._registered else None,
            ),
        )
        self._head, self._registered = self.seal.link(self._head, row), []
        self._rows[schema.journal].append((*row, self._head))
        for table, rows in rows_of(self.length, origin, outcome, self.ledger).items():
            self._rows[table] += rows
        if origin.request_id:
            self._answered[origin.client, origin.request_id] = entry, outcome

    def register(self, table: sa.Table, row: sqlite.Row) -> None:
        """Write a row of a register. The entry that is appended next vouches for it."""
        self._rows[table].append(row)
        self._registered.append((str(table.name), row))

    def open_round(self, table_id: str, setup: Setup, carry: Carry, software: str) -> None:
        """Mark the latest input as the one from which a restart replays."""
        fingerprint = setup.fingerprint()
        self._rows[schema.setups].append((fingerprint, encode(setup)))
        self._rows[schema.rounds].append(
            (table_id, carry.round, self.length, fingerprint, software, self.seal.close(carry))
        )

    @property
    def has_writes(self) -> bool:
        return bool(self._rows)

    def commit(self) -> None:
        if self.has_writes:
            self._rows[schema.head].append((1, self.length, self.seal.head(self._head)))
        self._rows[schema.balances] += [(account, cents) for account, cents in self._balances.items() if cents]
        emptied = [{"name": account} for account, cents in self._balances.items() if not cents]
        try:
            for table, rows in self._rows.items():
                sqlite.insert(self._connection, table, rows, replace=table in _REPLACEABLE)
            if emptied:
                account = schema.balances.c.account
                self._connection.execute(sa.delete(schema.balances).where(account == sa.bindparam("name")), emptied)
            self._connection.commit()
        except sa.exc.DBAPIError as error:
            raise CommitFailed(str(error.orig)) from None
        self._rows.clear()
        self._balances.clear()
        self._answered.clear()

    def first_answer(self, client: int, request_id: str) -> tuple[Input, Outcome] | None:
        if answered := self._answered.get((client, request_id)):
            return answered
        row = self._connection.execute(_BY_REQUEST, {"id": request_id, "client": client}).first()
        return read_entry(self.seal, *row) if row else None

    def latest_round(self, table_id: str) -> tuple[Setup, Carry, Iterator[tuple[Input, Outcome]]] | None:
        """How a table's open round began, and all that has happened at that table since."""
        if not (opened := self.archive.round(table_id)):
            return None
        since = _ENTRIES.where(JOURNAL.seq > opened.opened_seq, JOURNAL.table_id == table_id).order_by(JOURNAL.seq)
        carry = decode(self.seal.open(opened.carry), type=Carry)
        return self.archive.setup(opened.setup), carry, (read_entry(self.seal, *row) for row in self.archive.all(since))
