"""Copying a closed month's packs to a file, so that the database can let go of them."""

import calendar
import os
import zipfile
from datetime import date
from pathlib import Path

from _livebank.progress import Progress
from dealer_station._books.days import Days
from dealer_station._books.gaming_day import gaming_day
from dealer_station._books.packing import archivable
from dealer_station._record.packs import PackRow, unpack
from dealer_station._setup.data_folder import flush
from dealer_station._storage import END, Archive, data_in_file
from table_games import SettingsError


def closed_month(archive: Archive, month: date, path: Path) -> tuple[int, int]:
    """The month's span of the journal. Raises `SettingsError` unless each of its days that has a record is closed."""
    earlier = [each for each in archive.packs.between(0, END) if Path(each.place).name == path.name]
    if earlier and not Path(earlier[0].place).exists():  # the file has been moved, so the month cannot be read
        return earlier[0].first_seq, earlier[-1].last_seq
    _, length = calendar.monthrange(month.year, month.month)
    days = [gaming_day(archive, month.replace(day=number)) for number in range(1, length + 1)]
    is_closed = Days(archive).is_closed
    if still_open := [day.date for day in days if day.last > day.after and not is_closed(str(day.date))]:
        raise SettingsError(f"the gaming day {still_open[0]} is not closed; run dealer-station close-day first")
    latest = archive.last_entry()
    if not latest or latest.seq <= days[-1].last:
        raise SettingsError(f"{month:%Y-%m} is not over")
    return days[0].after, days[-1].last


def write_archive(archive: Archive, packs: list[PackRow], path: Path, progress: Progress) -> None:
    """Leave a file with all of these packs, on the disk. One that is there already keeps what it has."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    members = _members_of(path)
    if members >= {str(each.first_seq) for each in packs}:
        return
    unfinished = path.with_suffix(".unfinished")
    try:
        with (
            open(unfinished, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
            zipfile.ZipFile(file, "w") as written,
        ):
            for name in members:
                written.writestr(name, data_in_file(str(path), int(name)))
            for done, each in enumerate(packs, 1):
                if str(each.first_seq) not in members:
                    data = (
                        data_in_file(each.place, each.first_seq) if each.place else archive.packs.with_data(each).data
                    )
                    unpack(each, data)
                    written.writestr(str(each.first_seq), data)
                progress(done, len(packs))
        flush(unfinished)
        unfinished.replace(path)
        flush(path.parent)
    finally:
        unfinished.unlink(missing_ok=True)


def still_in_database(archive: Archive, after: int, last: int, path: Path) -> list[PackRow]:
    """The span's packs that the station has yet to mark as being in the file."""
    return [each for each in archivable(archive, after, last) if each.place != str(path)]


def _members_of(path: Path) -> set[str]:
    if not path.exists():
        return set()
    try:
        with zipfile.ZipFile(path) as found:
            if all(name.isdecimal() for name in found.namelist()):
                return set(found.namelist())
    except zipfile.BadZipFile:
        pass
    raise SettingsError(f"{path}: is there already, and is no archive; name another folder")
