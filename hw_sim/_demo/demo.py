"""The demo: a station, simulated shoes and dealers, bots, the consoles, and a terminal for the person."""

import math
import shlex
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from _livebank.wording import Voice
from hw_sim._harness.bank import Bank, Rig
from hw_sim._harness.folder_guard import check_may_write
from protocol import requests
from protocol._video import require_video
from table_games import SettingsError

from .dealt_table import DealtTable, advance_all
from .desktop import demo_tiles, free_desktop
from .filming import camera_section, film_the_margin, start_filming
from .players import PERSON
from .windows import PLAY_HERE, Windows

_MARKER = "TEST-DATA"
_PATIENCE_SECONDS = 20  # with --rounds, so that a demo which nobody plays still comes to its end


def run_demo(games: Sequence[str], data: Path | None, headless: bool, rounds: int | None, video: bool) -> None:
    """Deal a table of each game until a window is closed, or each has played `rounds`. Raises `SettingsError`."""
    if video:
        require_video("--video")
    if data:
        _claim_for_test_data(data)
    if not headless:
        print("Starting the station and the windows. This can take half a minute.", flush=True)
    timing = {"betting_seconds": 15, "decision_seconds": 30, "result_seconds": 5, "confirm_results": headless}
    cage = {"venue": "Livebank demo: play money"}
    keys = {"timing": timing, "hints": True, "cage": cage} | (
        {"camera": camera_section(is_kept=bool(data))} if video else {}
    )
    with ExitStack() as stack:
        bank = stack.enter_context(Bank(*({"game": game, **keys} for game in games), data=data))
        tables = []
        for rig in bank.rigs:
            _begin_afresh(bank, rig)
            tables.append(
                DealtTable(bank, rig, f"Table {rig.id}", Voice(), brisk=headless, rounds=rounds, filmed=video)
            )
        if video:
            start_filming(bank)
        windows = None if headless else Windows(bank, stack, demo_tiles(free_desktop(), len(games)))
        print(_greeting(bank, headless), flush=True)
        if video:
            film_the_margin(bank)
        if windows:
            _wait_for_the_player(bank, tables, windows, patience_seconds=_PATIENCE_SECONDS if rounds else math.inf)
        while (not windows or windows.all_open()) and (tables := advance_all(tables)):
            time.sleep(0.01 if headless else 0.05)
        if video and data:
            film_the_margin(bank)
            print(f"For a round's clip: dealer-station recall --data {shlex.quote(str(data))} --round N --clip N.mp4")


def _greeting(bank: Bank, headless: bool) -> str:
    games = f"{' and '.join(rig.game.spec.title for rig in bank.rigs)}, with play money"
    if headless:
        return f"{games}: bots only. Ctrl-C stops it."
    login = bank.supervisor
    return (
        f"{games}: you have seat {PERSON}. Close a window to stop.\n"
        f'Play in the large window, "{PLAY_HERE}". The table waits for your first bet: touch a place on the felt.\n'
        f"The dealer's console, in a small window, needs no touch. Its supervisor is {login.name}, PIN {login.pin}."
    )


def _wait_for_the_player(bank: Bank, tables: Sequence[DealtTable], windows: Windows, patience_seconds: float) -> None:
    """The dealers make ready, and no bot bets until the person has, or has had the terminal for `patience_seconds`."""
    gives_up_at = math.inf
    while windows.all_open() and time.monotonic() < gives_up_at:
        bank.wait(lambda: True)  # this keeps the bots' terminals online
        for table in tables:
            table.advance(bots_may_bet=False)
            person = next(row for row in bank.look().seats if row.seat == PERSON)
            if person.staked_cents:
                return
            if person.online:
                gives_up_at = min(gives_up_at, time.monotonic() + patience_seconds)
        time.sleep(0.05)


def _claim_for_test_data(data: Path) -> None:
    if not (data / _MARKER).exists() and any((data / name).exists() for name in ("station.db", "table.toml", "keys")):
        raise SettingsError(f"{data}: holds a station's data that the demo did not make; name another folder")
    check_may_write(data, [])  # before the marker is written
    data.mkdir(parents=True, exist_ok=True)
    (data / _MARKER).write_text("The demo made this folder. Its money is not real.\n", encoding="utf-8")


def _begin_afresh(bank: Bank, rig: Rig) -> None:
    """Sign a dealer in, with a new shoe. A demo that was stopped in mid-round has taken its cards with it."""
    bank.rig = rig
    view = bank.look()
    if any(row.staked_cents for row in view.seats):
        bank.command(requests.Void(view.status.round, "The demo was stopped"), supervised=True)
    bank.command(requests.SignIn(), supervised=True)
    bank.command(requests.Resume())
    bank.command(requests.NewShoe())
