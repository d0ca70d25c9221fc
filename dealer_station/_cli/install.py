"""Commands that set a station up and run it."""

import gc
import logging
import re
import sys
from pathlib import Path
from typing import Annotated, cast, get_args

import typer

from _livebank.command_line import plain_errors, require_display
from _livebank.settings import one_of, wrong
from dealer_station._setup.data_folder import DataFolder
from protocol import Credentials, KeyPair, requests
from protocol._client import KeyFile, new_pairing_code
from table_games import Refused, SettingsError
from table_games._games import DEFAULT_GAME

from .options import DATA, Data, DatabaseUrl, Pin, Seat, Staff, call, url_of

_OBJECTS_A_COLLECTION = 20_000

commands = typer.Typer()

TableFiles = Annotated[
    list[Path] | None, typer.Argument(help="One for each table; else the data folder's table*.toml.")
]
NewPin = Annotated[str, typer.Option(prompt="PIN", hide_input=True, confirmation_prompt=True, help="4 to 12 digits.")]
Host = Annotated[str, typer.Option(help="The station's address, as the terminals' machines reach it.")]


@commands.command()
def init(
    supervisor: Annotated[str, typer.Option(prompt="First supervisor's name")],
    pin: NewPin,
    game: Annotated[str, typer.Option(help="A name from table-games list.")] = DEFAULT_GAME,
    port: Annotated[str, typer.Option(help="The card reader's serial port.")] = "/dev/ttyUSB0",
    protocol: Annotated[str, typer.Option(help="The reader's protocol; else one that can read the game.")] = "",
    data: Data = DATA,
    database: DatabaseUrl = "",
) -> None:
    """Write a commented table file, the keys and the first supervisor."""
    from dealer_station._upkeep.first_run import init

    with plain_errors():
        table_file = init(DataFolder(data), game, port, supervisor, pin, protocol, url_of(database))
    print(f"Wrote {table_file}. Look it over, then run: dealer-station serve --data {data}")


@commands.command()
def serve(table_files: TableFiles = None, data: Data = DATA) -> None:
    """Run the tables, or stand by, until Ctrl-C. Exit 3 if play had to stop, and 4 if a port or lock is busy."""
    from dealer_station._server.serve import Halted, serve
    from dealer_station._setup.last_good import load_to_run
    from dealer_station._storage import Busy

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("dealer_station").setLevel(logging.INFO)
    # Every table waits while the garbage collector runs. So it leaves the modules out, and runs less often than once a
    # batch of requests, whose objects are freed without it.
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    with plain_errors():
        try:
            folder = DataFolder(data)
            serve(lambda: load_to_run(folder, table_files or folder.table_files()), folder)
        except Halted as halted:
            print(halted, file=sys.stderr)
            raise typer.Exit(3) from None
        except Busy as busy:
            print(busy, file=sys.stderr)
            raise typer.Exit(4) from None


@commands.command()
def console(
    data: Data = DATA,
    table: Annotated[int, typer.Option(min=0, max=99, help="The table's number; else the station's first.")] = 0,
    key: Annotated[Path | None, typer.Option(help="A console's key file, on a machine with no data folder.")] = None,
    fullscreen: Annotated[bool, typer.Option("--fullscreen", help="Fill the screen, which is the default.")] = False,
    windowed: Annotated[bool, typer.Option("--windowed", help="Open in a window.")] = False,
    geometry: Annotated[str, typer.Option(metavar="WxH+X+Y", help="Open in a window of this size and place.")] = "",
    cashier: Annotated[bool, typer.Option("--cashier", help="Open a cashier's console, which shows no table.")] = False,
) -> None:
    """Open a table's console, or a cashier's."""
    with plain_errors():
        credentials = KeyFile.open(key) if key else DataFolder(data).credentials("console")
        require_display()
        from dealer_station._console.app import run

        if fullscreen:
            raise typer.Exit(run(credentials, str(table or ""), cashier=cashier))
        raise typer.Exit(run(credentials, str(table or ""), windowed=windowed, geometry=geometry, cashier=cashier))


@commands.command()
def doctor(
    table_files: TableFiles = None,
    data: Data = DATA,
    still: Annotated[Path | None, typer.Option(help="Save the camera's picture here, as .png or .jpg.")] = None,
) -> None:
    """Check the table files, house edges, disk, keys, clock, readers, cameras and ports. Exit 1 if any fails."""
    from dealer_station._setup.table_file import load_tables
    from dealer_station._upkeep.doctor import examine

    with plain_errors():
        findings = list(examine(DataFolder(data), load_tables(table_files or DataFolder(data).table_files()), still))
    for good, text in findings:
        print("ok  " if good else "FAIL", text)
    raise typer.Exit(0 if all(good for good, _ in findings) else 1)


