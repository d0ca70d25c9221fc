"""What the log of significant events says of a record. Ordinary play gets no note, and no note names a card."""

from _livebank.wording import Voice
from dealer_station._record.accounts import AccountKind, TransferKind
from dealer_station._record.inputs import DealerGone, Heard, Started, tag_of
from dealer_station._record.record import Record
from shoe_reader._drivers import NOT_UNDERSTOOD
from table_games import Reason

_SHOE_NEWS = {
    "burn_shown": "Reader: a new shoe is being burnt",
    "overdrawn": "Reader: one card too many was drawn",
    "cancelled": "Reader: the overdrawn card is cancelled",
    "used_again": "Reader: the overdrawn card begins this round",
    "restarted": "Reader: restarted",
}


def full_note(record: Record, new_fault: str | None, voice: Voice) -> str:
    """The note for a record that has been applied: its handler's own, and whatever its outcome adds."""
    if refusal := record.outcome.refusal:
        is_denied_to_staff = not record.input.seat and refusal.reason in (Reason.FORBIDDEN, Reason.LOCKED)
        return f"{tag_of(record.input.body)} refused: {refusal.message}" if is_denied_to_staff else ""
    parts = [record.note or _of_a_happening(record)]
    if new_fault:
        parts.append(f"Table held: {new_fault.replace('_', ' ')}")
    for transfer in record.outcome.transfers:
        if transfer.kind is TransferKind.WIN and transfer.target.kind is AccountKind.HAND_PAY:
            parts.append(f"Hand pay of {voice.money(transfer.cents)} due to seat {transfer.target.seat}")
    return ". ".join(filter(None, parts))


def _of_a_happening(record: Record) -> str:
    match body := record.input.body:
        case Heard() if body.play:
            is_alarm = body.play.kind == "error"
            return f"Reader: alarm {body.play.detail}" if is_alarm else _SHOE_NEWS.get(body.play.kind, "")
        case Heard() if body.shoe.event not in ("card", "notice"):
            return f"Reader: {body.shoe.event} {body.shoe.detail}".strip()
        case Heard() if body.shoe.detail == NOT_UNDERSTOOD.detail:
            return f"Reader: {body.shoe.detail}"
        case DealerGone():
            return "The dealer may no longer deal, and is signed out. The table closes after this round"
        case Started():
            started = [] if body.reloaded else [f"Station started with {body.software}"]
            return ". ".join([*started, *body.setup.favours])
    return ""
