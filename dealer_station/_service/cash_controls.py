"""The cage's controls: dual control, drawers and the flag on large cash.

They go by a command's transfers and not by its request, so a new command that moves money is under them too.
"""

from dataclasses import replace
from itertools import takewhile
from typing import Literal

from dealer_station._record.accounts import CASH, Account, TransferKind
from dealer_station._record.outcomes import LargeCash, Transfer
from table_games import Reason, Refused

from .handlers.kinds import Context, Decision

# For each kind of transfer that staff make under dual control, its key in `Cage.second_person_above`.
_UNDER_DUAL_CONTROL = {
    TransferKind.BUY_IN: "buy-in",
    TransferKind.NOTE: "buy-in",
    TransferKind.ADJUSTMENT: "adjustment",
    TransferKind.HAND_PAY: "hand-pay",
    TransferKind.HAND_PAY_CREDIT: "hand-pay",
}
_CASH_IN = (TransferKind.BUY_IN, TransferKind.NOTE)
_CASH_OUT = (TransferKind.CASH_OUT, TransferKind.VOUCHER, TransferKind.HAND_PAY, TransferKind.VOUCHER_PAID)
_ENDS_OF_A_SITTING = (TransferKind.CASH_OUT, TransferKind.VOUCHER, TransferKind.ABANDONED)
_DAY_MS = 24 * 3_600_000


def under_cash_controls(context: Context, decision: Decision) -> Decision:
    """The decision with what the controls add to it. Raises `Refused` if one of them forbids it."""
    if context.second and decision.note:
        decision = replace(decision, note=f"{decision.note}. Approved by {context.second.name}")
    for transfer in decision.transfers:
        _require_second_person(context, transfer)
        if CASH in (transfer.source, transfer.target) and transfer.kind is not TransferKind.NOTE:
            decision = _through_drawer(context, decision, transfer)
        if transfer.kind in _CASH_IN + _CASH_OUT:
            decision = _flagged_if_large(context, decision, transfer)
    return decision


def _require_second_person(context: Context, transfer: Transfer) -> None:
    kind = _UNDER_DUAL_CONTROL.get(transfer.kind, "")
    most_cents = context.cage.second_person_above().get(kind)
    if most_cents is not None and transfer.cents > most_cents and not (context.second or context.sender.seat):
        amount = context.voice.money(most_cents)
        raise Refused(Reason.NEEDS_SECOND_PERSON, f"Above {amount}, a cashier or supervisor must approve that too")


def _through_drawer(context: Context, decision: Decision, transfer: Transfer) -> Decision:
    drawers = context.state.cage.open_drawers
    signer = context.signer_name
    if not (drawer := drawers.get(decision.drawer) or drawers.get(signer)):
        if context.cage.drawers:
            raise Refused(Reason.NOT_NOW, f"{signer or 'Whoever handles cash'} must open a drawer first")
        return decision
    if transfer.source == CASH:
        drawer = drawer._replace(taken_cents=drawer.taken_cents + transfer.cents)
    else:
        drawer = drawer._replace(paid_cents=drawer.paid_cents + transfer.cents)
    return replace(decision, rows=[*decision.rows, drawer])


def _flagged_if_large(context: Context, decision: Decision, transfer: Transfer) -> Decision:
    if (most_cents := context.cage.large_cash_above) is None:
        return decision
    seat = transfer.source.seat or transfer.target.seat
    direction: Literal["in", "out"] = "in" if transfer.kind in _CASH_IN else "out"
    cents = transfer.cents
    if seat and direction == "in":
        cents += _cash_in_so_far(context, seat)
    elif seat:
        cents += _hand_paid_so_far(context, seat)  # any other payment would have ended the sitting
    if cents <= most_cents:
        return decision
    note = f"{decision.note}. Large cash {direction}: {context.voice.money(cents)}{' at this sitting' if seat else ''}"
    return replace(decision, note=note, large_cash=LargeCash(seat, direction, cents))


def _cash_in_so_far(context: Context, seat: int) -> int:
    """Since the seat was last cashed out. Whoever buys in at a seat that has lost all may well be the same player."""
    kinds = (*_CASH_IN, TransferKind.REVERSAL, *_ENDS_OF_A_SITTING)
    rows = context.past().transfers_outside_rounds(kinds, after=_a_day_ago(context), account=Account.of_seat(seat))
    since_cash_out = takewhile(lambda row: row.kind not in _ENDS_OF_A_SITTING, rows)
    return sum(-row.cents if row.kind == TransferKind.REVERSAL else row.cents for row in since_cash_out)


def _hand_paid_so_far(context: Context, seat: int) -> int:
    after = max(context.state.sittings[seat].since_seq, _a_day_ago(context))
    due = Account.of_hand_pay(seat)
    return sum(
        row.cents for row in context.past().transfers_outside_rounds([TransferKind.HAND_PAY], after=after, account=due)
    )


def _a_day_ago(context: Context) -> int:
    """The last record that is too old to count. It also bounds the search, which is made in the station's loop."""
    return context.past().seq_before(context.now_ms - _DAY_MS)
