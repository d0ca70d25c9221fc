"""`dealer-station`: run a station, open its console, and admit terminals and supervisors."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from protocol import Credentials, KeyPair, Link, requests
from protocol.replies import ConsoleView, Reply
from table_games import Reason, Refused, SettingsError, parse_money, show_money
from table_games.command_line import new_app, plain_errors, require_display
from table_games.settings import wrong

from .data_folder import DataFolder

app = new_app("Run a live-dealer table, and its console.")

Data = Annotated[Path, typer.Option(help="The station's data folder.")]
Seat = Annotated[int, typer.Option(min=1, max=requests.MAX_SEAT, help="The seat's number.")]
OptionalSeat = Annotated[int | None, typer.Option(min=1, max=requests.MAX_SEAT, help="The terminal's seat.")]
_DATA = Path("livebank-data")


@app.command()
def serve(table_file: Annotated[Path, typer.Argument(help="The table file, in TOML.")], data: Data = _DATA) -> None:
    """Run the table until Ctrl-C. Exit status 3 means that play had to stop."""
    from .server import Halted, serve
    from .table_file import load_table

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("dealer_station").setLevel(logging.INFO)
    with plain_errors():
        config = load_table(table_file)
        try:
            serve([config], DataFolder(data))
        except Halted as halted:
            print(halted, file=sys.stderr)
            raise typer.Exit(3) from None


@app.command()
def console(
    data: Data = _DATA,
    key: Annotated[Path | None, typer.Option(help="A console's key file, in place of the data folder's.")] = None,
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")] = False,
) -> None:
    """Open the dealer's console."""
    with plain_errors():
        credentials = Credentials.load(key) if key else DataFolder(data).credentials("console")
        require_display()
        from .console.app import run

        raise typer.Exit(run(credentials, fullscreen))


@app.command()
def enrol(
    out: Annotated[Path, typer.Option(help="The key file to write.")],
    seat: OptionalSeat = None,
    console: Annotated[bool, typer.Option("--console", help="Enrol a console, not a terminal.")] = False,
    host: Annotated[str, typer.Option(help="The station's address, as that machine reaches it.")] = "",
    data: Data = _DATA,
) -> None:
    """Admit a terminal or another console, and write its key file."""
    with plain_errors():
        if console == bool(seat):
            raise SettingsError("give either --seat N or --console")
        if out.exists() or not out.parent.is_dir():
            raise SettingsError(f"{out}: name a new file in a folder that exists")
        credentials = replace(DataFolder(data).credentials("owner"), keys=KeyPair.generate())
        if host:
            credentials = replace(
                credentials,
                requests_address=f"tcp://{host}:{credentials.requests_address.rpartition(':')[2]}",
                broadcast_address=f"tcp://{host}:{credentials.broadcast_address.rpartition(':')[2]}",
            )
        _call(data, requests.Enrol(credentials.keys.public, seat))
        credentials.save(out)
        print(f"Enrolled {f'seat {seat}' if seat else 'a console'}. Its key file is {out}")


@app.command()
def revoke(
    seat: OptionalSeat = None,
    key: Annotated[Path | None, typer.Option(help="The key file, in place of a seat.")] = None,
    data: Data = _DATA,
) -> None:
    """Shut a terminal or console out. A seat keeps its credit for the next terminal enrolled there."""
    with plain_errors():
        if bool(key) == bool(seat):
            raise SettingsError("give either --seat N or --key FILE")
        _call(data, requests.Revoke(Credentials.load(key).keys.public if key else "", seat))
        print("Revoked")


@app.command()
def add_supervisor(
    name: str,
    pin: Annotated[str, typer.Option(prompt="PIN", hide_input=True, confirmation_prompt=True, help="4 to 12 digits.")],
    data: Data = _DATA,
) -> None:
    """Add a supervisor, or give one a new PIN."""
    with plain_errors():
        _call(data, requests.AddSupervisor(name, pin))
        print(f"{name} is a supervisor")


@app.command()
def buy_in(amount: Annotated[str, typer.Argument(help="Such as 100.00.")], seat: Seat, data: Data = _DATA) -> None:
    """Add cash to a seat's credit."""
    with plain_errors():
        try:
            cents = parse_money(amount)
        except ValueError as error:
            raise wrong("the amount", amount, str(error)) from None
        _call(data, requests.BuyIn(seat, cents))
        print(f"Seat {seat} bought in for {show_money(cents)}")


@app.command()
def cash_out(seat: Seat, data: Data = _DATA) -> None:
    """Pay out a seat's whole credit."""
    with plain_errors():
        view = _call(data, requests.Look()).answer
        rows = view.seats if isinstance(view, ConsoleView) else []
        cents = next((row.credit_cents for row in rows if row.seat == seat), None)
        if cents is None:
            raise Refused(Reason.UNKNOWN, f"No terminal is enrolled for seat {seat}")
        _call(data, requests.CashOut(seat, cents))
        print(f"Pay seat {seat} {show_money(cents)}")


def _call(data: Path, body: requests.Body) -> Reply:
    with Link(DataFolder(data).credentials("owner"), subscribe=False) as link:
        return link.call(body, seconds=5)
