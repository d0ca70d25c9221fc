"""Commands for a table's camera and its footage."""

import logging
from typing import Annotated

import typer

from _livebank.command_line import plain_errors
from dealer_station._setup.data_folder import DataFolder
from protocol import requests
from table_games import SettingsError

from .options import DATA, Data, Pin, Reason, Staff, Table, TableFiles, call, start_logging

commands = typer.Typer()
log = logging.getLogger(__name__)

Round = Annotated[int, typer.Option("--round", min=1, max=2**50, help="Its number.")]


@commands.command()
def camera(table_files: TableFiles = None, table: Table = 1, data: Data = DATA) -> None:
    """Send and record a table's live video until Ctrl-C. Run it on the station's machine, one for each table."""
    from dealer_station._camera.door import run_camera
    from dealer_station._setup.last_good import load_to_run

    start_logging()
    with plain_errors():
        folder = DataFolder(data)
        configs = {config.id: config for config in load_to_run(folder, table_files or folder.table_files())}
        if not (config := configs.get(str(table))):
            raise SettingsError(f"there is no table {table}; the table files have {', '.join(configs)}")
        if config.mistake:
            log.warning("The camera runs as the table last did. The table file was not applied: %s", config.mistake)
        run_camera(folder, config)


@commands.command()
def hold_footage(round_: Round, reason: Reason, staff: Staff, pin: Pin, table: Table = 1, data: Data = DATA) -> None:
    """Keep a round's footage until it is released. Needs a supervisor."""
    with plain_errors():
        call(data, requests.HoldFootage(round_, reason), table, staff, pin)
    print(f"Whatever footage there is of round {round_} is held; recall --clip shows if it is whole")


@commands.command()
def release_footage(round_: Round, reason: Reason, staff: Staff, pin: Pin, table: Table = 1, data: Data = DATA) -> None:
    """Let a round's held footage be deleted in its turn. Needs a supervisor."""
    with plain_errors():
        call(data, requests.ReleaseFootage(round_, reason), table, staff, pin)
    print(f"The footage of round {round_} is no longer held")
