"""What the handlers that move a seat's money have in common."""

from _livebank.money import MAX_CENTS, show_money
from _livebank.wording import joined, say
from dealer_station._money.sittings import with_credit_brought
from dealer_station._record.outcomes import Paid, Transfer
from dealer_station._record.rows import SittingRow
from table_games import Reason, Refused

from .kinds import Context, Decision


def require_room(context: Context, seat: int, cents: int) -> None:
    if context.state.ledger.credit(seat) + cents > MAX_CENTS:
        raise Refused(Reason.OVER_LIMIT, f"A seat can take money up to a credit of {context.voice.money(MAX_CENTS)}")


def into_seat(context: Context, transfer: Transfer, note: str) -> Decision:
    sitting = with_credit_brought(sitting_for_new_money(context, transfer.target.seat), transfer.cents)
    return Decision(note, Paid(transfer.cents), [transfer], [sitting])


def sitting_for_new_money(context: Context, seat: int) -> SittingRow:
    """A player who has lost everything walks away without cashing out, so money at an empty seat is a new player's."""
    state = context.state
    sitting = state.sittings[seat]
    if state.has_money(seat) or not sitting.brought_cents:
        return sitting  # with nothing brought yet, any limit was set by whoever is now buying in
    return SittingRow(seat, since_seq=state.seq)


def out_of_seat(context: Context, transfer: Transfer, note: str) -> Decision:
    require_credit(context, transfer)
    sitting = with_credit_brought(context.state.sittings[transfer.source.seat], -transfer.cents)
    return Decision(note, Paid(transfer.cents), [transfer], [sitting])


def require_credit(context: Context, transfer: Transfer) -> None:
    if transfer.cents > context.state.ledger.balance(transfer.source):
        raise Refused(Reason.NO_CREDIT, say("The seat has too little credit"))


def require_positive(what: str, cents: int) -> None:
    if cents <= 0:
        raise Refused(Reason.UNDER_LIMIT, joined(" ", (what, "is at least", show_money(1))))


def require_reason(what: str, reason: str) -> None:
    if not reason.strip():
        raise Refused(Reason.MALFORMED, f"{what} needs a reason")
