"""The database's rows, column by column. Only the journal's are primary; all the others follow from it."""

from typing import NamedTuple

from .accounts import Account, TransferKind
from .inputs import Role
from .outcomes import Transfer

# A seat's rounds are indexed by era first. In an index by seat alone, each seat would soon end on a page of its own,
# and a settlement would rewrite them all.
RECORDS_AN_ERA = 2**15


class JournalRow(NamedTuple):
    """One record, encoded."""

    seq: int
    at_ms: int
    table_id: str  # empty, if it concerns no table
    round: int
    client: int  # the id of the key that sent it; 0 for the station itself
    request_id: str | None
    kind: str  # the input's tag
    sealed: int  # 1 if the input is encrypted
    input: bytes
    outcome: bytes
    staff: str
    note: str | None  # what the log of significant events says of it
    registered: bytes | None  # its register rows, encrypted
    hash: bytes


class HeadRow(NamedTuple):
    """The one row that shows if the journal's end has been cut off, or a row that a restart loads has been changed."""

    id: int
    length: int
    seal: bytes


class TransferRow(NamedTuple):
    journal_seq: int
    position: int
    table_id: str
    round: int
    kind: str
    source: str
    target: str
    cents: int

    def transfer(self) -> Transfer:
        return Transfer(TransferKind(self.kind), Account(self.source), Account(self.target), self.cents, self.round)


class BalanceRow(NamedTuple):
    """The sum of an account's transfers, so that a restart need not add them up. An empty account has no row."""

    account: str
    cents: int


class SetupRow(NamedTuple):
    fingerprint: str
    setup: bytes


class RoundRow(NamedTuple):
    """How a round began. A round ends with the record that opens the next."""

    table_id: str
    round: int
    opened_seq: int
    setup: str  # its fingerprint
    software: str
    carry: bytes  # encrypted


class FinalRoundRow(NamedTuple):
    journal_seq: int
    table_id: str
    staked_cents: int
    net_cents: int


class SeatRoundRow(NamedTuple):
    journal_seq: int
    seat: int
    table_id: str
    round: int
    credit_cents: int  # once it was settled
    detail: bytes  # a `SeatRound`
    era: int


class KeyRow(NamedTuple):
    """An enrolled public key."""

    id: int
    key: str
    role: Role
    seat: int
    revoked: bool = False
    mismatches: int = 0  # how often its terminal's results have differed from the station's
    expires_ms: int = 0  # 0 for never


class StaffRow(NamedTuple):
    name: str
    role: str
    pin_hash: str
    failures: int = 0  # wrong PINs since the last right one
    locked_until_ms: int = 0


class SittingRow(NamedTuple):
    """One player's stay at a seat, from one cash-out to the next."""

    seat: int
    since_seq: int = 0
    loss_limited: bool = False
    reserved_cents: int = 0  # the part of the credit that a loss limit keeps out of play
    until_ms: int = 0  # 0 for no time limit
    brought_cents: int = 0  # what has come to the seat other than by play, less what has left
    calling: bool = False


class ValidatorRow(NamedTuple):
    """A seat's bill validator."""

    seat: int
    note_limit_cents: int = 0  # 0 unless a supervisor has given the seat one
    day_limit_cents: int = 0
    day: str = ""  # the gaming day on which it took `day_cents` in notes
    day_cents: int = 0
    intent: str = ""  # the id of the note or ticket that it has been told to stack, if any
    intent_cents: int = 0
    intent_voucher: str = ""  # a ticket's account
    doubt: str = ""  # the evidence, once the intent is a case for an attendant
    last_intent: str = ""  # the latest that was closed, and what that credited
    last_cents: int = 0
    box: bytes = b""  # a `Box`, or nothing for an empty one
    pulled_box: bytes = b""  # the `Box` that waits to be counted, if one does
    condition: str = "none"
    detail: str = ""


class PrinterRow(NamedTuple):
    """A seat's ticket printer."""

    seat: int
    condition: str = "none"
    detail: str = ""
    serial: int = 0  # that of the voucher which it owes, if any
    fetch_until_ms: int = 0  # 0 once the terminal has fetched it
    is_duplicate: bool = False
    has_failed: bool = False


class DrawerRow(NamedTuple):
    """One person's cash drawer, since it was last opened."""

    holder: str
    is_open: bool = False
    float_cents: int = 0
    fills_cents: int = 0
    credits_cents: int = 0
    taken_cents: int = 0
    paid_cents: int = 0


class DayRow(NamedTuple):
    """A gaming day that has been closed."""

    day: str
    closed_seq: int  # the record that holds its report; 0 if a `Redate` has opened it again


# A register holds the latest row for each key, name, seat or day. Each version of a row is also in the journal.
RegisterRow = KeyRow | StaffRow | SittingRow | ValidatorRow | PrinterRow | DrawerRow | DayRow
REGISTERS: dict[str, type[RegisterRow]] = {
    "clients": KeyRow,
    "staff": StaffRow,
    "seats": SittingRow,
    "validators": ValidatorRow,
    "printers": PrinterRow,
    "drawers": DrawerRow,
    "days": DayRow,
}
REGISTER_NAMES: dict[type, str] = {kind: name for name, kind in REGISTERS.items()}

Row = JournalRow | HeadRow | TransferRow | BalanceRow | SetupRow | RoundRow | FinalRoundRow | SeatRoundRow | RegisterRow
