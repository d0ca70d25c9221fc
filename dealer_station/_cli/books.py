"""Commands that read the record. They work whether or not the station is running."""

import json as jsonlib
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from _livebank.command_line import Json, plain_errors
from _livebank.progress import Progress, progress_bar
from _livebank.settings import wrong
from _livebank.wording import printable
from dealer_station._setup.data_folder import DataFolder
from protocol import requests
from table_games import SettingsError

from .options import DATA, Data, DatabaseUrl, url_of

commands = typer.Typer()

Day = Annotated[str, typer.Option(help="The date on which the gaming day began; else the latest day.")]
From = Annotated[str, typer.Option("--from", help="The first gaming day of a range.")]
To = Annotated[str, typer.Option(help="Its last, which is included.")]


def _warn(warning: str) -> None:
    print(warning, file=sys.stderr)


def _date(option: str, typed: str) -> date | None:
    try:
        day = date.fromisoformat(typed.strip()) if typed else None
    except ValueError:
        day = date.min
    if day and not 1970 < day.year < 3000:
        raise wrong(option, typed, "write a date such as 2026-03-01")
    return day


def _range(day: str, from_: str, to: str) -> tuple[date, date] | None:
    """The first day and the last, if a range was asked for."""
    first = _date("--from", from_)
    last = _date("--to", to)
    if not first and not last:
        return None
    if day or not first or not last:
        raise SettingsError("give --day for one day, or both --from and --to for a range")
    if last < first:
        raise wrong("--to", to, f"it must not be before --from, which is {first}")
    return first, last


def _require_one_format(json: bool, csv: bool) -> None:
    if json and csv:
        raise SettingsError("give --json or --csv, not both")


@commands.command()
def report(
    data: Data = DATA,
    day: Day = "",
    from_: From = "",
    to: To = "",
    json: Json = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, one figure a row.")] = False,
    page: Annotated[Path | None, typer.Option(help="Also write it here, as HTML to print, with charts.")] = None,
) -> None:
    """The figures of a gaming day, or of a range of them."""
    from dealer_station._books.checked import open_books
    from dealer_station._books.report import day_report, range_report

    with plain_errors():
        _require_one_format(json, csv)
        days = _range(day, from_, to)
        with open_books(DataFolder(data), _warn) as archive, progress_bar("Counting") as progress:
            made = (
                range_report(archive, *days, progress) if days else day_report(archive, _date("--day", day), progress)
            )
        figures = made.as_document()
        if page:
            from dealer_station._books.report_page import report_as_html

            page.write_text(report_as_html(figures), encoding="utf-8")
    if json:
        print(jsonlib.dumps(figures))
    elif csv:
        from dealer_station._books.spreadsheets import report_as_csv

        sys.stdout.write(report_as_csv(figures))
    else:
        from dealer_station._books.report_text import print_report

        print_report(figures)


@commands.command()
def events(
    data: Data = DATA,
    day: Day = "",
    from_: From = "",
    to: To = "",
    json: Json = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, with a column for each fact.")] = False,
) -> None:
    """The significant events of a gaming day, or of a range of them."""
    from dealer_station._books.checked import open_books
    from dealer_station._books.events import significant_events
    from dealer_station._books.spreadsheets import write_events

    with plain_errors():
        _require_one_format(json, csv)
        first, last = _range(day, from_, to) or (_date("--day", day), None)
        with open_books(DataFolder(data), _warn) as archive:
            found = significant_events(archive, first, last)
            if csv:
                write_events(found, sys.stdout)
                return
            for event in found:
                by = f" ({event.staff})" if event.staff else ""
                line = f"{event.time}  table {event.table}  {event.event}{by}"
                print(jsonlib.dumps(asdict(event)) if json else printable(line))


