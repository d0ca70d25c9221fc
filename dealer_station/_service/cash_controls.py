"""The cage's controls: dual control, drawers and the flag on large cash.

They go by a command's transfers and not by its request, so a new command that moves money is under them too.
"""

from dataclasses import replace
from typing import Literal

from dealer_station._record.accounts import CASH, TransferKind
from dealer_station._record.outcomes import LargeCash, Transfer
from dealer_station._record.rows import SittingRow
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
    signer = context.signer.name if context.signer else ""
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
        # Money at an empty seat begins a sitting, and then the decision has its row.
        sitting = next((row for row in decision.rows if isinstance(row, SittingRow)), context.state.sittings[seat])
        cents += _moved(context, sitting, _CASH_IN) - _moved(context, sitting, (TransferKind.REVERSAL,))
    elif seat:
        cents += _moved(context, context.state.sittings[seat], (TransferKind.HAND_PAY,))  # any other ends the sitting
    if cents <= most_cents:
        return decision
    note = f"{decision.note}. Large cash {direction}: {context.voice.money(cents)}{' at this sitting' if seat else ''}"
    return replace(decision, note=note, large_cash=LargeCash(seat, direction, cents))


def _moved(context: Context, sitting: SittingRow, kinds: tuple[TransferKind, ...]) -> int:
    """The sum of a sitting's transfers of these kinds, so far."""
    rows = context.past().transfers_outside_rounds(kinds, after=sitting.since_seq)
    transfers = (row.transfer() for row in rows)
    return sum(each.cents for each in transfers if sitting.seat in (each.source.seat, each.target.seat))
