"""The real programs that a person works: each table's console, and a terminal with its validator and printer."""

from contextlib import ExitStack

from _livebank.geometry import Geometry
from hw_sim._harness.bank import Bank
from hw_sim._harness.processes import Child

from .cash_slots import open_cash_window
from .desktop import Tiles
from .players import PERSON, bankroll_cents, top_up

PLAY_HERE = "PLAY HERE: your Livebank terminal"

_CRASHES = (-6, -11)  # SIGABRT and SIGSEGV; any other signal came from someone who meant it


class Windows:
    """Starts each in a process of its own, at its place in `tiles`. They end with `stack`."""

    def __init__(self, bank: Bank, stack: ExitStack, tiles: Tiles) -> None:
        folder = bank.folder.path
        self._programs: dict[str, Child] = {}
        for rig, place in zip(bank.rigs, tiles.consoles, strict=True):
            options = ("--data", folder, "--table", rig.id, "--geometry", place)
            console = Child("dealer_station", "console", *options, log=folder / "console.log")
            self._programs[f"table {rig.id}'s console"] = stack.enter_context(console)
        key = bank.enrol(PERSON)
        top_up(bank, PERSON, bankroll_cents(rig.game for rig in bank.rigs))
        look = ("--geometry", tiles.terminal, "--title", PLAY_HERE)
        cash_window, devices = open_cash_window(bank, stack, tiles.cash_devices)
        if cash_window:
            self._programs["the validator's window"] = cash_window
        terminal = Child("terminal_client", "--key", key, *look, *devices, log=folder / "terminal.log")
        self._programs["the terminal"] = stack.enter_context(terminal)
        if tiles.big_screen:
            self._programs["the big screen"] = stack.enter_context(_big_screen(bank, tiles.big_screen))

    def all_open(self) -> bool:
        """False once the person has closed one. Raises `SettingsError` if one has failed."""
        for name, program in self._programs.items():
            if not program.running:
                if program.process.returncode > 0 or program.process.returncode in _CRASHES:
                    program.require_running(name)
                return False
        return True


def _big_screen(bank: Bank, place: Geometry) -> Child:
    """The big screen, which shows the first table."""
    key = bank.folder.key_file("big-screen")
    if not key.exists():
        bank.enrol_display().save(key)
    look = ("--geometry", place, "--title", "The room's big screen")
    options = ("--key", key, "--display", "--table", bank.rigs[0].id, *look)
    return Child("terminal_client", *options, log=bank.folder.path / "big-screen.log")
