"""Tasks that move a player's money outside a round. Each reads the amount back before it is sent."""

from typing import Literal

from dealer_station._console.desk import Desk
from dealer_station._console.forms import (
    AmountField,
    ChoiceField,
    DigitsField,
    Form,
    NumberField,
    Option,
    Preview,
    Review,
)
from dealer_station._console.key import DANGER
from dealer_station._money.same_cash import seconds_since_same_buy_in
from protocol import requests
from protocol.replies import Paid, SeatRow, VoucherValue

from .steps import past_round, reason

_BUY_INS = (20_00, 40_00, 50_00, 100_00, 200_00, 300_00, 500_00, 1000_00)
_CASH_OUTS: list[Option[Literal["voucher", "cash", "abandoned"]]] = [
    Option("voucher", "Voucher"),
    Option("cash", "Cash"),
    Option("abandoned", "Left behind", "A voucher, as the player has gone"),
]
_HAND_PAYS: list[Option[Literal["cash", "credit"]]] = [Option("cash", "Cash"), Option("credit", "The seat's credit")]


def read_back(desk: Desk, lead: str, cents: int, rows: list[tuple[str, str]], warning: str = "") -> Review:
    """An amount in large figures. One above every common buy-in stands out, since a key may have been hit twice."""
    flag = "LARGE AMOUNT: check it" if abs(cents) > max(_BUY_INS) else ""
    return Review(lead, desk.voice.money(cents), rows, flag, warning)


def to_pay(desk: Desk, paid: Paid, *rows: tuple[str, str]) -> Review:
    """Tells a cashier how much cash to hand over."""
    return Review("Pay", desk.voice.money(paid.cents), rows)


def _credit_rows(desk: Desk, seat: int, change_cents: int) -> list[tuple[str, str]]:
    row = desk.feed.seat(seat)
    cents = row.credit_cents if row else 0
    return [("Credit now", desk.voice.money(cents)), ("Credit after", desk.voice.money(cents + change_cents))]


def _signed_unless_dealing(desk: Desk, form: Form) -> None:
    if not (desk.feed.view and desk.feed.view.status.dealer):
        form.signed_by("cashier", "supervisor")


def _just_made(desk: Desk, buy_in: requests.BuyIn) -> str:
    """A warning, if this seat has just bought in for this amount at any desk."""
    view = desk.feed.latest
    seconds = seconds_since_same_buy_in(desk.feed.seat(buy_in.seat), buy_in.cents, view.now_ms) if view else None
    if seconds is None:
        return ""
    return f"This seat bought in for the same amount {seconds} s ago. Is this more cash?"


def buy_in(desk: Desk) -> Form:
    """Cash is added to a seat's credit. It needs a cashier's PIN if no dealer is signed in."""
    form = desk.form(
        "Buy-in",
        "Add credit",
        lambda sent, _: f"Seat {sent.seat} bought in for {desk.voice.money(sent.cents)}",
        "Count the cash in the player's sight.",
    )
    seat = desk.seat(form)
    amount = form.add(AmountField("Amount", "Enter the amount", desk.voice, _BUY_INS))
    _signed_unless_dealing(desk, form)
    form.build = lambda: requests.BuyIn(seat().seat, amount.value())

    def review(body: requests.BuyIn) -> Review:
        rows = [*_credit_rows(desk, body.seat, body.cents), ("Taken by", form.signer)]
        return read_back(desk, f"Seat {body.seat} buys in for", body.cents, rows, _just_made(desk, body))

    form.review = review
    return form


def cash_out(desk: Desk) -> Form:
    """A seat's whole credit is paid out. It needs a cashier's PIN if no dealer is signed in."""

    def done(sent: requests.CashOut, answer: object) -> str | Review:
        if isinstance(answer, Paid) and answer.cents:
            return to_pay(desk, answer, ("To", f"Seat {sent.seat}"), ("In", "Cash"))
        return f"Seat {sent.seat} is cashed out"

    form = desk.form("Cash-out", "Pay out", done, "The seat's whole credit is paid.")
    seat = desk.seat(form)
    way = form.add(ChoiceField("To", "Touch how it is paid", _CASH_OUTS))
    _signed_unless_dealing(desk, form)
    form.build = lambda: requests.CashOut(seat().seat, seat().credit_cents, way.value())
    form.review = lambda body: read_back(
        desk, f"Seat {body.seat} cashes out", body.cents, [("To", way.shown()), ("Paid by", form.signer)]
    )
    return form


def _expiry_rows(voucher: VoucherValue) -> list[tuple[str, str]]:
    return [("Good until", voucher.expires)] if voucher.expires else []


def redeem(desk: Desk) -> Form:
    """A voucher is redeemed for cash."""
    form = desk.form("Redeem a voucher", "Redeem", lambda _, paid: to_pay(desk, paid, ("For", "A voucher")))
    number = form.add(DigitsField("Number", "Scan the voucher, or enter its number", "It has 18 digits."))
    form.signed_by("cashier", "supervisor")
    form.build = lambda: requests.Redeem(number.value())

    def review(_: requests.Redeem, voucher: VoucherValue) -> Review:
        rows = [*_expiry_rows(voucher), ("Paid by", form.signer)]
        return read_back(desk, "The voucher pays", voucher.cents, rows)

    form.preview = Preview(lambda body: requests.LookAtVoucher(number=body.number), review)
    return form


