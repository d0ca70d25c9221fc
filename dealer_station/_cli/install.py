"""Commands that set a station up and run it."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import plain_errors, require_display
from dealer_station._setup.data_folder import DataFolder
from protocol._client import KeyFile
from table_games._games import DEFAULT_GAME

from .options import DATA, Data, DatabaseUrl, NewPin, TableFiles, start_logging, url_of

_OBJECTS_A_COLLECTION = 20_000

commands = typer.Typer()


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

    # Every table waits while the garbage collector runs. So it leaves the modules out, and runs less often than once a
    # batch of requests, whose objects are freed without it.
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    start_logging()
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
            windowed = False
            geometry = ""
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
