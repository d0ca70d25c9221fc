"""The demo: a station, a simulated shoe and dealer, bots, the console, and a terminal for the person."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from protocol import requests
from protocol.replies import ConsoleView
from table_games import Refused, SettingsError, show_money

from .bank import Bank
from .dealer import Dealer
from .processes import Child

_PERSON, _BOTS = 1, (2, 3, 4, 5)
_CREDIT_CENTS = 1000_00
_MARKER = "TEST-DATA"
_DRAW_SECONDS, _SHUFFLE_SECONDS = 0.8, 1.5


def run_demo(game: str, data: Path | None, headless: bool, rounds: int | None) -> None:
    if data:
        _claim_for_test_data(data)
    timing = {"betting_seconds": 15, "decision_seconds": 15, "result_seconds": 5, "confirm_results": headless}
    with ExitStack() as stack:
        bank = stack.enter_context(Bank({"game": game, "name": "Demo", "timing": timing}, data=data))
        folder = bank.folder.path
        keys = {seat: bank.enrol(seat) for seat in (_BOTS if headless else (_PERSON, *_BOTS))}
        # A demo that was stopped in mid-round has taken its cards with it.
        if (view := bank.look()).status.phase != "shuffle" and any(row.staked_cents for row in view.seats):
            bank.command(requests.Void(view.status.round, "The demo was stopped"), supervised=True)
        bank.command(requests.Resume())
        bank.command(requests.NewShoe())
        for seat in keys:
            if (short := _CREDIT_CENTS - bank.credit(seat)) > 0:
                bank.command(requests.BuyIn(seat, short))
        pace = ("--whim", 0 if headless else 0.1, "--think", 0 if headless else 3, "--seed", Random().randrange(10**9))
        bots = stack.enter_context(Child("hw_sim.bot_process", *map(keys.get, _BOTS), *pace, log=folder / "bots.log"))
        windows = {}
        if not headless:
            console = Child("dealer_station", "console", "--data", folder, log=folder / "console.log")
            windows["the console"] = stack.enter_context(console)
            terminal = Child("terminal_client", "--key", keys[_PERSON], "--windowed", log=folder / "terminal.log")
            windows["the terminal"] = stack.enter_context(terminal)
        how = "bots only. Ctrl-C stops it" if headless else f"you have seat {_PERSON}. Close a window to stop"
        print(f"{bank.game.spec.title}, with play money: {how}.", flush=True)
        _Show(bank, bots, windows).run(rounds)


def _claim_for_test_data(data: Path) -> None:
    if not (data / _MARKER).exists() and any((data / name).exists() for name in ("station.db", "table.toml", "keys")):
        raise SettingsError(f"{data}: holds a station's data that the demo did not make; name another folder")
    data.mkdir(parents=True, exist_ok=True)
    (data / _MARKER).write_text("The demo made this folder. Its money is not real.\n", encoding="utf-8")


class _Show:
    def __init__(self, bank: Bank, bots: Child, windows: dict[str, Child]) -> None:
        self._bank, self._bots, self._windows = bank, bots, windows
        self._dealer = Dealer(bank.game, bank.shoe, Random())

    def run(self, rounds: int | None) -> None:
        bank, brisk = self._bank, not self._windows
        last_round = bank.look().status.round + rounds - 1 if rounds else None
        status, due_at, printed = None, 0.0, 0
        while self._all_open() and (last_round is None or (status.round if status else 0) <= last_round):
            view = bank.look()
            if view.status != status:
                status = view.status
                due_at = time.monotonic() + (_SHUFFLE_SECONDS if status.phase == "shuffle" else _DRAW_SECONDS)
            if status.phase == "result" and printed != status.round:
                printed = status.round
                print(_describe(bank, view), flush=True)
                if printed == last_round and brisk:
                    self._bots.stop()
            if brisk or time.monotonic() >= due_at:
                with suppress(Refused):  # the person at the console may have got there first
                    self._work(view, brisk)
            time.sleep(0.01 if brisk else 0.05)

    def _all_open(self) -> bool:
        for name, window in self._windows.items():
            if not window.running:
                if window.process.returncode > 0 or window.process.returncode in (-6, -11):
                    window.require_running(name)
                return False
        return True

    def _work(self, view: ConsoleView, brisk: bool) -> None:
        bank, status = self._bank, view.status
        if command := self._dealer.act(view):
            bank.command(command, supervised=isinstance(command, requests.Remedy))
            self._dealer.accepted(command)
        elif status.phase == "betting":
            bots = [row for row in view.seats if row.seat in _BOTS]
            for row in bots:
                if row.credit_cents + row.staked_cents < _CREDIT_CENTS // 10:
                    bank.command(requests.BuyIn(row.seat, _CREDIT_CENTS))
            if brisk and all(row.staked_cents for row in bots):
                bank.command(requests.CloseBetting(status.round))
        elif brisk and status.phase == "result":
            bank.command(requests.ConfirmResult(status.round))


def _describe(bank: Bank, view: ConsoleView) -> str:
    hands = [hand for hand in bank.game.replay({}, view.events).hands() if hand.cards]
    cards = (f"{h.title} {' '.join(filter(None, h.cards))}" + f" ({h.name})" * bool(h.name) for h in hands)
    nets = (f"seat {r.seat} {show_money(r.net_cents, signed=True)}" for r in view.seats if r.net_cents is not None)
    return f"Round {view.status.round}: {'; '.join(cards)}\n  {', '.join(nets)}".replace("−", "-")