def hand_pay(desk: Desk) -> Form:
    """A seat's hand pay is paid, in cash or as credit."""

    def is_due(row: SeatRow) -> bool:
        return row.hand_pay_cents > 0

    def done(sent: requests.HandPay, paid: Paid) -> str | Review:
        if sent.to == "cash":
            return to_pay(desk, paid, ("To", f"Seat {sent.seat}"), ("For", "A hand pay"))
        return f"{desk.voice.money(paid.cents)} added to the credit of seat {sent.seat}"

    desk.require_seat(is_due, "No hand pay is due")
    form = desk.form("Hand pay", "Pay", done, "The seat cannot bet until it is paid.")
    seat = desk.seat(form, is_due)
    way = form.add(ChoiceField("To", "Touch how it is paid", _HAND_PAYS))
    form.signed_by("cashier", "supervisor")
    form.build = lambda: requests.HandPay(seat().seat, seat().hand_pay_cents, way.value())
    form.review = lambda body: read_back(
        desk, f"Seat {body.seat} is paid", body.cents, [("To", way.shown()), ("Paid by", form.signer)]
    )
    return form


def reverse_buy_in(desk: Desk) -> Form:
    """A supervisor takes back a seat's latest buy-in."""
    form = desk.form(
        "Reverse a buy-in",
        "Reverse",
        lambda sent, _: f"{desk.voice.money(sent.cents)} taken back from seat {sent.seat}",
        "Only a seat's latest buy-in can be reversed, at the table that took it.",
        DANGER,
    )
    seat = desk.seat(form)
    amount = form.add(AmountField("Amount", "Enter the buy-in as it was entered", desk.voice, _BUY_INS))
    why = reason(form, "Wrong amount", "Wrong seat", "Entered twice", "Counterfeit note")
    form.signed_by("supervisor")
    form.build = lambda: requests.ReverseBuyIn(seat().seat, amount.value(), why())
    form.review = lambda body: read_back(
        desk,
        f"Take from seat {body.seat}",
        body.cents,
        [*_credit_rows(desk, body.seat, -body.cents), ("Reason", body.reason)],
    )
    return form


def adjust(desk: Desk) -> Form:
    """A supervisor pays a seat, or takes from it, for a final round."""
    form = desk.form(
        "Adjust a final round",
        "Adjust",
        lambda sent, _: f"Seat {sent.seat} adjusted by {desk.voice.money(sent.cents, signed=True)}",
        "The round's record stays as it was, and a further transfer is tied to it.",
    )
    seat = desk.seat(form)
    round_ = past_round(desk, form)
    ways = [Option(1, "Pay the seat"), Option(-1, "Take from the seat")]
    sign = form.add(ChoiceField("Way", "Touch which way the money goes", ways))
    amount = form.add(AmountField("Amount", "Enter the amount", desk.voice))
    why = reason(form, "Card misread", "Dealer's error", "Dispute upheld", "Terminal fault")
    form.signed_by("supervisor")
    form.build = lambda: requests.Adjust(round_(), seat().seat, sign.value() * amount.value(), why())

    def review(body: requests.Adjust) -> Review:
        rows = [("Round", str(body.round)), *_credit_rows(desk, body.seat, body.cents), ("Reason", body.reason)]
        return read_back(desk, f"{'Pay' if body.cents > 0 else 'Take from'} seat {body.seat}", abs(body.cents), rows)

    form.review = review
    return form


def _serial(desk: Desk, form: Form) -> NumberField:
    """It starts with that of any ticket that the chosen seat's printer owes."""
    row = desk.feed.seat(desk.chosen_seat or 0)
    owed = row.devices.unprinted_serial if row and row.devices else 0
    advice = "The day's report lists open vouchers by serial."
    field = form.add(NumberField("Serial", "Enter the voucher's serial", advice, start=owed))
    field.settled = bool(owed)
    return field


def reprint(desk: Desk) -> Form:
    """A supervisor shows an open voucher again. Started from a seat whose printer is ready, it is printed there too."""
    row = desk.feed.seat(desk.chosen_seat or 0)
    seat = row.seat if row and row.devices and row.devices.printer in ("ready", "warning") else None
    note = f"It is marked as a duplicate.{f' The printer of seat {seat} prints it.' if seat else ''}"
    form = desk.form("Show a voucher again", "Show", lambda *_: f"Seat {seat} is printing it" if seat else "", note)
    serial = _serial(desk, form)
    form.signed_by("supervisor")
    form.build = lambda: requests.Reprint(serial.value(), seat)
    return form


def cancel_voucher(desk: Desk) -> Form:
    """A supervisor makes a lost voucher worthless, and gets a new one for its money."""
    form = desk.form(
        "Cancel a lost voucher",
        "Cancel and replace",
        lambda sent, _: f"Voucher {sent.serial} is cancelled",
        look=DANGER,
    )
    serial = _serial(desk, form)
    why = reason(form, "Lost", "Stolen", "Damaged", "Did not print")
    form.signed_by("supervisor")
    form.build = lambda: requests.CancelVoucher(serial.value(), why())

    def review(body: requests.CancelVoucher, voucher: VoucherValue) -> Review:
        rows = [("Reason", body.reason), *_expiry_rows(voucher)]
        warning = "It becomes worthless, and a new one is issued for this amount."
        return read_back(desk, f"Voucher {body.serial} is for", voucher.cents, rows, warning)

    form.preview = Preview(lambda body: requests.LookAtVoucher(serial=body.serial), review)
    return form
