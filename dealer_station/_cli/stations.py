"""Commands for a floor on PostgreSQL, and its standby."""

import time
from pathlib import Path
from typing import Annotated, cast

import typer

from _livebank.command_line import plain_errors
from dealer_station._setup.data_folder import DataFolder
from protocol import requests
from protocol.replies import ConsoleView, Stations
from table_games import SettingsError

from .options import DATA, Data, DatabaseUrl, Pin, Staff, call, url_of

commands = typer.Typer()

_LOOK_SECONDS = 0.2


@commands.command()
def move(
    database: DatabaseUrl = "",
    sqlite: Annotated[bool, typer.Option("--sqlite", help="Move it back into the data folder.")] = False,
    data: Data = DATA,
) -> None:
    """Move the record to PostgreSQL or back, and verify the copy. Stop every station first."""
    from dealer_station._upkeep.moving import move_record

    from .books import verifying

    with plain_errors():
        if not sqlite and not database:
            raise SettingsError("give --database with an empty PostgreSQL database's URL, or --sqlite")
        folder = DataFolder(data)
        with verifying() as progress:
            found, old = move_record(folder, None if sqlite else url_of(database), progress)
        print(f"OK: {found.records} records moved to {folder.database}, and verified. Chain head {found.head}")
        print(f"No station will use {old} again; remove it once you have a backup")


@commands.command()
def standby(
    host: Annotated[str, typer.Option(help="The standby machine's address, as terminals reach it.")],
    out: Annotated[Path, typer.Option(help="A new folder, to be that machine's data folder.")],
    this_host: Annotated[str, typer.Option(help="This machine's, unless the table file has it.")] = "",
    data: Data = DATA,
) -> None:
    """Prepare a second machine's keys, table files and database address."""
    from dealer_station._upkeep.standby import prepare_standby

    with plain_errors():
        prepare_standby(DataFolder(data), out, host, this_host)
    print(f"Wrote {out}, which holds secrets. Move it to {host}, and there run: dealer-station serve --data {out.name}")


@commands.command()
def hand_over(staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """Have the standby take the lead between rounds, and wait until it has."""
    with plain_errors():
        run = call(data, requests.HandOver(), staff=staff, pin=pin).run
        print("Waiting for the rounds in play to end", flush=True)
        while True:
            reply = call(data, requests.Look())
            stations = cast(Stations, cast(ConsoleView, reply.answer).stations)
            if reply.run != run:
                print(f"{stations.leader} leads")
                return
            if not stations.handing_over:
                raise SettingsError(f"{stations.leader} still leads; dealer-station events says why")
            time.sleep(_LOOK_SECONDS)
