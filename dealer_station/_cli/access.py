"""Commands that admit terminals, consoles and staff, and shut them out."""

import re
from pathlib import Path
from typing import Annotated, cast, get_args

import typer

from _livebank.command_line import plain_errors
from _livebank.settings import one_of, wrong
from dealer_station._setup.data_folder import DataFolder
from protocol import Credentials, KeyPair, requests
from protocol._client import new_pairing_code
from table_games import Refused, SettingsError

from .options import DATA, Data, NewPin, Pin, Seat, Staff, call

commands = typer.Typer()

Host = Annotated[str, typer.Option(help="The station's address, as the terminals' machines reach it.")]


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
