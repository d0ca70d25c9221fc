"""Requests by which a validator's notes and tickets become credit. `_money/validators.py` says why that is once."""

from dataclasses import replace

from _livebank.money import show_money
from _livebank.wording import say
from dealer_station._money.validators import MAX_DENOMINATIONS, box_of, note_room_cents, with_intent_closed
from dealer_station._record.accounts import CASH, Account, TransferKind
from dealer_station._record.outcomes import Paid, Transfer
from dealer_station._record.rows import ValidatorRow
from dealer_station._service.seat_account import why_no_money_is_taken
from protocol import requests
from table_games import Reason, Refused

from .kinds import ADMISSION, CASHIER, OPERATOR, SEAT, Context, Decision, Handlers
from .printers import calling_attendant
from .seat_money import into_seat, require_positive, require_reason, require_room
from .vouchers import redeemable

handlers = Handlers()


@handlers.command(requests.FitValidator, OPERATOR, ADMISSION)
def fit_validator(context: Context, request: requests.FitValidator) -> Decision:
    context.state.keys.require_terminal(request.seat)
    note_cents = request.note_limit_cents
    day_cents = request.day_limit_cents
    if not (0 < note_cents <= day_cents or note_cents == day_cents == 0):
        raise Refused(Reason.MALFORMED, "The limit for a note is above 0, and no more than that for a day")
    row = context.state.cage.validator(request.seat)._replace(note_limit_cents=note_cents, day_limit_cents=day_cents)
    if not note_cents:
        return Decision(f"Seat {request.seat} may no longer take notes", rows=[row])
    limits = f"{context.voice.money(note_cents)}, and {context.voice.money(day_cents)} a day"
    return Decision(f"Seat {request.seat} may take notes of up to {limits}", rows=[row])


def _free_validator(context: Context, intent: str) -> ValidatorRow:
    """The sender's validator. Raises `Refused` unless it may open this intent."""
    validator = context.state.cage.validator(context.sender.seat)
    if not validator.note_limit_cents:
        raise Refused(Reason.FORBIDDEN, say("This seat does not take notes or tickets; please call an attendant"))
    if validator.intent:
        raise Refused(Reason.NOT_NOW, say("A note or ticket is still in the validator"))
    if intent == validator.last_intent:
        raise Refused(Reason.REPEATED, "That intent has been closed")
    if why := why_no_money_is_taken(context.state, context.sender, context.now_ms):
        raise Refused(Reason.LOCKED, why)
    return validator


@handlers.command(requests.OfferNote, SEAT)
def offer_note(context: Context, request: requests.OfferNote) -> Decision:
    validator = _free_validator(context, request.intent)
    require_positive("A note", request.cents)
    if request.currency != context.voice.currency:
        raise Refused(Reason.UNKNOWN, say("Only notes in {currency} are taken", currency=context.voice.currency))
    if request.cents > validator.note_limit_cents:
        most = show_money(validator.note_limit_cents)
        raise Refused(Reason.OVER_LIMIT, say("The largest note that is taken is {amount}", amount=most))
    is_box_full = len(box_of(validator.box).notes.keys() | {request.cents}) > MAX_DENOMINATIONS
    if is_box_full or request.cents > note_room_cents(validator, context.gaming_day):
        raise Refused(Reason.OVER_LIMIT, say("This seat can take no more notes today; please call an attendant"))
    require_room(context, validator.seat, request.cents)
    return Decision(rows=[validator._replace(intent=request.intent, intent_cents=request.cents)])


@handlers.command(requests.OfferTicket, SEAT)
def offer_ticket(context: Context, request: requests.OfferTicket) -> Decision:
    validator = _free_validator(context, request.intent)
    voucher = redeemable(context, request.number)
    cents = context.state.ledger.balance(voucher)
    require_room(context, validator.seat, cents)
    return Decision(rows=[validator._replace(intent=request.intent, intent_cents=cents, intent_voucher=str(voucher))])


