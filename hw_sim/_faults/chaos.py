"""A testbed of real processes on loopback: a station, a console and a process for each terminal."""

import os
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from random import Random

from hw_sim._harness.bank import Bank, Stuck
from hw_sim._harness.processes import Child
from table_games import load_game

from .auditor import Audit, Evidence, audit
from .faulty_link import Testimony, decode_testimony
from .shift import SEATS, WHIM, RunTotals, Shift, fault_run_table


def run_chaos(game: str, seed: int, rounds: int, protocol: str = "") -> RunTotals:
    """Work one shift on real processes, and return what it found. Raises `SettingsError` if one cannot start."""
    random = Random(seed)
    totals = RunTotals()
    with ExitStack() as stack:
        bank = stack.enter_context(Bank(fault_run_table(load_game(game), random, protocol)))
        try:
            Shift(_ProcessTestbed(bank, stack, Random(random.random())), random, totals).work(rounds)
        except Stuck as error:
            totals.stuck_rounds += 1
            totals.findings.append(str(error))
    return totals


class _ProcessTestbed:
    own_faults: Sequence[str] = ("kill_station",) * 6 + ("kill_console",) * 2
    seconds = staticmethod(time.monotonic)

    def __init__(self, bank: Bank, stack: ExitStack, random: Random) -> None:
        self._bank = bank
        self._random = random
        self._restarted = False
        self.game = bank.game
        self.shoe = bank.shoe
        self.look = bank.look
        self.command = bank.command
        folder = bank.folder.path
        self._testimony = {seat: folder / f"seat-{seat}.jsonl" for seat in SEATS}
        self._bots = {}
        for seat, path in self._testimony.items():
            path.touch()
            options = ("--seed", random.randrange(10**9), "--whim", WHIM, "--testimony", path)
            bot = Child("hw_sim._people.bot_process", bank.enrol(seat), *options, log=folder / f"seat-{seat}.log")
            self._bots[seat] = stack.enter_context(bot)
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        console = Child("dealer_station", "console", "--data", folder, log=folder / "console.log", env=offscreen)
        self._console = stack.enter_context(console)

    def pass_time(self) -> None:
        for seat, bot in self._bots.items():
            bot.require_running(f"seat {seat}'s terminal")
        self._console.require_running("the console")
        time.sleep(0.002)

    def cause_fault(self, fault: str, seat: int) -> None:
        # So short a wait that a kill falls before, within or after the commit of what has just been done.
        time.sleep(self._random.uniform(0, 0.002))
        if fault == "kill_station":
            self._bank.restart_station()
            self._bank.wait(lambda: self.look().reader.up, "the reader")
            self._restarted = True
        else:
            process = self._console if fault == "kill_console" else self._bots[seat]
            process.kill()
            process.start()

    def plan_message_fault(self, fault: str, seat: int) -> None:
        self._bots[seat].tell(fault)

    def was_restarted(self) -> bool:
        restarted = self._restarted
        self._restarted = False
        return restarted

    def stop_terminals(self) -> Mapping[int, Iterable[Testimony]]:
        for bot in self._bots.values():
            bot.kill()
        return {seat: decode_testimony(path.read_bytes()) for seat, path in self._testimony.items()}

    def audit(self, evidence: Evidence) -> Audit:
        self._bank.station.kill()
        with closing(sqlite3.connect(self._bank.folder.database)) as database:
            return audit(database, evidence)
