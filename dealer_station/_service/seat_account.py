"""What a seat is told of its own money in every reply."""

from _livebank.wording import say
from dealer_station._access.keys import is_locked
from dealer_station._money.sittings import spendable
from dealer_station._record.accounts import TransferKind
from dealer_station._record.inputs import tag_of
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow
from dealer_station._state.state import State
from protocol.replies import Account
from table_games import Reason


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
    """Besides the state, it remembers each seat's adjustments since it last bet, only so that the player is told."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._adjusted_cents: dict[int, int] = {}

    def follow(self, record: Record) -> None:
        """Take note of a record that has been applied."""
        body = record.input.body
        refusal = record.outcome.refusal
        if isinstance(body, dict):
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
        )
