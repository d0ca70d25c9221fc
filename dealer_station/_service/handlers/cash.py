"""Requests that move money outside a round: buy-ins, cash-outs, vouchers, hand pays, tips and adjustments."""

from _livebank.money import MAX_CENTS, show_money
from _livebank.wording import joined, say
from dealer_station._money.sittings import with_credit_brought
from dealer_station._record.accounts import CASH, HOUSE, Account, TransferKind
from dealer_station._record.outcomes import Paid, Transfer, Voucher
from dealer_station._record.rows import SittingRow
from protocol import requests
from protocol._server import digits_of
from table_games import Reason, Refused

from .kinds import CASHIER, OPERATOR, SEAT, SUPERVISOR, TAKING_CASH, Context, Decision, Handlers

handlers = Handlers()


@handlers.command(requests.BuyIn, OPERATOR, TAKING_CASH)
def buy_in(context: Context, request: requests.BuyIn) -> Decision:
    context.state.keys.require_terminal(request.seat)
    _require_positive("A buy-in", request.cents)
    note = f"Buy-in of {context.voice.money(request.cents)} at seat {request.seat}"
    return _into_seat(context, Transfer(TransferKind.BUY_IN, CASH, Account.of_seat(request.seat), request.cents), note)


@handlers.command(requests.ReverseBuyIn, OPERATOR, SUPERVISOR)
def reverse_buy_in(context: Context, request: requests.ReverseBuyIn) -> Decision:
    _require_reason("A reversal", request.reason)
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
    return _out_of_seat(context, Transfer(TransferKind.REVERSAL, credit, CASH, request.cents), note)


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
    issued = context.table.state.setup.day.local(context.now_ms).isoformat(" ", "seconds")
    voucher = Voucher(serial=context.state.seq + 1, cents=request.cents, issued=issued)
    transfer = Transfer(TransferKind(request.to), credit, _account_of(context, voucher), request.cents)
    return Decision(f"{note}, to voucher {voucher.serial}", voucher, [transfer], [next_sitting])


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
    if request.cents != (credit_cents := state.ledger.credit(request.seat)):
        raise Refused(Reason.LATE, f"Seat {request.seat}'s credit is now {context.voice.money(credit_cents)}")


@handlers.command(requests.Redeem, (*SEAT, *OPERATOR), CASHIER)
def redeem(context: Context, request: requests.Redeem) -> Decision:
    """The voucher's whole account is emptied, so it cannot be redeemed twice."""
    voucher = Account.of_voucher(digits_of(request.number))
    if not (cents := context.state.ledger.balance(voucher)):
        raise Refused(Reason.UNKNOWN, say("That voucher has been redeemed, or its number is wrong"))
    note = f"Voucher of {context.voice.money(cents)} redeemed for"
    if seat := context.sender.seat:
        transfer = Transfer(TransferKind.VOUCHER_IN, voucher, Account.of_seat(seat), cents)
        return _into_seat(context, transfer, f"{note} credit")
    return Decision(f"{note} cash", Paid(cents), [Transfer(TransferKind.VOUCHER_PAID, voucher, CASH, cents)])


@handlers.command(requests.Reprint, OPERATOR, SUPERVISOR)
def reprint(context: Context, request: requests.Reprint) -> Decision:
    issuing = context.past_record(request.serial)
    voucher = issuing.outcome.answer if issuing else None
    if not isinstance(voucher, Voucher) or not context.state.ledger.balance(_account_of(context, voucher)):
        raise Refused(Reason.UNKNOWN, f"No open voucher has the serial {request.serial}")
    return Decision(f"Voucher {request.serial} shown again", voucher)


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
    _require_positive("A tip", request.cents)
    tips = Account.of_tips(context.table.state.carry.dealer)
    transfer = Transfer(TransferKind.TIP, Account.of_seat(context.sender.seat), tips, request.cents)
    return _out_of_seat(context, transfer, f"Tip of {context.voice.money(request.cents)}")


@handlers.command(requests.Adjust, OPERATOR, SUPERVISOR)
def adjust(context: Context, request: requests.Adjust) -> Decision:
    if not context.past().seat_round(context.table.id, request.round, request.seat):
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no part in a final round {request.round}")
    _require_reason("An adjustment", request.reason)
    _require_positive("An adjustment", abs(request.cents))
    credit = Account.of_seat(request.seat)
    if request.cents > 0:
        transfer = Transfer(TransferKind.ADJUSTMENT, HOUSE, credit, request.cents, request.round)
    else:
        transfer = Transfer(TransferKind.ADJUSTMENT, credit, HOUSE, -request.cents, request.round)
        _require_credit(context, transfer)
    note = f"Seat {request.seat} adjusted by {context.voice.money(request.cents, signed=True)}: {request.reason}"
    return Decision(note, transfers=[transfer])


def _account_of(context: Context, voucher: Voucher) -> Account:
    return Account.of_voucher(context.seal.voucher_number(voucher.serial, voucher.issued))


def _into_seat(context: Context, transfer: Transfer, note: str) -> Decision:
    if context.state.ledger.balance(transfer.target) + transfer.cents > MAX_CENTS:
        raise Refused(Reason.OVER_LIMIT, f"A seat can take money up to a credit of {context.voice.money(MAX_CENTS)}")
    sitting = with_credit_brought(_sitting_for_new_money(context, transfer.target.seat), transfer.cents)
    return Decision(note, Paid(transfer.cents), [transfer], [sitting])


def _sitting_for_new_money(context: Context, seat: int) -> SittingRow:
    """A player who has lost everything walks away without cashing out, so money at an empty seat is a new player's."""
    state = context.state
    sitting = state.sittings[seat]
    has_money = state.ledger.credit(seat) or state.staked(seat) or state.ledger.hand_pay(seat)
    if has_money or not sitting.brought_cents:
        return sitting  # with nothing brought yet, any limit was set by whoever is now buying in
    return SittingRow(seat, since_seq=state.seq)


def _out_of_seat(context: Context, transfer: Transfer, note: str) -> Decision:
    _require_credit(context, transfer)
    sitting = with_credit_brought(context.state.sittings[transfer.source.seat], -transfer.cents)
    return Decision(note, Paid(transfer.cents), [transfer], [sitting])


def _require_credit(context: Context, transfer: Transfer) -> None:
    if transfer.cents > context.state.ledger.balance(transfer.source):
        raise Refused(Reason.NO_CREDIT, say("The seat has too little credit"))


def _require_positive(what: str, cents: int) -> None:
    if cents <= 0:
        raise Refused(Reason.UNDER_LIMIT, joined(" ", (what, "is at least", show_money(1))))


def _require_reason(what: str, reason: str) -> None:
    if not reason.strip():
        raise Refused(Reason.MALFORMED, f"{what} needs a reason")
