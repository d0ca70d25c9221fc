"""What the commands share: their options, and a call to the running station."""

import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from _livebank.settings import wrong
from _livebank.wording import Voice
from dealer_station._setup.data_folder import DataFolder
from protocol import Link, requests
from protocol.replies import Reply
from table_games import parse_money

if TYPE_CHECKING:
    from dealer_station._storage import PostgresUrl

DATA = Path("livebank-data")
ANSWER_SECONDS = 5.0

Data = Annotated[Path, typer.Option(envvar="LIVEBANK_DATA", help="The station's data folder.")]
DatabaseUrl = Annotated[
    str,
    typer.Option(
        metavar="URL",
        envvar="LIVEBANK_DATABASE",
        help="An empty PostgreSQL database to keep the record in. Give a URL with a password by the variable.",
    ),
]
TableFiles = Annotated[
    list[Path] | None, typer.Argument(help="One for each table; else the data folder's table*.toml.")
]
Table = Annotated[int, typer.Option(min=1, max=99, help="The table's number.")]
Seat = Annotated[int, typer.Option(min=1, max=requests.MAX_SEAT, help="The seat's number.")]
Amount = Annotated[str, typer.Argument(help="Such as 100.00.")]
Staff = Annotated[str, typer.Option(prompt="Your name", help="Who is doing this.")]
Reason = Annotated[str, typer.Option(prompt=True, help="Why; it goes into the record.")]


def _ask_for_pin() -> str:
    try:
        return str(typer.prompt("PIN", hide_input=True))
    except typer.Abort:
        if not sys.stdin.isatty():
            print("there is no terminal to ask for the PIN on; give --pin, or set LIVEBANK_PIN", file=sys.stderr)
        raise


Pin = Annotated[
    str,
    typer.Option(
        default_factory=_ask_for_pin, show_default=False, envvar="LIVEBANK_PIN", help="Asked for, if not given."
    ),
]
NewPin = Annotated[str, typer.Option(prompt="PIN", hide_input=True, confirmation_prompt=True, help="4 to 12 digits.")]
Second = Annotated[str, typer.Option(help="Another cashier or supervisor, for an amount that needs a second person.")]
SecondPin = Annotated[str, typer.Option(envvar="LIVEBANK_SECOND_PIN", help="Theirs. Asked for, if not given.")]


def second_approval(name: str, pin: str) -> requests.Approval | None:
    if not name:
        return None
    return requests.Approval(name, pin or str(typer.prompt(f"PIN of {name}", hide_input=True)))


def start_logging() -> None:
    """For a command that runs until it is stopped."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("dealer_station").setLevel(logging.INFO)


def url_of(typed: str) -> "PostgresUrl | None":
    from dealer_station._storage import PostgresUrl

    return PostgresUrl.parse(typed, "--database") if typed else None


def cents_of(amount: str) -> int:
    try:
        return parse_money(amount)
    except ValueError as error:
        raise wrong("the amount", amount, str(error)) from None


def call(
    data: Path, body: requests.Body, table: int = 0, staff: str | None = None, pin: str = "", seconds: float = 0
) -> Reply:
    """Send one request to the running station. Raises `Refused`, or `SettingsError` if none is running."""
    approval = None if staff is None else requests.Approval(staff, pin)
    with Link(DataFolder(data).running_station(), subscribe=False) as link:
        return link.call(body, table=str(table or ""), approval=approval, seconds=seconds or ANSWER_SECONDS)


def voice_of(reply: Reply) -> Voice:
    """English, in the currency of the station that replied."""
    return Voice(currency=reply.currency)
