"""The cage's counts: drawers, validators' boxes, and the payment of tips.

No answer tells what a drawer or a box should hold until its count is in the record.
"""

from dealer_station._money.validators import box_of
from dealer_station._record.accounts import CASH, Account, TransferKind
from dealer_station._record.outcomes import Box, BoxCount, DrawerCount, Paid, Transfer
from dealer_station._record.rows import DrawerRow
from dealer_station._record.stored import encode
from protocol import requests
from table_games import Reason, Refused

from .kinds import CASHIER, DRAWER_HOLDER, OPERATOR, SUPERVISOR, Context, Decision, Handlers
from .seat_money import require_positive

handlers = Handlers()

_MOST_PIECES = 100_000  # of one kind; a box holds a few thousand


def _name_as_kept(context: Context, typed: str) -> str:
    """Someone who has left may still have a drawer, or tips."""
    member = context.state.staff.ever(typed)
    return member.name if member else typed


def _open_drawer(context: Context, holder: str) -> DrawerRow:
    if not (drawer := context.state.cage.open_drawers.get(_name_as_kept(context, holder))):
        raise Refused(Reason.UNKNOWN, f"{holder} has no drawer open")
    return drawer


def _over_or_short(context: Context, over_cents: int) -> str:
    if not over_cents:
        return "it balances"
    return f"{context.voice.money(abs(over_cents))} {'over' if over_cents > 0 else 'short'}"


@handlers.command(requests.OpenDrawer, OPERATOR, DRAWER_HOLDER)
def open_drawer(context: Context, request: requests.OpenDrawer) -> Decision:
    holder = context.signer_name
    if holder in context.state.cage.open_drawers:
        raise Refused(Reason.REPEATED, f"{holder} has a drawer open; count and close that one first")
    if request.float_cents < 0:
        raise Refused(Reason.UNDER_LIMIT, "A float is not below 0")
    drawer = DrawerRow(holder, is_open=True, float_cents=request.float_cents)
    return Decision(f"Drawer opened with {context.voice.money(request.float_cents)}", rows=[drawer])


@handlers.command(requests.FillDrawer, OPERATOR, SUPERVISOR)
def fill_drawer(context: Context, request: requests.FillDrawer) -> Decision:
    drawer = _open_drawer(context, request.holder)
    if drawer.holder == context.signer_name:
        raise Refused(Reason.FORBIDDEN, f"{drawer.holder} cannot approve a fill or credit of their own drawer")
    cents = abs(request.cents)
    require_positive("A fill or credit", cents)
    amount = context.voice.money(cents)
    if request.cents > 0:
        drawer = drawer._replace(fills_cents=drawer.fills_cents + cents)
        return Decision(f"Fill of {amount} to the drawer of {drawer.holder}", Paid(cents), rows=[drawer])
    drawer = drawer._replace(credits_cents=drawer.credits_cents + cents)
    return Decision(f"Credit of {amount} from the drawer of {drawer.holder}", Paid(cents), rows=[drawer])


@handlers.command(requests.CloseDrawer, OPERATOR, DRAWER_HOLDER)
def close_drawer(context: Context, request: requests.CloseDrawer) -> Decision:
    drawer = _open_drawer(context, request.holder or context.signer_name)
    if drawer.holder != context.signer_name and not (context.signer and context.signer.role == "supervisor"):
        raise Refused(Reason.FORBIDDEN, "Only a supervisor can close another's drawer")
    if request.counted_cents < 0:
        raise Refused(Reason.UNDER_LIMIT, "A count is not below 0")
    put_in_cents = drawer.float_cents + drawer.fills_cents + drawer.taken_cents
    count = DrawerCount(
        holder=drawer.holder,
        float_cents=drawer.float_cents,
        fills_cents=drawer.fills_cents,
        credits_cents=drawer.credits_cents,
        taken_cents=drawer.taken_cents,
        paid_cents=drawer.paid_cents,
        expected_cents=put_in_cents - drawer.credits_cents - drawer.paid_cents,
        counted_cents=request.counted_cents,
    )
    verdict = _over_or_short(context, count.counted_cents - count.expected_cents)
    note = f"Drawer of {drawer.holder} counted at {context.voice.money(count.counted_cents)}: {verdict}"
    return Decision(note, count, rows=[DrawerRow(drawer.holder)])


@handlers.command(requests.PayTips, OPERATOR, CASHIER)
def pay_tips(context: Context, request: requests.PayTips) -> Decision:
    dealer = _name_as_kept(context, request.dealer)
    if dealer == context.signer_name:
        raise Refused(Reason.FORBIDDEN, f"{dealer} cannot pay their own tips")
    tips = Account.of_tips(dealer)
    cents = context.state.ledger.balance(tips)
    whose = dealer or "the pool"
    if not cents or cents != request.cents:
        raise Refused(Reason.UNKNOWN, f"The tips owed to {whose} are {context.voice.money(cents)}")
    note = f"Tips of {context.voice.money(cents)} paid to {whose}"
    return Decision(note, Paid(cents), [Transfer(TransferKind.TIPS_PAID, tips, CASH, cents)])


@handlers.command(requests.PullBox, OPERATOR, CASHIER)
def pull_box(context: Context, request: requests.PullBox) -> Decision:
    if not (validator := context.state.cage.validators.get(request.seat)):
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no validator")
    if validator.intent:
        raise Refused(Reason.NOT_NOW, f"A note or ticket at seat {request.seat} must be settled first")
    if validator.pulled_box:
        raise Refused(Reason.NOT_NOW, f"The last box of seat {request.seat} has not been counted")
    pulled = validator._replace(box=b"", pulled_box=validator.box or encode(Box()))
    return Decision(f"Box of seat {request.seat} pulled", rows=[pulled])


@handlers.command(requests.CountBox, OPERATOR, CASHIER)
def count_box(context: Context, request: requests.CountBox) -> Decision:
    validator = context.state.cage.validator(request.seat)
    if not validator.pulled_box:
        raise Refused(Reason.NOT_NOW, f"No box of seat {request.seat} has been pulled")
    notes = dict(request.notes)
    if len(notes) < len(request.notes):
        raise Refused(Reason.MALFORMED, "A value of note is given twice")
    if min(notes, default=1) <= 0 or max([request.tickets, *notes.values()]) > _MOST_PIECES:
        raise Refused(Reason.MALFORMED, f"A note is worth more than 0, and a box holds at most {_MOST_PIECES:,}")
    meters = box_of(validator.pulled_box)
    counted = {cents: pieces for cents, pieces in sorted(notes.items()) if pieces}
    over_cents = _worth(counted) - _worth(meters.notes)
    count = BoxCount(request.seat, meters.notes, counted, meters.tickets, request.tickets, over_cents)
    parts = [_over_or_short(context, over_cents)]
    if not over_cents and counted != meters.notes:
        parts = ["the total agrees, but not the denominations"]
    if request.tickets != meters.tickets:
        parts.append(f"{request.tickets} tickets against {meters.tickets} metered")
    note = f"Box of seat {request.seat} counted at {context.voice.money(_worth(counted))}: {'; '.join(parts)}"
    return Decision(note, count, rows=[validator._replace(pulled_box=b"")])


def _worth(notes: dict[int, int]) -> int:
    return sum(cents * pieces for cents, pieces in notes.items())
