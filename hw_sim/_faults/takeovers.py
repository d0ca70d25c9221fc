"""A fault run on two stations and PostgreSQL: the leader dies, freezes or is cut off, and the database restarts."""

import signal
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from random import Random

from _livebank.progress import Progress, no_progress
from dealer_station._harness_door import DataFolder, copy_database, open_archive, table_from
from hw_sim._harness.bank import Stuck, harness_table
from hw_sim._harness.postgres import PostgresServer
from hw_sim._harness.two_stations import Machine, TwoStations
from protocol import requests
from protocol.replies import Reply
from table_games import Refused, SettingsError

from .auditor import audit
from .chaos import ProcessTestbed
from .evidence import Audit, Evidence
from .host import CLOCK_ERROR_FILE
from .late_leader import LateLeaderWitness
from .shift import Shift
from .testbed import SEATS, fault_run_tables
from .totals import RunTotals

TAKEOVER_FAULTS = ("kill_leader", "freeze_leader", "cut_database", "cut_commit", "restart_database")

_ROUNDS_A_FAULT = 3  # each third round has one of those, in turn; any other round may have one too
_TIMED = {"kill_leader": "kill", "freeze_leader": "freeze"}
# The journal's names for inputs that move money or cards, as they pass to the database in a commit.
_IN_A_COMMIT = (b"PlaceBets", b"Decide", b"Heard", b"ConfirmResult", b"BuyIn", b"CashOut", b"Redeem", b"NoteStacked")


@dataclass
class StandbyTotals(RunTotals):
    """`takeover_seconds` has each kind's worst: from the fault until the new leader has the readers and terminals."""

    takeovers: int = 0
    takeover_seconds: dict[str, float] = field(default_factory=dict)


class UnsteadyStations(TwoStations):
    _station_module = "hw_sim._faults.unsteady_station"

    def _prepare(self, second: DataFolder) -> None:
        """The two machines keep the same time, right or wrong."""
        (second.path / CLOCK_ERROR_FILE).symlink_to(self.folder.path.absolute() / CLOCK_ERROR_FILE)


def run_with_standby(
    game: str,
    seed: int,
    rounds: int,
    protocol: str = "",
    progress: Progress = no_progress,
    *,
    stations: type[TwoStations] = UnsteadyStations,
    planned: Iterator[str] | None = None,
) -> StandbyTotals:
    """Work one shift, and return what it found. Raises `SettingsError` if a process cannot start."""
    random = Random(seed)
    totals = StandbyTotals()
    tables = fault_run_tables(game, random, protocol)
    hand_pay_above_cents = table_from(harness_table(tables[0])).setup.money.hand_pay_above
    with ExitStack() as stack:
        bank = stack.enter_context(stations(stack.enter_context(PostgresServer()), *tables))
        testbed = _Testbed(bank, stack, Random(random.random()), hand_pay_above_cents, totals)
        try:
            Shift(testbed, random, totals, planned=planned or _plan(Random(random.random()))).work(rounds, progress)
        except Stuck as error:
            totals.stuck_rounds += 1
            totals.findings.append(str(error))
            totals.findings += [f"{each.host} last said: {each.station.last_words()}" for each in bank.machines]
        except SettingsError as error:
            totals.findings.append(str(error))  # a process has stopped that no fault should stop
    return totals


def _plan(random: Random) -> Iterator[str]:
    """Each round's fault, or nothing where that is left to chance."""
    while True:
        for fault in random.sample(TAKEOVER_FAULTS, len(TAKEOVER_FAULTS)):
            yield from (fault, *[""] * (_ROUNDS_A_FAULT - 1))


