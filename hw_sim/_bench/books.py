"""What the books cost, on generated history of two sizes. Every day is as busy as every other."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from _livebank.progress import no_progress, progress_bar
from dealer_station._harness_door import (
    Clock,
    DataFolder,
    audit,
    audit_what_is_new,
    copy_station,
    day_report,
    open_archive,
    open_books,
    open_station,
    range_report,
    recall,
    refresh_copy,
)
from protocol import requests

from .in_process import CONFIGS, RoundPlayer
from .rows import Figures, seconds_of

_DAY_SECONDS = 86_400
_DAYS_IN_A_MONTH = 30
_ROUNDS_A_COMMIT = 20
_TRIES = 3
_SUPERVISOR = requests.Approval("Benchmark", "0000")


@dataclass(frozen=True)
class Floor:
    """How busy each day is."""

    seats: int
    rounds_a_day: int


class _History:
    """A station whose clock is moved on by hand. It begins at the next cut-off."""

    def __init__(self, folder: DataFolder, floor: Floor, stack: ExitStack) -> None:
        self._floor = floor
        station = stack.enter_context(open_station(CONFIGS, folder))
        setting = CONFIGS[0].setup.day
        self.today = setting.date_at(station.clock.now_ms()) + timedelta(days=1)
        self._seconds = time.monotonic()
        lead = setting.start_ms(self.today) / 1000 + 1 - self._seconds
        station.clock = Clock(lambda: self._seconds, lambda: self._seconds + lead)
        self._player = RoundPlayer(station, folder.own_keys("owner").public, floor.seats)
        self._player.command(requests.AddStaff(_SUPERVISOR.name, "supervisor", _SUPERVISOR.pin))
        self._began = self._seconds

    def play_day(self) -> None:
        rounds = self._floor.rounds_a_day
        for number in range(rounds):
            self._seconds = self._began + _DAY_SECONDS * number / rounds
            self._player.play_round(durable=False)
            if number % _ROUNDS_A_COMMIT == 0:
                self._player.commit()
        self._player.commit()
        self._player.pack()

    def close_day(self) -> None:
        self._seconds = self._began = self._began + _DAY_SECONDS
        self._player.command(requests.CloseDay(str(self.today)), _SUPERVISOR)
        self.today += timedelta(days=1)


def books(floor: Floor, *sizes_in_days: int) -> Figures:
    """One history is measured each time that it has grown to a size. Its last day is open, and all others closed."""
    figures: Figures = {"seat_rounds_a_day": floor.seats * floor.rounds_a_day}
    with _new_history(floor) as (folder, history), progress_bar("Playing") as progress:
        for days in range(1, max(sizes_in_days) + 1):
            progress(days, max(sizes_in_days))
            if days not in sizes_in_days:
                history.play_day()
                history.close_day()
                continue
            audit_what_is_new(folder, no_progress, print)  # as last night's would have
            backup = DataFolder(folder.path / "backup")
            (refresh_copy if backup.path.exists() else copy_station)(folder, backup)
            shutil.copy(folder.path / "verified.checkpoint", backup.path)
            history.play_day()
            measured = _measured(folder, history.today, min(days - 1, _DAYS_IN_A_MONTH))
            measured["nightly_backup"] = seconds_of(partial(_back_up, folder, backup))
            with open_archive(folder.database) as archive:
                seat_rounds = days * floor.seats * floor.rounds_a_day
                figures[f"bytes_a_seat_round_at_{days}_days"] = archive.size_bytes() / seat_rounds
            measured["closing_the_day"] = seconds_of(history.close_day)
            figures |= {f"{name}_s_at_{days}_days": seconds for name, seconds in measured.items()}
    return figures


def _back_up(folder: DataFolder, backup: DataFolder) -> None:
    refresh_copy(folder, backup)
    audit_what_is_new(backup, no_progress, print)


@contextmanager
def _new_history(floor: Floor) -> Iterator[tuple[DataFolder, _History]]:
    with ExitStack() as stack:
        folder = DataFolder(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        yield folder, _History(folder, floor, stack)


def _measured(folder: DataFolder, today: date, days_in_month: int) -> Figures:
    """The reports are checked against the chain, as the command's are."""
    yesterday = today - timedelta(days=1)

    def report(first: date, last: date | None = None) -> float:
        def make() -> None:
            with open_books(folder) as archive:
                (range_report(archive, first, last) if last else day_report(archive, first)).as_document()

        return median(seconds_of(make) for _ in range(_TRIES))

    def recall_early_round() -> None:
        with open_books(folder) as archive:
            recall(archive, "1", requests.Recall(round=2), 0)

    return {
        "closed_day_report": report(yesterday),
        "month_report": report(today - timedelta(days=days_in_month), yesterday),
        "open_day_report": report(today),
        "recall_of_an_early_round": median(seconds_of(recall_early_round) for _ in range(_TRIES)),
        "nightly_verify": seconds_of(lambda: audit_what_is_new(folder, no_progress, print)),
        "verify": seconds_of(lambda: audit(folder, no_progress)),
        "verify_on_one_core": seconds_of(lambda: audit(folder, no_progress, processes=1)),
    }
