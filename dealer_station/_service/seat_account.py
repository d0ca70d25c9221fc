"""What a seat is told of its own money in every reply, and a console of the seat's latest cash."""

from contextlib import suppress

from _livebank.wording import say
from dealer_station._access.keys import is_locked
from dealer_station._money.sittings import spendable
from dealer_station._record.accounts import TransferKind
from dealer_station._record.inputs import tag_of
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow
from dealer_station._state.journal import Journal
from dealer_station._state.state import State
from protocol.replies import Account, LastCash
from table_games import Reason, Refused

_CASH_KINDS = (
    TransferKind.BUY_IN,
    TransferKind.REVERSAL,
    TransferKind.CASH_OUT,
    TransferKind.VOUCHER,
    TransferKind.ABANDONED,
    TransferKind.HAND_PAY,
    TransferKind.HAND_PAY_CREDIT,
)
_RECENT_MS = 15 * 60_000


def why_barred(state: State, terminal: KeyRow, now_ms: int) -> str:
    """Why a seat may not bet, or nothing if it may."""
    if is_locked(terminal):
        return say("This terminal is locked; please call an attendant")
    if state.ledger.hand_pay(terminal.seat):
        return say("Hand pay: an attendant is on the way")
    if 0 < state.sittings[terminal.seat].until_ms <= now_ms:
        return say("You have reached the time limit that you set")
    return ""


class SeatAccounts:
    """It also remembers each seat's latest cash, and its adjustments since it last bet, only so as to tell of them."""

    def __init__(self, state: State, journal: Journal) -> None:
        self._state = state
        self._adjusted_cents: dict[int, int] = {}
        self.last_cash: dict[int, LastCash] = {}
        # A payment that the station did not live to answer is the one that staff would make again.
        after = journal.store.seq_before(state.latest_ms - _RECENT_MS)
        for row in reversed(list(journal.store.transfers_outside_rounds(_CASH_KINDS, after=after))):
            with suppress(Refused):  # a damaged record tells nothing
                if record := journal.record(row.journal_seq):
                    self._note_cash(record)

    def _note_cash(self, record: Record) -> None:
        for transfer in record.outcome.transfers:
            if transfer.kind in _CASH_KINDS:
                seat = transfer.source.seat or transfer.target.seat
                self.last_cash[seat] = LastCash(str(transfer.kind), transfer.cents, record.input.staff, record.at_ms)

    def follow(self, record: Record) -> None:
        """Take note of a record that has been applied."""
        body = record.input.body
        refusal = record.outcome.refusal
        if isinstance(body, dict):
            self._note_cash(record)
            if tag_of(body) == "CashOut" and not refusal:
                self._adjusted_cents.pop(body["seat"], None)
            if any(transfer.kind is TransferKind.ADJUSTMENT for transfer in record.outcome.transfers):
                self._adjusted_cents[body["seat"]] = self._adjusted_cents.get(body["seat"], 0) + body["cents"]
        elif tag_of(body) == "PlaceBets" and not (refusal and refusal.reason == Reason.LOCKED):
            self._adjusted_cents.pop(record.input.seat, None)

    def of(self, terminal: KeyRow, now_ms: int) -> Account:
        state = self._state
        seat = terminal.seat
        sitting = state.sittings[seat]
        credit_cents = state.ledger.credit(seat)
        hand_pay_cents = state.ledger.hand_pay(seat)
        return Account(
            seat=seat,
            credit_cents=credit_cents,
            as_of=state.seq,
            spendable_cents=spendable(sitting, credit_cents),
            barred=str(why_barred(state, terminal, now_ms)),
            hand_pay_cents=hand_pay_cents,
            net_cents=credit_cents + state.staked(seat) + hand_pay_cents - sitting.brought_cents,
            calling=bool(sitting.calling),
            adjusted_cents=self._adjusted_cents.get(seat, 0),
            sitting=sitting.since_seq + 1,
        )
