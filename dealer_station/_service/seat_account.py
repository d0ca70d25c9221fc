"""What a seat is told of its own money in every reply, and a console of the seat's latest cash."""

from contextlib import suppress

from _livebank.wording import say
from dealer_station._access.keys import is_locked
from dealer_station._money.sittings import spendable
from dealer_station._money.validators import note_room_cents
from dealer_station._record.accounts import CASH, TransferKind
from dealer_station._record.inputs import tag_of
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow, ValidatorRow
from dealer_station._state.journal import Journal
from dealer_station._state.state import State
from dealer_station._table.setup import Cage
from protocol.replies import Account, Intent, LastCash, SeatDevices, TicketToPrint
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


def why_no_money_is_taken(state: State, terminal: KeyRow, now_ms: int) -> str:
    """Why a seat's validator may take nothing, or nothing if it may. An empty seat's limits are an earlier player's."""
    seat = terminal.seat
    if not state.has_money(seat) and not is_locked(terminal):
        return ""
    if state.sittings[seat].loss_limited and not state.spendable(seat) and not state.staked(seat):
        return say("You have reached the loss limit that you set")
    return why_barred(state, terminal, now_ms)


class SeatAccounts:
    """It also remembers each seat's latest cash, and its adjustments since it last bet, only so as to tell of them."""

    def __init__(self, state: State, journal: Journal) -> None:
        self._state = state
        self._adjusted: dict[int, tuple[int, int]] = {}  # by seat: the start of the sitting, and the cents
        self.last_cash: dict[int, LastCash] = {}
        # A payment that the station did not live to answer is the one that staff would make again.
        after = journal.store.seq_before(state.latest_ms - _RECENT_MS)
        latest: dict[str, int] = {}  # by seat's account: its latest record of cash
        for row in journal.store.transfers_outside_rounds(_CASH_KINDS, after=after):
            latest.setdefault(row.target if row.source == CASH else row.source, row.journal_seq)
        for seq in sorted(latest.values()):
            with suppress(Refused):  # a damaged record tells nothing
                if record := journal.record(seq):
                    self._note_cash(record)
        for entry in list(journal.store.entries(after, kinds=["Adjust"])):
            with suppress(Refused):
                if (record := journal.record(entry.seq)) and not self._has_bet_since(record, journal):
                    self._note_adjustment(record)

    def _has_bet_since(self, adjustment: Record, journal: Journal) -> bool:
        seats = [transfer.source.seat or transfer.target.seat for transfer in adjustment.outcome.transfers]
        played = journal.store.latest_played
        return any(self._state.staked(seat) or played(seat, adjustment.seq, self._state.seq, 1) for seat in seats)

    def _note_adjustment(self, record: Record) -> None:
        for transfer in record.outcome.transfers:
            seat = transfer.source.seat or transfer.target.seat
            if transfer.kind is TransferKind.ADJUSTMENT and record.seq > self._state.sittings[seat].since_seq:
                cents = transfer.cents if transfer.target.seat else -transfer.cents
                self._adjusted[seat] = (self._state.sittings[seat].since_seq, self._adjusted_cents(seat) + cents)

    def _adjusted_cents(self, seat: int) -> int:
        since_seq, cents = self._adjusted.get(seat, (0, 0))
        return cents if since_seq == self._state.sittings[seat].since_seq else 0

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
            self._note_adjustment(record)
        elif tag_of(body) == "PlaceBets" and not (refusal and refusal.reason == Reason.LOCKED):
            self._adjusted.pop(record.input.seat, None)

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
            adjusted_cents=self._adjusted_cents(seat),
            sitting=sitting.since_seq + 1,
            devices=self._devices(terminal, now_ms),
        )

    def _devices(self, terminal: KeyRow, now_ms: int) -> SeatDevices | None:
        state = self._state
        validator = state.cage.validators.get(terminal.seat)
        printer = state.cage.printers.get(terminal.seat)
        if not (printer or (validator and (validator.condition != "none" or validator.intent))):
            return None
        validator = state.cage.validator(terminal.seat)
        setup = next(iter(state.tables.values())).next_setup  # what is read of it is the whole station's
        cage = setup.cage or Cage()
        is_open = bool(validator.note_limit_cents) and not why_no_money_is_taken(state, terminal, now_ms)
        ticket = None
        if printer and printer.serial and not printer.has_failed:
            venue = [cage.venue, cage.street, cage.town]
            ticket = TicketToPrint(printer.serial, not printer.fetch_until_ms, bool(printer.is_duplicate), venue)
        return SeatDevices(
            currency=setup.currency,
            note_room_cents=note_room_cents(validator, setup.day.date_at(now_ms).isoformat()) if is_open else 0,
            takes_tickets=is_open,
            intent=intent_of(validator),
            ticket=ticket,
            last_intent=validator.last_intent,
        )


def intent_of(validator: ValidatorRow) -> Intent | None:
    if not validator.intent:
        return None
    return Intent(validator.intent, validator.intent_cents, bool(validator.intent_voucher), validator.doubt)
