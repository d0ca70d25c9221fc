"""The demo: a station, simulated shoes and dealers, bots, the consoles, and a terminal for the person."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from _livebank.wording import Voice
from hw_sim._harness.bank import Bank, Rig
from hw_sim._harness.folder_guard import check_may_write
from protocol import requests
from table_games import SettingsError

from .dealt_table import DealtTable, advance_all
from .players import PERSON
from .windows import Windows

_MARKER = "TEST-DATA"


def run_demo(games: Sequence[str], data: Path | None, headless: bool, rounds: int | None) -> None:
    """Deal a table of each game until a window is closed, or each has played `rounds`. Raises `SettingsError`."""
    if data:
        _claim_for_test_data(data)
    timing = {"betting_seconds": 15, "decision_seconds": 15, "result_seconds": 5, "confirm_results": headless}
    with ExitStack() as stack:
        bank = stack.enter_context(
            Bank(*({"game": game, "timing": timing, "hints": True} for game in games), data=data)
        )
        tables = []
        for rig in bank.rigs:
            _begin_afresh(bank, rig)
            tables.append(DealtTable(bank, rig, f"Table {rig.id}", Voice(), brisk=headless, rounds=rounds))
        windows = None if headless else Windows(bank, stack)
        how = "bots only. Ctrl-C stops it." if headless else f"you have seat {PERSON}. Close a window to stop."
        login = "" if headless else f" The console's supervisor is {bank.supervisor.name}, PIN {bank.supervisor.pin}."
        print(f"{' and '.join(rig.game.spec.title for rig in bank.rigs)}, with play money: {how}{login}", flush=True)
        while (not windows or windows.all_open()) and (tables := advance_all(tables)):
            time.sleep(0.01 if headless else 0.05)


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
