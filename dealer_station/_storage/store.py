"""The hash-chained journal and the rows that go with it. Writes gather in a batch, and share one commit."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec
import sqlalchemy as sa
from msgspec.msgpack import decode, encode

from dealer_station._money.ledger import Ledger
from dealer_station._records import SEALED, Input, Outcome
from dealer_station._setup.table_file import Setup
from dealer_station._table.play import Carry

from . import schema, sqlite
from .archive import JOURNAL, Archive
from .seal import Seal

_REPLACEABLE = (schema.head, schema.balances, schema.setups, *schema.REGISTERS)
_ROWS_A_CHECKPOINT = 1000
_ENTRIES = sa.select(JOURNAL.sealed, JOURNAL.input, JOURNAL.outcome)
_BY_REQUEST = _ENTRIES.where(JOURNAL.request_id == sa.bindparam("id"), JOURNAL.client == sa.bindparam("client"))


class CommitFailed(RuntimeError):
    """The batch did not reach the disk, so memory is ahead of it."""


class Origin(msgspec.Struct, frozen=True):
    """When an input came, from whom, and for which table's round."""

    at_ms: int
    table_id: str = ""
    round: int = 0
    client: int = 0
    request_id: str | None = None


def transfer_rows(seq: int, table_id: str, outcome: Outcome) -> list[sqlite.Row]:
    return [
        (seq, position, table_id, t.round, t.kind, t.source, t.target, t.cents)
        for position, t in enumerate(outcome.transfers)
    ]


def settlement_rows(seq: int, origin: Origin, outcome: Outcome, ledger: Ledger) -> dict[sa.Table, list[sqlite.Row]]:
    """The rows that follow from the entry that made a round final, once its transfers have been posted."""
    table_id, round_, era, credit = origin.table_id, origin.round, seq // schema.RECORDS_AN_ERA, ledger.credit
    played = [(seq, seat.seat, table_id, round_, credit(seat.seat), encode(seat), era) for seat in outcome.seats]
    return {schema.seat_rounds: played, schema.final_rounds: [(seq, table_id, *outcome.takings)]}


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
        self._unchecked_rows = 0
        self._greatest_at_start: str = connection.scalar(sa.select(sa.func.max(JOURNAL.request_id))) or ""
        self._greatest_ids: dict[int, str] = {}  # by client

    def append(self, origin: Origin, entry: Input, outcome: Outcome, note: str = "") -> None:
        """Add an entry to the batch, and post its transfers."""
        self.length = seq = self.length + 1
        self.latest_ms, kind, registered, rows = origin.at_ms, type(entry.body), None, self._rows
        if self._registered:
            registered, self._registered = self.seal.close(self._registered), []
        sealed = kind in SEALED
        row = (
            seq, origin.at_ms, origin.table_id, origin.round, origin.client, origin.request_id, kind.__name__,
            int(sealed), self.seal.close(entry) if sealed else encode(entry), encode(outcome), entry.staff,
            note or None, registered,
        )  # fmt: skip
        self._head = self.seal.link(self._head, row)
        rows[schema.journal].append((*row, self._head))
        if outcome.transfers:
            self.ledger.post(outcome.transfers)
            rows[schema.transfers] += transfer_rows(seq, origin.table_id, outcome)
        if outcome.seats:
            for table, derived in settlement_rows(seq, origin, outcome, self.ledger).items():
                rows[table] += derived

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
        changed = self.ledger.take_changes()
        self._rows[schema.balances] += [row for row in changed if row[1]]
        emptied = [{"name": account} for account, cents in changed if not cents]
        try:
            for table, rows in self._rows.items():
                sqlite.insert(self._connection, table, rows, replace=table in _REPLACEABLE)
            if emptied:
                account = schema.balances.c.account
                self._connection.execute(sa.delete(schema.balances).where(account == sa.bindparam("name")), emptied)
            self._connection.commit()
        except sa.exc.DBAPIError as error:
            raise CommitFailed(str(error.orig)) from None
        self._unchecked_rows += sum(map(len, self._rows.values()))
        self._rows.clear()

    def tidy(self) -> None:
        """Checkpoint if much has been written. Called between rounds, it spares the commit of some card the work."""
        if self._unchecked_rows > _ROWS_A_CHECKPOINT:
            self._unchecked_rows = 0
            try:
                sqlite.checkpoint(self._connection)
            except sqlite.Failed as error:
                raise CommitFailed(str(error)) from None

    def first_answer(self, client: int, request_id: str) -> tuple[Input, Outcome] | None:
        """Ids that rise, as Livebank's do, are known to be new without a query. Others are looked up."""
        if request_id > self._greatest_ids.get(client, self._greatest_at_start):
            self._greatest_ids[client] = request_id
            return None
        for _, _, _, _, sender, its_id, _, sealed, entry, outcome, *_ in self._rows.get(schema.journal, ()):
            if its_id == request_id and sender == client:
                return read_entry(self.seal, sealed, entry, outcome)
        row = self._connection.execute(_BY_REQUEST, {"id": request_id, "client": client}).first()
        return read_entry(self.seal, *row) if row else None

    def latest_round(self, table_id: str) -> tuple[Setup, Carry, Iterator[tuple[Input, Outcome]]] | None:
        """How a table's open round began, and all that has happened at that table since."""
        if not (opened := self.archive.round(table_id)):
            return None
        since = _ENTRIES.where(JOURNAL.seq > opened.opened_seq, JOURNAL.table_id == table_id).order_by(JOURNAL.seq)
        carry = decode(self.seal.open(opened.carry), type=Carry)
        return self.archive.setup(opened.setup), carry, (read_entry(self.seal, *row) for row in self.archive.all(since))