def _credit(context: Context, validator: ValidatorRow, cents: int, remark: str = "") -> Decision:
    seat = Account.of_seat(validator.seat)
    if validator.intent_voucher:
        transfer = Transfer(TransferKind.VOUCHER_IN, Account(validator.intent_voucher), seat, cents)
    else:
        transfer = Transfer(TransferKind.NOTE, CASH, seat, cents)
    decision = into_seat(context, transfer, f"{_what(validator)} of {context.voice.money(cents)} stacked{remark}")
    return replace(decision, rows=[*decision.rows, with_intent_closed(validator, cents, context.gaming_day)])


def _what(validator: ValidatorRow) -> str:
    return "Ticket" if validator.intent_voucher else "Note"


@handlers.command(requests.NoteStacked, SEAT)
def note_stacked(context: Context, request: requests.NoteStacked) -> Decision:
    validator = context.state.cage.validator(context.sender.seat)
    if request.intent == validator.intent and validator.intent_cents:
        return _credit(context, validator, validator.intent_cents)
    if request.intent == validator.intent:
        return Decision(answer=Paid(0))  # only an attendant can say what it was
    if request.intent != validator.last_intent:
        raise Refused(Reason.UNKNOWN, "That intent was never opened")
    if validator.last_cents or validator.intent:
        return Decision(answer=Paid(validator.last_cents))
    evidence = "The validator says that it stacked what had been taken as returned"
    return replace(_case(context, validator._replace(intent=request.intent), evidence), answer=Paid(0))


@handlers.command(requests.NoteReturned, SEAT)
def note_returned(context: Context, request: requests.NoteReturned) -> Decision:
    validator = context.state.cage.validator(context.sender.seat)
    if request.intent != validator.intent:
        return Decision()
    note = f"{_what(validator)} of {context.voice.money(validator.intent_cents)} given back"
    return Decision(note, rows=[with_intent_closed(validator, 0, context.gaming_day)])


@handlers.command(requests.NoteInDoubt, SEAT)
def note_in_doubt(context: Context, request: requests.NoteInDoubt) -> Decision:
    validator = context.state.cage.validator(context.sender.seat)
    if not validator.intent and request.intent == validator.last_intent:
        return Decision()  # it has been settled meanwhile
    if not (validator.intent or validator.note_limit_cents):
        raise Refused(Reason.FORBIDDEN, "This seat has no validator")
    return _case(context, validator._replace(intent=validator.intent or request.intent), request.evidence)


def _case(context: Context, validator: ValidatorRow, evidence: str) -> Decision:
    value = context.voice.money(validator.intent_cents) if validator.intent_cents else "unknown value"
    note = f"{_what(validator)} of {value} in doubt: {evidence}"
    return Decision(note, rows=[validator._replace(doubt=evidence), calling_attendant(context)])


@handlers.command(requests.SettleNote, OPERATOR, CASHIER)
def settle_note(context: Context, request: requests.SettleNote) -> Decision:
    validator = context.state.cage.validator(request.seat)
    if request.intent != validator.intent:
        raise Refused(Reason.LATE, f"That note or ticket at seat {request.seat} has been settled")
    require_reason("A ruling", request.reason)
    ruling = f" at seat {request.seat}, by an attendant's ruling: {request.reason}"
    if not request.cents:
        closed = with_intent_closed(validator, 0, context.gaming_day)
        return Decision(f"{_what(validator)} not stacked{ruling}", rows=[closed])
    require_positive("A note", request.cents)
    if validator.intent_cents and request.cents != validator.intent_cents:
        raise Refused(Reason.UNKNOWN, f"The validator read it as {context.voice.money(validator.intent_cents)}")
    if not validator.intent_cents and request.cents > validator.note_limit_cents:
        raise Refused(Reason.OVER_LIMIT, f"It takes no note above {context.voice.money(validator.note_limit_cents)}")
    return _credit(context, validator, request.cents, ruling)
