"""A rehearsal with windows: the trainee draws at a simulated shoe, and answers on the real console."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from random import Random

from _livebank.geometry import Geometry
from hw_sim._demo.desktop import free_desktop, rehearsal_tiles
from hw_sim._demo.players import PERSON, Players
from hw_sim._demo.widgets import ScaledWindow
from hw_sim._demo.windows import Windows
from hw_sim._harness.bank import Bank
from protocol import requests
from table_games import Refused

from .event_loop import run_windows
from .moves import Move
from .practice_shoe import PracticeShoe
from .scratch_floor import ScratchFloor, scratch_floor
from .shoe_panel import ShoePanel
from .trainee_shoe import TraineeShoe

DEALER = requests.Approval("Trainee", "1111")
SUPERVISOR = requests.Approval("Coach", "9999")

_LOGINS = f"Dealer: {DEALER.name}, PIN {DEALER.pin}. Supervisor: {SUPERVISOR.name}, PIN {SUPERVISOR.pin}."


def train(data: Path, rounds: int | None) -> None:
    """Run until a window is closed, or each table has played `rounds`. Raises `SettingsError` for a file's mistake."""
    with ExitStack() as stack:
        floor = stack.enter_context(scratch_floor(data))
        for table in floor.tables:
            if table.why_closed:
                print(table.why_closed, file=sys.stderr)
        bank = stack.enter_context(floor.running())
        training = Training(floor, bank, Random(), rounds)
        tiles = rehearsal_tiles(free_desktop(), len(bank.rigs))
        programs = Windows(bank, stack, tiles)
        open_shoes = partial(training.open_windows, tiles.shoes)
        greeting = f"Rehearsal of {data}, with test money. The terminal is seat {PERSON}. Close a window to stop."
        run_windows(open_shoes, lambda: programs.all_open() and training.advance(), f"{greeting}\n{_LOGINS}")


class Training:
    """The staff, the bots and the trainee's shoes at a scratch floor's running bank."""

    def __init__(self, floor: ScratchFloor, bank: Bank, random: Random, rounds: int | None = None) -> None:
        self._floor = floor
        self._bank = bank
        self._rounds = rounds
        self._station_is_stopped = False
        bank.command(requests.AddStaff(DEALER.name, "dealer", DEALER.pin))
        bank.command(requests.AddStaff(SUPERVISOR.name, "supervisor", SUPERVISOR.pin))
        self._players = [Players(bank, rig, brisk=False) for rig in bank.rigs]
        self.shoes = [
            TraineeShoe(bank, rig, table.config.setup, random)
            for rig, table in zip(bank.rigs, floor.tables, strict=True)
        ]
        self.panels: list[ShoePanel] = []

    def open_windows(self, places: Sequence[Geometry]) -> list[ScaledWindow]:
        """Make a window for each table's shoe. There must be a `QApplication`."""
        station = Move("station", "Stop / start station", "stop the station, or start it", self._switch_station)
        for shoe, table in zip(self.shoes, self._floor.tables, strict=True):
            setup = table.config.setup
            heading = f"REHEARSAL  ·  {setup.name}  ·  {setup.spec.title}  ·  {table.config.reader.protocol} reader"
            panel = ShoePanel(shoe, heading, _LOGINS, station, self._follow)
            panel.news.setText(table.why_closed or "On the console, touch Sign in and then Open table.")
            self.panels.append(panel)
        return [ScaledWindow(panel, place) for panel, place in zip(self.panels, places, strict=True)]

    def advance(self) -> bool:
        """Let the bots play and bring the windows up to date. Say whether any table has rounds still to play."""
        if self._station_is_stopped:
            return True
        unfinished = False
        for shoe, players, panel in zip(self.shoes, self._players, self.panels, strict=True):
            shoe.follow()
            panel.refresh([title for title, _ in shoe.view.cards])
            if self._rounds is None or shoe.view.status.round <= self._rounds:
                unfinished = True
                with suppress(Refused):  # the trainee may have made a hand pay first
                    players.play(shoe.view)
        return unfinished

    def _follow(self) -> None:
        if not self._station_is_stopped:
            for shoe in self.shoes:
                shoe.follow()

    def _switch_station(self, _: PracticeShoe) -> str:
        self._station_is_stopped = not self._station_is_stopped
        if self._station_is_stopped:
            self._bank.station.kill()
            return "The station has stopped, as in a power cut. Touch the same button to start it."
        self._bank.station.start()
        return "The station has been started again."
