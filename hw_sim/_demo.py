"""The demo: a station, simulated shoes and dealers, bots, the consoles, and a terminal for the person."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from protocol import requests
from protocol.replies import ConsoleView, Status
from table_games import Refused, SettingsError
from table_games._money import show_money

from ._bank import Bank, Rig
from ._dealer import Dealer
from ._folder_guard import check_may_write
from ._processes import Child

_PERSON, _BOTS_A_TABLE = 1, 4
_CREDIT_CENTS = 1000_00
_MARKER = "TEST-DATA"
_DRAW_SECONDS, _SHUFFLE_SECONDS = 0.8, 1.5
_CRASHES = (-6, -11)  # SIGABRT and SIGSEGV; any other signal came from someone who meant it


def run_demo(games: Sequence[str], data: Path | None, headless: bool, rounds: int | None) -> None:
    if data:
        _claim_for_test_data(data)
    timing = {"betting_seconds": 15, "decision_seconds": 15, "result_seconds": 5, "confirm_results": headless}
    with ExitStack() as stack:
        bank = stack.enter_context(
            Bank(*({"game": game, "timing": timing, "hints": True} for game in games), data=data)
        )
        shows = [_Show(bank, rig, headless, rounds, stack) for rig in bank.rigs]
        folder, windows = bank.folder.path, {}
        if not headless:
            for rig in bank.rigs:
                options = ("--data", folder, "--table", rig.id)
                console = Child("dealer_station", "console", *options, log=folder / "console.log")
                windows[f"table {rig.id}'s console"] = stack.enter_context(console)
            key = bank.enrol(_PERSON)
            _top_up(bank, _PERSON)
            terminal = Child("terminal_client", "--key", key, "--windowed", log=folder / "terminal.log")
            windows["the terminal"] = stack.enter_context(terminal)
        how = "bots only. Ctrl-C stops it." if headless else f"you have seat {_PERSON}. Close a window to stop."
        login = "" if headless else f" The console's supervisor is {bank.supervisor.name}, PIN {bank.supervisor.pin}."
        print(f"{' and '.join(rig.game.spec.title for rig in bank.rigs)}, with play money: {how}{login}", flush=True)
        while _all_open(windows) and (shows := [show for show in shows if show.go_on()]):
            time.sleep(0.01 if headless else 0.05)


def _claim_for_test_data(data: Path) -> None:
    if not (data / _MARKER).exists() and any((data / name).exists() for name in ("station.db", "table.toml", "keys")):
        raise SettingsError(f"{data}: holds a station's data that the demo did not make; name another folder")
    check_may_write(data, [])  # before the marker is written
    data.mkdir(parents=True, exist_ok=True)
    (data / _MARKER).write_text("The demo made this folder. Its money is not real.\n", encoding="utf-8")


def _top_up(bank: Bank, seat: int) -> None:
    if (short := _CREDIT_CENTS - bank.credit(seat)) > 0:
        bank.command(requests.BuyIn(seat, short))


def _all_open(windows: dict[str, Child]) -> bool:
    for name, window in windows.items():
        if not window.running:
            if window.process.returncode > 0 or window.process.returncode in _CRASHES:
                window.require_running(name)
            return False
    return True


class _Show:
    """One table, with its dealer and its bots."""

    def __init__(self, bank: Bank, rig: Rig, brisk: bool, rounds: int | None, stack: ExitStack) -> None:
        self._bank, self._rig, self._brisk = bank, rig, brisk
        bank.rig, first = rig, _PERSON + 1 + _BOTS_A_TABLE * bank.rigs.index(rig)
        self._seats = range(first, first + _BOTS_A_TABLE)
        self._dealer = Dealer(rig.game, rig.shoe, Random())
        # A demo that was stopped in mid-round has taken its cards with it.
        view = bank.look()
        if any(row.staked_cents for row in view.seats):
            bank.command(requests.Void(view.status.round, "The demo was stopped"), supervised=True)
        bank.command(requests.SignIn(), supervised=True)
        bank.command(requests.Resume())
        bank.command(requests.NewShoe())
        keys = [bank.enrol(seat) for seat in self._seats]
        for seat in self._seats:
            _top_up(bank, seat)
        self._last_round = bank.look().status.round + rounds - 1 if rounds else None
        pace = ("--whim", 0 if brisk else 0.1, "--think", 0 if brisk else 3, "--seed", Random().randrange(10**9))
        bots = Child("hw_sim._bot_process", *keys, *pace, "--table", rig.id, log=bank.folder.path / "bots.log")
        self._bots = stack.enter_context(bots)
        self._status: Status | None = None
        self._due_at, self._printed = 0.0, 0

    def go_on(self) -> bool:
        self._bank.rig = self._rig
        view = self._bank.look()
        status = view.status
        if self._last_round and status.round > self._last_round:
            return False
        if status != self._status:
            self._status = status
            self._due_at = time.monotonic() + (_SHUFFLE_SECONDS if status.phase == "shuffle" else _DRAW_SECONDS)
        if status.phase == "result" and self._printed != status.round:
            self._printed = status.round
            print(self._describe(view), flush=True)
            if status.round == self._last_round:
                self._bots.stop()
        if self._brisk or time.monotonic() >= self._due_at:
            with suppress(Refused):  # the person at the console may have got there first
                self._work(view)
        return True

    def _work(self, view: ConsoleView) -> None:
        bank, status = self._bank, view.status
        if command := self._dealer.act(view):
            bank.command(command, supervised=isinstance(command, requests.Remedy))
            self._dealer.accepted(command)
        elif status.phase == "betting":
            bots = [row for row in view.seats if row.seat in self._seats]
            for row in bots:
                if row.credit_cents + row.staked_cents < _CREDIT_CENTS // 10:
                    _top_up(bank, row.seat)
            if self._brisk and all(row.staked_cents for row in bots):
                bank.command(requests.CloseBetting(status.round))
        elif self._brisk and status.phase == "result":
            bank.command(requests.ConfirmResult(status.round))

    def _describe(self, view: ConsoleView) -> str:
        hands = [hand for hand in self._rig.game.replay({}, view.events).hands() if hand.cards]
        cards = (f"{h.title} {' '.join(filter(None, h.cards))}" + f" ({h.name})" * bool(h.name) for h in hands)
        nets = (f"seat {r.seat} {show_money(r.net_cents, signed=True)}" for r in view.seats if r.net_cents is not None)
        where = f" at {view.name}" if len(self._bank.rigs) > 1 else ""
        return f"Round {view.status.round}{where}: {'; '.join(cards)}\n  {', '.join(nets)}".replace("−", "-")
