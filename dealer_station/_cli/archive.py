"""The command that moves a closed month out of the database."""

import time
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import plain_errors
from _livebank.progress import progress_bar
from _livebank.settings import wrong
from dealer_station._setup.data_folder import DataFolder
from protocol import requests
from table_games import SettingsError

from .options import DATA, Data, call

commands = typer.Typer()

_LOOK_SECONDS = 0.2
_STALLED_SECONDS = 30


@commands.command()
def archive(
    month: Annotated[str, typer.Option(help="Such as 2026-03. Each of its days must be closed.")],
    to: Annotated[Path, typer.Option(help="The folder for its file, which the station must be able to read.")],
    data: Data = DATA,
) -> None:
    """Move a month's play to a file, from which it still verifies and is recalled. The station must be running."""
    from dealer_station._storage import open_archive
    from dealer_station._upkeep.archiving import closed_month, still_in_database, write_archive

    folder = DataFolder(data)
    with plain_errors():
        first_day = _month(month)
        path = to.resolve() / f"livebank-{first_day:%Y-%m}.zip"
        call(data, requests.Ping())
        with open_archive(folder.database) as stored, progress_bar("Writing") as progress:
            span = closed_month(stored, first_day, path)
            packs = still_in_database(stored, *span, path)
            if packs:
                write_archive(stored, packs, path, progress)
            is_all_packed = stored.packs.last_seq() >= span[1]
        if packs:
            call(data, requests.Archived(f"{first_day:%Y-%m}", *span, str(path)))
        left = len(packs)
        give_up_at = time.monotonic() + _STALLED_SECONDS
        with progress_bar("Moving") as progress:
            while left:
                time.sleep(_LOOK_SECONDS)
                with open_archive(folder.database) as stored:
                    now_left = len(still_in_database(stored, *span, path))
                if now_left < left:
                    give_up_at = time.monotonic() + _STALLED_SECONDS
                elif time.monotonic() > give_up_at:
                    raise SettingsError(f"the station has not taken up {path}; its log says why. Nothing is lost.")
                left = now_left
                progress(len(packs) - left, len(packs))
    records = sum(each.last_seq - each.first_seq + 1 for each in packs)
    print(
        f"Moved the play of {records:,} records to {path}. Keep a copy of it; no backup has one."
        if packs
        else "Nothing to move"
    )
    if not is_all_packed:
        print("The end of the month is too recent to move; run this again later")


def _month(typed: str) -> date:
    try:
        first_day = datetime.strptime(typed.strip(), "%Y-%m").date()
    except ValueError:
        first_day = date.min
    if not 1970 < first_day.year < 3000:
        raise wrong("--month", typed, "write a month such as 2026-03")
    return first_day
