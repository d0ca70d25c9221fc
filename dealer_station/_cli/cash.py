"""Commands for a player's money: buy-ins, cash-outs, vouchers and hand pays."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from _livebank.command_line import plain_errors
from _livebank.private_files import check_writable
from _livebank.wording import Voice
from dealer_station._money.same_cash import seconds_since_same_buy_in
from protocol import requests
from protocol._client import digits_of
from table_games import SettingsError

from .desk import Page, look, print_payment, seat_row, write_page, write_page_of_new_voucher
from .options import (
    DATA,
    Amount,
    Data,
    Pin,
    Seat,
    Second,
    SecondPin,
    Staff,
    Table,
    call,
    cents_of,
    second_approval,
    voice_of,
)
from .pay_once import pay_once

commands = typer.Typer()


def _confirmed_as_new_cash(data: Path, seat: int, cents: int) -> int:
    """Ask a person whether a buy-in that another desk has just made is this same cash. A script is not asked."""
    if not sys.stdin.isatty():
        return cents
    view = look(data)
    row = next((row for row in view.seats if row.seat == seat), None)
    if (seconds := seconds_since_same_buy_in(row, cents, view.now_ms)) is not None:
        amount = Voice(currency=view.currency).money(cents)
        if not typer.confirm(f"Seat {seat} bought in for {amount} only {seconds} seconds ago. Is this more cash?"):
            raise SettingsError("Nothing was done")
    return cents


@commands.command()
def seats(data: Data = DATA) -> None:
    """List the terminals, with their credit."""
    with plain_errors():
        view = look(data)
        voice = Voice(currency=view.currency)
        for row in view.seats:
            state = "locked" if row.locked else "online" if row.online else "offline"
            due = f"  hand pay of {voice.money(row.hand_pay_cents)} due" if row.hand_pay_cents else ""
            print(f"seat {row.seat:<5} {state:8} {voice.money(row.credit_cents):>14}{due}")


@commands.command()
def buy_in(
    amount: Amount,
    seat: Seat,
    staff: Staff,
    pin: Pin,
    table: Table = 1,
    second: Second = "",
    second_pin: SecondPin = "",
    data: Data = DATA,
) -> None:
    """Add cash to a seat's credit. It counts towards that table's drop."""
    with plain_errors():
        cents = cents_of(amount)
        _, reply = pay_once(
            data,
            f"buy-in {cents} {seat} {table}",
            lambda cents: requests.BuyIn(seat, cents),
            lambda: _confirmed_as_new_cash(data, seat, cents),
            requests.Approval(staff, pin),
            table,
            second_approval(second, second_pin),
        )
    print(f"Seat {seat} bought in for {voice_of(reply).money(cents)}")


@commands.command()
def cash_out(
    seat: Seat,
    staff: Staff,
    pin: Pin,
    to: Annotated[Literal["voucher", "cash", "abandoned"], typer.Option(case_sensitive=False)] = "voucher",
    page: Page = None,
    data: Data = DATA,
) -> None:
    """Pay out a seat's whole credit."""
    with plain_errors():
        if page and to != "cash":
            check_writable(page)
        _, reply = pay_once(
            data,
            f"cash-out {seat} {to}",
            lambda cents: requests.CashOut(seat, cents, to),
            lambda: seat_row(data, seat).credit_cents,
            requests.Approval(staff, pin),
        )
        print_payment(reply)
    write_page_of_new_voucher(reply, page, "The seat has been cashed out")


@commands.command()
def redeem(number: Annotated[list[str], typer.Argument()], staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """Redeem a voucher for cash."""
    with plain_errors():
        digits = digits_of(" ".join(number))
        _, reply = pay_once(
            data,
            f"redeem {digits}",
            lambda _: requests.Redeem(digits),
            lambda: 0,  # only the station knows
            requests.Approval(staff, pin),
        )
        print_payment(reply)


@commands.command()
def reprint(
    serial: Annotated[int, typer.Argument(min=1, max=2**50)],
    staff: Staff,
    pin: Pin,
    page: Page = None,
    seat: Annotated[int | None, typer.Option(min=1, max=requests.MAX_SEAT, help="Print it at this seat too.")] = None,
    data: Data = DATA,
) -> None:
    """Show an open voucher again, by its serial in the day's report."""
    with plain_errors():
        reply = call(data, requests.Reprint(serial, seat), staff=staff, pin=pin)
        print_payment(reply)
        write_page(reply, page, is_duplicate=True)


@commands.command()
def hand_pay(
    seat: Seat,
    staff: Staff,
    pin: Pin,
    to: Annotated[Literal["cash", "credit"], typer.Option(case_sensitive=False)] = "cash",
    second: Second = "",
    second_pin: SecondPin = "",
    data: Data = DATA,
) -> None:
    """Pay a win that was above the hand-pay limit, and free its seat."""
    with plain_errors():
        cents, reply = pay_once(
            data,
            f"hand-pay {seat} {to}",
            lambda cents: requests.HandPay(seat, cents, to),
            lambda: seat_row(data, seat).hand_pay_cents,
            requests.Approval(staff, pin),
            second=second_approval(second, second_pin),
        )
    voice = voice_of(reply)
    print(f"Pay {voice.money(cents)}" if to == "cash" else f"{voice.money(cents)} went to seat {seat}'s credit")