@commands.command()
def address(out: Annotated[Path, typer.Option(help="The file to write.")], host: Host = "", data: Data = DATA) -> None:
    """Write the file that tells a terminal where to pair. It holds no secret."""
    with plain_errors():
        DataFolder(data).credentials("owner").at_host(host).save(out)
        out.chmod(0o644)


@commands.command()
def pair(seat: Seat, staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """Issue a code that pairs one terminal with a seat, in place of any that it has."""
    with plain_errors():
        code = new_pairing_code()
        call(data, requests.Enrol(KeyPair.from_code(code).public, seat, pairing=True), staff=staff, pin=pin)
    print(f"Enter {code} on the terminal for seat {seat}, within {requests.PAIRING_MINUTES} minutes")


@commands.command()
def enrol(
    out: Annotated[Path, typer.Option(help="The folder for the key files.")],
    seats: Annotated[str, typer.Option(help="Such as 7, or 1-40, or 1-8,12.")] = "",
    console: Annotated[str, typer.Option(metavar="NAME", help="Enrol a console, as NAME.key.")] = "",
    display: Annotated[str, typer.Option(metavar="NAME", help="Enrol a big screen, as NAME.key.")] = "",
    host: Host = "",
    data: Data = DATA,
) -> None:
    """Admit terminals in a batch, a console or a display, and write a key file for each."""
    with plain_errors():
        if sum(map(bool, (seats, console, display))) != 1:
            raise SettingsError("give one of --seats, --console and --display")
        files: dict[Path, int | None] = {out / f"seat-{seat}.key": seat for seat in _seats(seats)} if seats else {}
        files = files or {out / f"{console or display}.key": None}
        for path in filter(Path.exists, files):
            raise SettingsError(f"{path}: is already there")
        address = DataFolder(data).credentials("owner").at_host(host)
        out.mkdir(parents=True, exist_ok=True)
        for path, seat in files.items():
            keys = KeyPair.generate()
            # The file comes first: a seat must not be given to a key that could not be kept.
            address.with_keys(keys).save(path)
            try:
                call(data, requests.Enrol(keys.public, seat, display=bool(display)))
            except (Refused, SettingsError):
                path.unlink()
                raise
            print(path)


def _seats(typed: str) -> list[int]:
    seats: set[int] = set()
    for part in "".join(typed.split()).split(","):
        match = re.fullmatch(r"([1-9][0-9]{0,4})(?:[-–]([1-9][0-9]{0,4}))?", part)
        if not match or not int(match[1]) <= int(match[2] or match[1]) <= requests.MAX_SEAT:
            raise wrong("--seats", typed, f"use numbers from 1 to {requests.MAX_SEAT}, as in 7 or 1-40 or 1-8,12")
        seats.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return sorted(seats)


@commands.command()
def identify(seat: Seat, data: Data = DATA) -> None:
    """Make a terminal show its seat number."""
    with plain_errors():
        call(data, requests.Identify(seat))


@commands.command()
def revoke(
    seat: Annotated[int | None, typer.Option(min=1, max=requests.MAX_SEAT, help="The terminal's seat.")] = None,
    key: Annotated[Path | None, typer.Option(help="The key file, in place of a seat.")] = None,
    data: Data = DATA,
) -> None:
    """Shut a terminal or console out. A seat keeps its credit for its next terminal."""
    with plain_errors():
        if bool(key) == bool(seat):
            raise SettingsError("give either --seat or --key")
        call(data, requests.Revoke(Credentials.load(key).keys.public if key else "", seat))
    print("Revoked")


@commands.command()
def add_staff(
    name: str, role: Annotated[str, typer.Option(help="dealer, cashier or supervisor.")], pin: NewPin, data: Data = DATA
) -> None:
    """Add a member of staff, or change their role and PIN."""
    with plain_errors():
        role = one_of(role, get_args(requests.StaffRole), "--role")
        call(data, requests.AddStaff(name, cast(requests.StaffRole, role), pin))
    print(f"{name} is a {role}")


@commands.command()
def remove_staff(name: str, data: Data = DATA) -> None:
    """End a login. Their name stays in the record."""
    with plain_errors():
        call(data, requests.RemoveStaff(name))
    print(f"{name} can no longer sign in")
