"""What a cashier's commands share: a look at the seats, and printing what is to be paid."""

import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from _livebank.media.voucher_page import grouped, voucher_svg
from _livebank.private_files import write_private
from _livebank.wording import Voice
from protocol import requests
from protocol.replies import ConsoleView, Paid, Reply, SeatRow, Voucher
from table_games import SettingsError

from .options import call, voice_of
from .pay_once import MONEY_MAY_HAVE_MOVED

Page = Annotated[Path | None, typer.Option(help="Also write the voucher here, as SVG to print.")]


def look(data: Path, table: int = 0) -> ConsoleView:
    return cast(ConsoleView, call(data, requests.Look(), table).answer)


def seat_row(data: Path, seat: int) -> SeatRow:
    if not (row := next((row for row in look(data).seats if row.seat == seat), None)):
        raise SettingsError(f"no terminal is enrolled for seat {seat}")
    return row


def print_payment(reply: Reply) -> None:
    answer = reply.answer
    voice = voice_of(reply)
    if isinstance(answer, Paid):
        print(f"Pay {voice.money(answer.cents)}")
    elif isinstance(answer, Voucher):
        print(f"Voucher {grouped(answer.number)} for {voice.money(answer.cents)}, serial {answer.serial}")
        if answer.expires:
            print(f"It is good until the end of {answer.expires}")


def write_page(reply: Reply, page: Path | None, *, is_duplicate: bool = False) -> None:
    if page and isinstance(reply.answer, Voucher):
        write_private(page, voucher_svg(reply.answer, voice_of(reply), is_duplicate=is_duplicate))


def write_page_of_new_voucher(reply: Reply, page: Path | None, what_was_done: str) -> None:
    """The money has moved, so a page that cannot be written must not end the command as a refusal does."""
    try:
        write_page(reply, page)
    except OSError as error:
        print(
            f"{page}: {error.strerror}. {what_was_done}, and the voucher is good. "
            "For its page, a supervisor can run dealer-station reprint with its serial.",
            file=sys.stderr,
        )
        raise typer.Exit(MONEY_MAY_HAVE_MOVED) from None


def over_or_short(over_cents: int, voice: Voice) -> str:
    if not over_cents:
        return "balances"
    return f"is {voice.money(abs(over_cents))} {'over' if over_cents > 0 else 'short'}"
