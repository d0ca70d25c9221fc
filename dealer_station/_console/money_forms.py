"""The console's forms that move money outside a round."""

from functools import partial
from typing import Literal

from protocol import requests
from protocol.replies import Paid
from table_games import parse_money

from .desk import Desk
from .forms import Form

_CASH_OUTS: dict[str, Literal["voucher", "cash", "abandoned"]] = {
    "Voucher": "voucher",
    "Cash": "cash",
    "Voucher, for credit that was left behind": "abandoned",
}


def _pay(desk: Desk, _: object, answer: object) -> str:
    """The notice that tells the cashier how much cash to hand over, if any."""
    return f"Pay {desk.voice.money(answer.cents)}" if isinstance(answer, Paid) else ""


def buy_in(desk: Desk) -> Form:
    """The form that adds cash to a seat's credit. It needs a cashier's PIN if no dealer is signed in."""
    form = desk.form(
        "Buy-in", "Add credit", lambda sent, _: f"Seat {sent.seat} bought in for {desk.voice.money(sent.cents)}"
    )
    seat = desk.seat(form)
    amount = form.text("Amount")
    if not desk.view.status.dealer:
        form.signed_by("Cashier")
    form.build = lambda: requests.BuyIn(seat().seat, parse_money(amount.text()))
    return form


def cash_out(desk: Desk) -> Form:
    """The form that pays out a seat's whole credit. It needs a cashier's PIN if no dealer is signed in."""
    form = desk.form("Cash-out", "Pay out", partial(_pay, desk))
    seat = desk.seat(form, lambda row: row.credit_cents)
    way = form.choice("To", list(_CASH_OUTS))
    if not desk.view.status.dealer:
        form.signed_by("Cashier")
    form.build = lambda: requests.CashOut(seat().seat, seat().credit_cents, _CASH_OUTS[way.currentText()])
    return form


def redeem(desk: Desk) -> Form:
    """The form that redeems a voucher for cash."""
    form = desk.form("Redeem a voucher for cash", "Redeem", partial(_pay, desk))
    number = form.text("Number")
    form.signed_by("Cashier")
    form.build = lambda: requests.Redeem(number.text())
    return form


def hand_pay(desk: Desk) -> Form:
    """The form that pays a seat's hand pay, in cash or as credit."""
    form = desk.form(
        "Hand pay", "Pay", lambda sent, paid: _pay(desk, sent, paid) if sent.to == "cash" else "Added to the credit"
    )
    seat = desk.seat(form, lambda row: row.hand_pay_cents)
    way = form.choice("To", ["Cash", "The seat's credit"])
    form.signed_by("Cashier")
    form.build = lambda: requests.HandPay(
        seat().seat, seat().hand_pay_cents, "credit" if way.currentIndex() else "cash"
    )
    return form


def reverse_buy_in(desk: Desk) -> Form:
    """The form that takes back a seat's latest buy-in."""
    form = desk.form(
        "Reverse a seat's latest buy-in", "Reverse", lambda sent, _: f"{desk.voice.money(sent.cents)} taken back"
    )
    seat = desk.seat(form)
    amount = form.text("Amount")
    reason = form.text("Reason")
    form.signed_by("Supervisor")
    form.build = lambda: requests.ReverseBuyIn(seat().seat, parse_money(amount.text()), reason.text())
    return form


def reprint(desk: Desk) -> Form:
    """The form that shows an open voucher again, by its serial."""
    form = desk.form("Show an open voucher again", "Show")
    serial = form.number("Serial")
    form.signed_by("Supervisor")
    form.build = lambda: requests.Reprint(serial())
    return form


def adjust(desk: Desk) -> Form:
    """The form that pays a seat, or takes from it, for a final round."""
    form = desk.form("Adjust a final round", "Adjust", lambda sent, _: f"Seat {sent.seat} has been adjusted")
    seat = desk.seat(form)
    round_ = form.number("Round", str(max(1, desk.view.status.round - 1)))
    way = form.choice("Way", ["Pay the seat", "Take from the seat"])
    amount = form.text("Amount")
    reason = form.text("Reason")
    form.signed_by("Supervisor")

    def build() -> requests.Adjust:
        if (cents := parse_money(amount.text())) < 0:
            raise ValueError("Give the amount with no sign, and choose its way")
        return requests.Adjust(round_(), seat().seat, -cents if way.currentIndex() else cents, reason.text())

    form.build = build
    return form
