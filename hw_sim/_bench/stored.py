"""What grows with the seats of a round, and with the rounds on disk."""

import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

from dealer_station._harness_door import END, Clock, DataFolder, last_rounds, open_archive, open_station, recall
from protocol import requests

from .in_process import CONFIGS, RoundPlayer, round_player
from .rows import Figures, seconds_of

_ROUNDS_A_COMMIT = 200
_SECONDS_A_ROUND = 30
_TRIES = 15
_EARLY_ROUND = 5


@contextmanager
def _new_folder() -> Iterator[DataFolder]:
    with tempfile.TemporaryDirectory() as path:
        yield DataFolder(Path(path))


def settlement(sizes: tuple[int, ...], rounds: int) -> Figures:
    figures: Figures = {}
    for seats in sizes:
        with _new_folder() as folder:
            with round_player(folder, seats) as player:
                player.play_round()
                before = _bytes_in(folder)
                seconds = median(player.play_round() for _ in range(rounds))
            grown = _bytes_in(folder) - before
        figures[f"{seats}_seats_ms"] = 1000 * seconds
        figures[f"{seats}_seats_us_a_seat"] = 1e6 * seconds / seats
        figures[f"{seats}_seats_bytes_a_seat_and_round"] = grown / seats / rounds
    return figures


def _bytes_in(folder: DataFolder) -> int:
    with closing(sqlite3.connect(f"{folder.sqlite_file.as_uri()}?mode=ro", uri=True)) as database:
        return int(
            database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )


def restart_and_recall(few: int, many: int) -> Figures:
    """The two databases are timed turn about."""
    with _new_folder() as small, _new_folder() as large:
        tasks: dict[str, Callable[[], object]] = {}
        for folder, rounds in ((small, few), (large, many)):
            fill(folder, rounds)
            tasks |= {f"{name}_ms_at_{rounds}": task for name, task in _tasks(folder).items()}
        samples = [{name: seconds_of(task) for name, task in sorted(tasks.items())} for _ in range(_TRIES)]
    return {name: 1000 * median(sample[name] for sample in samples) for name in samples[0]}


def fill(folder: DataFolder, rounds: int) -> None:
    """The rounds are dated at a table's real pace, since a restart reads all of the last quarter of an hour."""
    with open_station(CONFIGS, folder) as station:
        seconds = time.monotonic()
        lead = time.time() - seconds
        station.clock = Clock(lambda: seconds, lambda: seconds + lead)
        player = RoundPlayer(station, folder.own_keys("owner").public, 1)
        for number in range(1, rounds + 1):
            seconds += _SECONDS_A_ROUND
            player.play_round(durable=False)
            if number % _ROUNDS_A_COMMIT == 0 or number == rounds:
                player.commit()


def _tasks(folder: DataFolder) -> dict[str, Callable[[], object]]:
    """Both an early round and the latest are recalled."""
    with open_archive(folder.database) as archive:
        played = next(islice(archive.seat_rounds(0, END), _EARLY_ROUND, None))
        [ending] = archive.entries(played.journal_seq - 1, played.journal_seq)
        latest = archive.last_entry() or ending
    early = f"{CONFIGS[0].setup.day.local(ending.at_ms):%Y-%m-%d %H:%M:%S}"

    def restart() -> None:
        with open_station(CONFIGS, folder):
            pass

    def recalled(request: requests.Recall) -> None:
        with open_archive(folder.database) as archive:
            recall(archive, "1", request, latest.at_ms)

    def players_last_rounds() -> None:
        with open_archive(folder.database) as archive:
            last_rounds(archive, 1, 0, last.seq if (last := archive.last_entry()) else 0)

    return {
        "restart": restart,
        "recall_by_round": partial(recalled, requests.Recall(round=_EARLY_ROUND)),
        "recall_by_seat_and_time": partial(recalled, requests.Recall(seat=1, time=early)),
        "recall_by_seat": partial(recalled, requests.Recall(seat=1)),
        "players_last_rounds": players_last_rounds,
    }
