"""Money that moves outside a round: buy-in, cash-out and a supervisor's adjustment."""

from protocol.requests import Adjust, BuyIn, CashOut
from table_games import Reason, Refused, show_money
from table_games.money import MAX_CENTS

from .ledger import CASH, HOUSE, seat_account
from .records import Transfer


def buy_in(request: BuyIn, credit_cents: int) -> Transfer:
    if request.cents <= 0:
        raise Refused(Reason.UNDER_LIMIT, "A buy-in is at least $0.01")
    if credit_cents + request.cents > MAX_CENTS:
        raise Refused(Reason.OVER_LIMIT, f"A seat can buy in up to a credit of {show_money(MAX_CENTS)}")
    return Transfer("buy-in", CASH, seat_account(request.seat), request.cents)


def cash_out(request: CashOut, credit_cents: int, playing: bool) -> Transfer:
    if playing:
        raise Refused(Reason.NOT_NOW, f"Seat {request.seat} has a bet in this round")
    if not credit_cents:
        raise Refused(Reason.NO_CREDIT, f"Seat {request.seat} has no credit")
    if request.cents != credit_cents:
        raise Refused(Reason.LATE, f"Seat {request.seat}'s credit is now {show_money(credit_cents)}")
    return Transfer("cash-out", seat_account(request.seat), CASH, credit_cents)


def adjust(request: Adjust, credit_cents: int, played: bool) -> Transfer:
    if not played:
        raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no part in a final round {request.round}")
    if not request.reason.strip() or not request.cents:
        raise Refused(Reason.MALFORMED, "An adjustment needs an amount and a reason")
    if credit_cents + request.cents < 0:
        raise Refused(Reason.NO_CREDIT, f"Seat {request.seat} has only {show_money(credit_cents)}")
    seat = seat_account(request.seat)
    source, target = (HOUSE, seat) if request.cents > 0 else (seat, HOUSE)
    return Transfer("adjustment", source, target, abs(request.cents), request.round)
