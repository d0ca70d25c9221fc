"""Requests that move money outside a round: buy-ins, cash-outs, hand pays, tips and adjustments."""

from dataclasses import replace

from _livebank.wording import say
from dealer_station._record.accounts import CASH, HOUSE, Account, TransferKind
from dealer_station._record.outcomes import Paid, Transfer
from dealer_station._record.rows import RegisterRow, SittingRow
from protocol import requests
from table_games import Reason, Refused

from .kinds import CASHIER, OPERATOR, SEAT, SUPERVISOR, TAKING_CASH, Context, Decision, Handlers
from .printers import owing_ticket
from .seat_money import (
    into_seat,
    out_of_seat,
    require_credit,
    require_positive,
    require_reason,
    require_room,
)
from .vouchers import new_voucher, voucher_account

handlers = Handlers()


@handlers.command(requests.BuyIn, OPERATOR, TAKING_CASH)
def buy_in(context: Context, request: requests.BuyIn) -> Decision:
    context.state.keys.require_terminal(request.seat)
    require_positive("A buy-in", request.cents)
    require_room(context, request.seat, request.cents)
    note = f"Buy-in of {context.voice.money(request.cents)} at seat {request.seat}"
    return into_seat(context, Transfer(TransferKind.BUY_IN, CASH, Account.of_seat(request.seat), request.cents), note)


@handlers.command(requests.ReverseBuyIn, OPERATOR, SUPERVISOR)
def reverse_buy_in(context: Context, request: requests.ReverseBuyIn) -> Decision:
    require_reason("A reversal", request.reason)
    credit = Account.of_seat(request.seat)
    since_seq = context.state.sittings[request.seat].since_seq
    kinds = (TransferKind.BUY_IN, TransferKind.REVERSAL)
    latest = next(context.past().transfers_outside_rounds(kinds, after=since_seq, account=credit), None)
    if not latest or latest.kind != TransferKind.BUY_IN:
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no buy-in to reverse")
    taken = context.past_record(latest.journal_seq)
    if not taken or latest.transfer() not in taken.outcome.transfers or latest.table_id != taken.table_id:
        raise Refused(Reason.NOT_NOW, "The record of that buy-in is damaged; run dealer-station verify")
    if latest.cents != request.cents:
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat}'s latest buy-in was {context.voice.money(latest.cents)}")
    if latest.table_id != context.table.id:
        raise Refused(Reason.NOT_NOW, f"That buy-in is in table {latest.table_id}'s drop; reverse it there")
    note = f"Buy-in of {context.voice.money(request.cents)} at seat {request.seat} reversed: {request.reason}"
    decision = out_of_seat(context, Transfer(TransferKind.REVERSAL, credit, CASH, request.cents), note)
    return replace(decision, drawer=taken.input.staff)


@handlers.command(requests.CashOut, (*SEAT, *OPERATOR), TAKING_CASH)
def cash_out(context: Context, request: requests.CashOut) -> Decision:
    _check_cash_out(context, request)
    credit = Account.of_seat(request.seat)
    what = "Abandoned credit" if request.to == "abandoned" else "Cash-out"
    note = f"{what} of {context.voice.money(request.cents)} at seat {request.seat}"
    # With no credit nothing is paid, but the sitting still ends, and its limits with it.
    next_sitting = SittingRow(request.seat, since_seq=context.state.seq)
    if request.to == "cash" or not request.cents:
        transfers = [Transfer(TransferKind.CASH_OUT, credit, CASH, request.cents)] if request.cents else []
        return Decision(f"{note}, to cash", Paid(request.cents), transfers, [next_sitting])
    voucher = new_voucher(context, request.cents)
    transfer = Transfer(TransferKind(request.to), credit, voucher_account(context, voucher), request.cents)
    rows: list[RegisterRow] = [next_sitting]
    if context.sender.seat and context.state.cage.printer(request.seat).condition != "none":
        rows.append(owing_ticket(context, request.seat, voucher.serial, is_duplicate=False))
    return Decision(f"{note}, to voucher {voucher.serial}", voucher, [transfer], rows)


def _check_cash_out(context: Context, request: requests.CashOut) -> None:
    state = context.state
    if own_seat := context.sender.seat:
        if (request.seat, request.to) != (own_seat, "voucher"):
            raise Refused(Reason.FORBIDDEN, "A terminal can cash out only its own seat, to a voucher")
        if not request.cents:
            raise Refused(Reason.NO_CREDIT, say("There is no credit to cash out"))
    if state.staked(request.seat):
        raise Refused(Reason.NOT_NOW, say("The seat has a bet in play"))
    if state.ledger.hand_pay(request.seat):
        raise Refused(Reason.NOT_NOW, say("The seat has a hand pay due"))
    if state.cage.validator(request.seat).intent:
        raise Refused(Reason.NOT_NOW, say("A note or ticket is still in the validator"))
    if request.cents != (credit_cents := state.ledger.credit(request.seat)):
        raise Refused(Reason.LATE, f"Seat {request.seat}'s credit is now {context.voice.money(credit_cents)}")


@handlers.command(requests.HandPay, OPERATOR, CASHIER)
def hand_pay(context: Context, request: requests.HandPay) -> Decision:
    due = Account.of_hand_pay(request.seat)
    cents = context.state.ledger.balance(due)
    if not cents or cents != request.cents:
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has a hand pay of {context.voice.money(cents)} due")
    note = f"Hand pay of {context.voice.money(cents)} to seat {request.seat}, as {request.to}"
    if request.to == "credit":
        transfer = Transfer(TransferKind.HAND_PAY_CREDIT, due, Account.of_seat(request.seat), cents)
        return Decision(note, Paid(cents), [transfer])
    # It leaves the sitting, but it never was credit, so a loss limit's reserve stays as it is.
    sitting = context.state.sittings[request.seat]
    sitting = sitting._replace(brought_cents=sitting.brought_cents - cents)
    return Decision(note, Paid(cents), [Transfer(TransferKind.HAND_PAY, due, CASH, cents)], [sitting])


@handlers.command(requests.Tip, SEAT)
def tip(context: Context, request: requests.Tip) -> Decision:
    require_positive("A tip", request.cents)
    tips = Account.of_tips(context.table.state.carry.dealer)
    transfer = Transfer(TransferKind.TIP, Account.of_seat(context.sender.seat), tips, request.cents)
    return out_of_seat(context, transfer, f"Tip of {context.voice.money(request.cents)}")


@handlers.command(requests.Adjust, OPERATOR, SUPERVISOR)
def adjust(context: Context, request: requests.Adjust) -> Decision:
    if not context.past().seat_round(context.table.id, request.round, request.seat):
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no part in a final round {request.round}")
    require_reason("An adjustment", request.reason)
    require_positive("An adjustment", abs(request.cents))
    credit = Account.of_seat(request.seat)
    if request.cents > 0:
        transfer = Transfer(TransferKind.ADJUSTMENT, HOUSE, credit, request.cents, request.round)
    else:
        transfer = Transfer(TransferKind.ADJUSTMENT, credit, HOUSE, -request.cents, request.round)
        require_credit(context, transfer)
    note = f"Seat {request.seat} adjusted by {context.voice.money(request.cents, signed=True)}: {request.reason}"
    return Decision(note, transfers=[transfer])
