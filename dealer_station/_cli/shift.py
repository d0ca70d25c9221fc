"""Commands for a cashier's desk or a supervisor's, away from the console."""

import sys
import time
from pathlib import Path
from typing import Annotated, Literal, cast

import typer

from _livebank.command_line import plain_errors
from _livebank.media.voucher_page import grouped, voucher_svg
from _livebank.private_files import check_writable, write_private
from _livebank.wording import Voice
from protocol import requests
from protocol._server import digits_of
from protocol.replies import ConsoleView, Paid, Reply, SeatRow, Voucher
from table_games import SettingsError

from .options import DATA, Amount, Data, Pin, Seat, Staff, Table, call, cents_of, voice_of
from .pay_once import MONEY_MAY_HAVE_MOVED, SAME_CUSTOMER_SECONDS, pay_once

commands = typer.Typer()

Page = Annotated[Path | None, typer.Option(help="Also write the voucher here, as SVG to print.")]


def _look(data: Path, table: int = 0) -> ConsoleView:
    return cast(ConsoleView, call(data, requests.Look(), table).answer)


def _row(data: Path, seat: int) -> SeatRow:
    if not (row := next((row for row in _look(data).seats if row.seat == seat), None)):
        raise SettingsError(f"no terminal is enrolled for seat {seat}")
    return row


def _confirmed_as_new_cash(data: Path, seat: int, cents: int) -> int:
    """Ask a person whether a buy-in that another desk has just made is this same cash. A script is not asked."""
    if not sys.stdin.isatty():
        return cents
    view = _look(data)
    last = next((row.last_cash for row in view.seats if row.seat == seat), None)
    if last and (last.kind, last.cents) == ("buy-in", cents):
        seconds = (view.now_ms - last.at_ms) // 1000
        amount = Voice(currency=view.currency).money(cents)
        question = f"Seat {seat} bought in for {amount} only {seconds} seconds ago. Is this more cash?"
        if seconds < SAME_CUSTOMER_SECONDS and not typer.confirm(question):
            raise SettingsError("Nothing was done")
    return cents


def _hand_over(reply: Reply) -> None:
    answer = reply.answer
    voice = voice_of(reply)
    if isinstance(answer, Paid):
        print(f"Pay {voice.money(answer.cents)}")
    elif isinstance(answer, Voucher):
        print(f"Voucher {grouped(answer.number)} for {voice.money(answer.cents)}, serial {answer.serial}")


def _write_page(reply: Reply, page: Path | None) -> None:
    if page and isinstance(reply.answer, Voucher):
        write_private(page, voucher_svg(reply.answer, voice_of(reply)))


@commands.command()
def seats(data: Data = DATA) -> None:
    """List the terminals, with their credit."""
    with plain_errors():
        view = _look(data)
        voice = Voice(currency=view.currency)
        for row in view.seats:
            state = "locked" if row.locked else "online" if row.online else "offline"
            due = f"  hand pay of {voice.money(row.hand_pay_cents)} due" if row.hand_pay_cents else ""
            print(f"seat {row.seat:<5} {state:8} {voice.money(row.credit_cents):>14}{due}")


@commands.command()
def buy_in(amount: Amount, seat: Seat, staff: Staff, pin: Pin, table: Table = 1, data: Data = DATA) -> None:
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
            lambda: _row(data, seat).credit_cents,
            requests.Approval(staff, pin),
        )
        _hand_over(reply)
    try:
        _write_page(reply, page)
    except OSError as error:
        print(
            f"{page}: {error.strerror}. The seat has been cashed out, and the voucher is good. "
            "For its page, a supervisor can run dealer-station reprint with its serial.",
            file=sys.stderr,
        )
        raise typer.Exit(MONEY_MAY_HAVE_MOVED) from None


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
        _hand_over(reply)


@commands.command()
def reprint(
    serial: Annotated[int, typer.Argument(min=1, max=2**50)],
    staff: Staff,
    pin: Pin,
    page: Page = None,
    data: Data = DATA,
) -> None:
    """Show an open voucher again, by its serial in the day's report."""
    with plain_errors():
        reply = call(data, requests.Reprint(serial), staff=staff, pin=pin)
        _hand_over(reply)
        _write_page(reply, page)


@commands.command()
def hand_pay(
    seat: Seat,
    staff: Staff,
    pin: Pin,
    to: Annotated[Literal["cash", "credit"], typer.Option(case_sensitive=False)] = "cash",
    data: Data = DATA,
) -> None:
    """Pay a win that was above the hand-pay limit, and free its seat."""
    with plain_errors():
        cents, reply = pay_once(
            data,
            f"hand-pay {seat} {to}",
            lambda cents: requests.HandPay(seat, cents, to),
            lambda: _row(data, seat).hand_pay_cents,
            requests.Approval(staff, pin),
        )
    voice = voice_of(reply)
    print(f"Pay {voice.money(cents)}" if to == "cash" else f"{voice.money(cents)} went to seat {seat}'s credit")


@commands.command()
def reload(staff: Staff, pin: Pin, table: Table = 1, data: Data = DATA) -> None:
    """Read a table file again, to change the game or its limits between rounds. Exit 1 if that closes the table."""
    with plain_errors():
        call(data, requests.Reload(), table, staff, pin)
        while (game := _look(data, table).next_game).checking:
            time.sleep(0.2)
    print(game.warning or "The table file applies from the first round with no bet on it")
    raise typer.Exit(int(bool(game.warning)))


@commands.command()
def redate(
    today: Annotated[str, typer.Option(prompt="Today's date", help="By a calendar, such as 2026-12-31.")],
    staff: Staff,
    pin: Pin,
    data: Data = DATA,
) -> None:
    """Bring back a record that was dated by a clock which was ahead. That play then counts in today's report."""
    with plain_errors():
        call(data, requests.Redate(today), staff=staff, pin=pin)
    print("Play is dated by the clock again")


@commands.command()
def override(
    reason: Annotated[str, typer.Option(prompt=True, help="Why; it goes into the record.")],
    staff: Staff,
    pin: Pin,
    table: Table = 1,
    data: Data = DATA,
) -> None:
    """Let a table open although a wager favours the player. It holds until the game is changed again."""
    with plain_errors():
        call(data, requests.Override(_look(data, table).next_game.rules, reason), table, staff, pin)
    print(f"Table {table} can now be opened")
