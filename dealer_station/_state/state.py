"""All that the journal adds up to, and `apply`, which is the only thing that changes it.

Live play, a restart, the audit and the simulation all take each record in through `apply`.
"""

from dataclasses import dataclass, field

from msgspec.structs import replace

from _livebank.errors import InvariantError
from dealer_station._access.keys import Keys
from dealer_station._access.staff import Staff
from dealer_station._money.cage import CageRegisters
from dealer_station._money.ledger import Ledger
from dealer_station._money.sittings import Sittings, spendable
from dealer_station._record.accounts import Account
from dealer_station._record.inputs import Started, is_for_table
from dealer_station._record.outcomes import Outcome
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow, RegisterRow, SittingRow, StaffRow
from dealer_station._table import machine
from dealer_station._table.carry import Carry
from dealer_station._table.conversion import as_working, same_outcome
from dealer_station._table.state import TableState

# The outcome of a new record whose input is for a table. A round is a running procedure, which cannot be tried without
# being advanced, so `apply` works this outcome out as it takes the record in.
NOT_YET_PLAYED = Outcome()


class ReplayDiffers(InvariantError):
    """A stored input does not give the outcome that was stored with it."""


@dataclass
class State:
    """`seq` is the last record whose money and register rows it holds."""

    seq: int = 0
    latest_ms: int = 0
    software: str = ""  # that which last started a table
    ledger: Ledger = field(default_factory=lambda: Ledger({}))
    keys: Keys = field(default_factory=Keys)
    staff: Staff = field(default_factory=Staff)
    sittings: Sittings = field(default_factory=Sittings)
    cage: CageRegisters = field(default_factory=CageRegisters)
    tables: dict[str, TableState] = field(default_factory=dict)

    def spendable(self, seat: int) -> int:
        """The part of a seat's credit that its player's loss limit leaves in play."""
        return spendable(self.sittings[seat], self.ledger.credit(seat))

    def table_of(self, dealer: str) -> TableState | None:
        """The table at which someone is signed in."""
        return next((table for table in self.tables.values() if table.carry.dealer == dealer), None)

    def has_money(self, seat: int) -> bool:
        """Whether a seat has credit, a stake or a hand pay due."""
        return bool(self.ledger.credit(seat) or self.staked(seat) or self.ledger.hand_pay(seat))

    def staked(self, seat: int) -> int:
        """What a seat has in the open rounds of all tables."""
        return sum(table.purse.held.get(seat, 0) for table in self.tables.values())


def apply(state: State, record: Record) -> Record:
    """Take a record into the state, and return it with its outcome.

    A restart begins with the latest money and registers, but with each table at the start of its open round. So a
    record at or before `state.seq` goes to its table only.

    Raises `ReplayDiffers` if a stored outcome is not what the table gives, and `InvariantError` if money is wrong.
    """
    if is_for_table(record.input.body) and not record.outcome.refusal:
        record = _play(state, record)
    if record.seq <= state.seq:
        return record
    state.seq = record.seq
    state.latest_ms = record.at_ms
    state.ledger.post(record.outcome.transfers)
    for row in record.registered:
        _register(state, row)
    if opened_round(state, record) and state.ledger.balance(Account.of_escrow(record.table_id, record.round)):
        raise InvariantError(f"round {record.round} has ended with money in its escrow")
    return record


def opened_round(state: State, record: Record) -> TableState | None:
    """The table at which the record that has just been applied opened a round, if it did."""
    if not is_for_table(record.input.body) or record.outcome.refusal:
        return None
    table = state.tables[record.table_id]
    return table if table.carry.round != record.round else None


def _play(state: State, record: Record) -> Record:
    body = record.input.body
    if isinstance(body, Started):
        state.software = body.software
        if record.table_id not in state.tables:
            state.tables[record.table_id] = TableState(record.table_id, as_working(body.setup), Carry())
    outcome = machine.take_input(state.tables[record.table_id], record.input)
    if record.outcome is NOT_YET_PLAYED:
        return replace(record, outcome=outcome)
    if not same_outcome(outcome, record.outcome):
        raise ReplayDiffers(f"table {record.table_id}, round {record.round} does not replay as it was recorded")
    return record


def _register(state: State, row: RegisterRow) -> None:
    if isinstance(row, KeyRow):
        state.keys.put(row)
    elif isinstance(row, StaffRow):
        state.staff.put(row)
    elif isinstance(row, SittingRow):
        state.sittings[row.seat] = row
    else:
        state.cage.put(row)