class _Testbed(ProcessTestbed):
    own_faults: Sequence[str] = (*TAKEOVER_FAULTS, "kill_leader", "cut_commit") * 3 + (
        "kill_console",
        "clock_forward",
        "clock_back",
        "flood",
    )
    fatal_fault = "kill_leader"

    def __init__(
        self,
        bank: TwoStations,
        stack: ExitStack,
        random: Random,
        hand_pay_above_cents: int | None,
        totals: StandbyTotals,
    ) -> None:
        super().__init__(bank, stack, random, hand_pay_above_cents)
        self._stations = bank
        self._totals = totals
        self._run = bank.command(requests.Look()).run
        self._leader = bank.leader

    def command(self, body: requests.Body, *, supervised: bool = False, table: str = "") -> Reply:
        """Send a command, and watch its reply for a new leader, since a cut in a commit can come at any moment."""
        reply = super().command(body, supervised=supervised, table=table)
        if reply.run != self._run:
            self._run = reply.run
            self.restarts += 1
            former = self._leader
            self._leader = self._stations.leader
            self._totals.takeovers += self._leader is not former
            former.line.mend()
        return reply

    def journal_length(self) -> int:
        with open_archive(self._stations.url) as archive:
            return last.seq if (last := archive.last_entry()) else 0

    def cause_fault(self, fault: str, seat: int) -> None:
        if fault not in TAKEOVER_FAULTS:
            super().cause_fault(fault, seat)
            return
        self._wait_until_whole()
        leader = self._leader
        if fault == "cut_commit":
            leader.line.cut_at(_IN_A_COMMIT, after=self._random.random() < 0.5)
        elif fault == "freeze_leader":
            self._freeze(leader)
        else:
            began = time.monotonic()
            if fault == "kill_leader":
                leader.station.kill()
            elif fault == "cut_database":
                leader.line.go_silent()
            else:
                self._restart_database()
            self._wait_for_takeover(fault, began)
            if fault == "kill_leader":
                leader.station.start()

    def _wait_until_whole(self) -> None:
        """Wait until a standby is ready and every terminal is in step. A cut that waits for a commit is given one."""
        if self._leader.line.is_about_to_cut:
            self._leader.line.cut_at((b"Attended",), after=True)
            with suppress(Refused):
                self.command(requests.Attended(SEATS[0]))
        self.look()
        self._stations.wait(self._has_standby, "a standby")
        self._stations.wait(self._in_step_at, "the terminals")

    def _has_standby(self) -> bool:
        """Whether the other station's log says that it stands by. The leader's list may have one that has just gone."""
        self.look()
        standby = next(machine for machine in self._stations.machines if machine is not self._leader)
        return "Standing by" in standby.station.last_words()

    def _in_step_at(self) -> float | None:
        """When the last terminal came into step with the present leader, if all have."""
        self.look()
        times = [self.in_step_at(seat, self._run) for seat in SEATS]
        return max(filter(None, times)) if all(times) else None

    def _freeze(self, leader: Machine) -> None:
        with closing(LateLeaderWitness(leader.folder.credentials("owner"))) as witness:
            began = time.monotonic()
            leader.station.process.send_signal(signal.SIGSTOP)
            try:
                self._wait_for_takeover("freeze_leader", began)
                witness.ask()
            finally:
                leader.station.process.send_signal(signal.SIGCONT)
            self._stations.wait(lambda: witness.heard() or self._has_standby(), "the frozen leader to stand by")
            if heard := witness.heard():
                raise SettingsError(f"a leader that woke late {heard}")

    def _restart_database(self) -> None:
        self._stations.server.crash()
        time.sleep(self._random.uniform(0, 3))
        self._stations.server.start()

    def _wait_for_takeover(self, fault: str, began: float) -> None:
        restarts = self.restarts
        wait = self._stations.wait
        wait(lambda: self.look() and self.restarts > restarts, "a new leader")
        wait(lambda: all(self.look(rig.id).reader.up for rig in self.rigs), "the readers")
        has_readers_at = time.monotonic()
        seconds = max(has_readers_at, wait(self._in_step_at, "the terminals to find the leader")) - began
        if kind := _TIMED.get(fault):
            worst = self._totals.takeover_seconds
            worst[kind] = max(worst.get(kind, 0), round(seconds, 2))

    def stop_terminals(self) -> None:
        self._wait_until_whole()
        super().stop_terminals()

    def audit(self, evidence: Evidence) -> Audit:
        for machine in sorted(self._stations.machines, key=lambda machine: machine is self._leader):
            machine.station.kill()
        copy = self._stations.folder.path / "audited.db"
        copy_database(self._stations.url, copy)
        with closing(sqlite3.connect(copy)) as database:
            return audit(database, evidence)