@commands.command()
def recall(
    round_: Annotated[int, typer.Option("--round", min=0, max=2**50, help="Its number.")] = 0,
    seat: Annotated[
        int, typer.Option(min=0, max=requests.MAX_SEAT, help="Only this seat; alone, its latest round.")
    ] = 0,
    at: Annotated[str, typer.Option(help='The round in play at a time, such as "21:40" or "2026-03-01 21:40".')] = "",
    table: Annotated[
        int | None, typer.Option(min=1, max=99, help="The table's number; else 1, or for --seat wherever it played.")
    ] = None,
    page: Annotated[Path | None, typer.Option(help="Also write it here, as HTML to print.")] = None,
    clip: Annotated[Path | None, typer.Option(help="Also write its footage here, as MP4.")] = None,
    data: Data = DATA,
) -> None:
    """Show a round step by step. With no option, the last one that ended. Exit 1 if a clip is not whole and checked."""
    from dealer_station._books.checked import open_books
    from dealer_station._books.pages import round_as_text
    from dealer_station._books.recall import recall
    from dealer_station._books.round_search import table_of_seat

    with plain_errors(), open_books(DataFolder(data), _warn) as archive:
        request = requests.Recall(round_, seat, at)
        now_ms = int(time.time() * 1000)
        is_search = seat and not round_ and not table
        table_id = table_of_seat(archive, request, now_ms) if is_search else str(table or 1)
        record = recall(archive, table_id, request, now_ms)
    print(round_as_text(record))
    if page or clip:
        from .round_files import write_round_files

        with plain_errors():
            is_in_order = write_round_files(DataFolder(data), table_id, record, page, clip)
        raise typer.Exit(0 if is_in_order else 1)


@contextmanager
def verifying() -> Iterator[Progress]:
    """Gives what shows an audit's progress, and exits with 1 at a bad record."""
    from dealer_station._books.verify import BadRecord
    from dealer_station._storage import Unreadable

    try:
        with progress_bar("Verifying") as progress:
            yield progress
    except (BadRecord, Unreadable) as bad:
        print(f"BAD: {bad}")
        raise typer.Exit(1) from None


@commands.command()
def verify(
    data: Data = DATA,
    nightly: Annotated[
        bool, typer.Option("--nightly", help="Check only what is new since the last --nightly, and leave a checkpoint.")
    ] = False,
    report: Annotated[
        Path | None, typer.Option(help="A closed day's report, kept elsewhere, which the record must still lead to.")
    ] = None,
) -> None:
    """Check the hash chain, replay every round and balance the ledger. Exit 1 at the first bad record."""
    from dealer_station._upkeep.auditing import audit, audit_what_is_new, check_against_report

    folder = DataFolder(data)
    with plain_errors(), verifying() as progress:
        reported = check_against_report(folder, report) if report else 0
        after, found = audit_what_is_new(folder, progress, _warn) if nightly else (0, audit(folder, progress))
    records = f"{found.records - after} records" + (f" since the checkpoint at record {after}" if after else "")
    print(f"OK: {records}, {found.rounds} rounds replayed, ledger balanced. Chain head {found.head}")
    if report:
        print(f"OK: record {reported} is as {report} has it")


@commands.command()
def backup(
    to: Annotated[Path, typer.Argument(help="A new folder; or with --nightly, an earlier backup.")],
    data: Data = DATA,
    nightly: Annotated[
        bool, typer.Option("--nightly", help="Copy and verify only what is new since that one.")
    ] = False,
) -> None:
    """Copy the database, keys and table files while play goes on, and verify the copy."""
    from dealer_station._upkeep.backup import copy_station, refresh_copy

    copy = refresh_copy if nightly and DataFolder(to).sqlite_file.exists() else copy_station
    with plain_errors(), progress_bar("Copying"):
        copy(DataFolder(data), DataFolder(to))
    verify(to, nightly)


@commands.command()
def restore(backup_folder: Path, data: Data = DATA, database: DatabaseUrl = "") -> None:
    """Make a new data folder from a backup, and verify it."""
    from dealer_station._upkeep.moving import move_record

    with plain_errors():
        if (url := url_of(database)) and url.exists():
            raise SettingsError(f"{url}: holds a record already; name an empty database")
        backup(data, backup_folder)
        if url:
            with verifying() as progress:
                move_record(DataFolder(data), url, progress, keep_file=False)
            print(f"OK: the record is in {url}, and is verified there too")
