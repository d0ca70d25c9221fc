"""Commands for the cage: drawers, tips, lost vouchers and the close of a day."""

from pathlib import Path
from typing import Annotated, cast

import typer

from _livebank.command_line import plain_errors
from _livebank.private_files import check_writable
from _livebank.progress import progress_bar
from _livebank.settings import folded
from protocol import requests
from protocol.replies import CageView, DrawerCount
from table_games import SettingsError

from .desk import Page, over_or_short, print_payment, write_page_of_new_voucher
from .options import DATA, Amount, Data, Pin, Reason, Staff, call, cents_of, voice_of
from .pay_once import pay_once

commands = typer.Typer()
drawer = typer.Typer(no_args_is_help=True, help="Open, fill and count a cash drawer.")
commands.add_typer(drawer, name="drawer")

_CLOSING_SECONDS = 1800  # the station works out the day's report first

Holder = Annotated[str, typer.Option(help="Whose drawer it is.")]


def _look(data: Path) -> CageView:
    return cast(CageView, call(data, requests.LookAtCage()).answer)


@drawer.command("open")
def open_drawer(amount: Amount, staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """Open your own drawer, with this float."""
    with plain_errors():
        cents = cents_of(amount)
        reply = call(data, requests.OpenDrawer(cents), staff=staff, pin=pin)
    print(f"The drawer is open, with {voice_of(reply).money(cents)}")


@drawer.command()
def fill(amount: Amount, holder: Holder, staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """As a supervisor, put cash from the vault into another's drawer."""
    print(f"{_move_cash(1, amount, holder, requests.Approval(staff, pin), data)} has gone into the drawer")


@drawer.command()
def credit(amount: Amount, holder: Holder, staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """As a supervisor, take cash from another's drawer to the vault."""
    print(f"{_move_cash(-1, amount, holder, requests.Approval(staff, pin), data)} has gone to the vault")


def _move_cash(sign: int, amount: str, holder: str, approval: requests.Approval, data: Path) -> str:
    with plain_errors():
        if (cents := cents_of(amount)) <= 0:
            raise SettingsError("the amount must be more than 0")
        what = f"drawer {sign * cents} {folded(holder)}"
        _, reply = pay_once(
            data, what, lambda cents: requests.FillDrawer(holder, sign * cents), lambda: cents, approval
        )
    return voice_of(reply).money(cents)


@drawer.command("close")
def close_drawer(amount: Amount, staff: Staff, pin: Pin, holder: Holder = "", data: Data = DATA) -> None:
    """Close your drawer with what you counted in it. A supervisor may name another's."""
    with plain_errors():
        reply = call(data, requests.CloseDrawer(cents_of(amount), holder), staff=staff, pin=pin)
    count = cast(DrawerCount, reply.answer)
    voice = voice_of(reply)
    for title, cents in (
        ("Float", count.float_cents),
        ("Fills", count.fills_cents),
        ("Taken", count.taken_cents),
        ("Credits", -count.credits_cents),
        ("Paid", -count.paid_cents),
        ("Expected", count.expected_cents),
        ("Counted", count.counted_cents),
    ):
        print(f"{title:10}{voice.money(cents):>18}")
    print(f"The drawer of {count.holder} {over_or_short(count.counted_cents - count.expected_cents, voice)}")


@commands.command()
def pay_tips(
    staff: Staff,
    pin: Pin,
    dealer: Annotated[str, typer.Option(help="Leave it out for tips given while nobody was signed in.")] = "",
    data: Data = DATA,
) -> None:
    """Pay all that a dealer is owed in tips, in cash."""

    def owed_cents() -> int:
        return next((cents for name, cents in _look(data).tips.items() if folded(name) == folded(dealer)), 0)

    with plain_errors():
        _, reply = pay_once(
            data,
            f"tips {folded(dealer)}",
            lambda cents: requests.PayTips(dealer, cents),
            owed_cents,
            requests.Approval(staff, pin),
        )
        print_payment(reply)


@commands.command()
def cancel_voucher(
    serial: Annotated[int, typer.Argument(min=1, max=2**50)],
    reason: Reason,
    staff: Staff,
    pin: Pin,
    page: Page = None,
    data: Data = DATA,
) -> None:
    """Make a lost voucher worthless, and issue a new one for its money."""
    with plain_errors():
        if page:
            check_writable(page)
        _, reply = pay_once(
            data,
            f"cancel {serial}",
            lambda _: requests.CancelVoucher(serial, reason),
            lambda: 0,  # only the station knows
            requests.Approval(staff, pin),
        )
        print_payment(reply)
    write_page_of_new_voucher(reply, page, "The old voucher has been cancelled")


@commands.command()
def close_day(
    staff: Staff,
    pin: Pin,
    day: Annotated[str, typer.Option(help="Such as 2026-12-31. By default, the latest that is still open.")] = "",
    data: Data = DATA,
) -> None:
    """Close a gaming day whose cut-off has passed, which fixes its report. Expired vouchers are written off."""
    with plain_errors():
        if not (day := day or next(reversed(_look(data).days_to_close), "")):
            raise SettingsError("no day of the last week has ended and is still open; name an earlier one with --day")
        with progress_bar("Counting the day"):
            call(data, requests.CloseDay(day), staff=staff, pin=pin, seconds=_CLOSING_SECONDS)
    print(f"The gaming day {day} is closed")
