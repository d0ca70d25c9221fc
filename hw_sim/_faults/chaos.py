"""A testbed of real processes on loopback: a station with two tables, a console and a process for each terminal."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from random import Random
from typing import cast

from _livebank.progress import Progress, no_progress
from dealer_station._harness_door import table_from
from hw_sim._devices.cash_lines import Device, PtyLine
from hw_sim._harness.bank import WAIT_SECONDS, Bank, Stuck, harness_table
from hw_sim._harness.processes import Child
from protocol import Credentials, Link, NoAnswer, requests
from protocol.replies import ConsoleView, Reply
from table_games import Refused, SettingsError

from .auditor import audit
from .camera_faults import CameraFaults, camera_keys
from .evidence import Audit, Evidence, Stall
from .flood import FLOODING_SEAT, flood_of_requests
from .hardware import seat_hardware
from .host import FILL_DISK, FREE_DISK, LIMIT_FILES, ClockError, can_fill_disk
from .in_step import read_in_step
from .shift import Shift
from .testbed import SEATS, STATION_FAULTS, clock_jump_seconds, fault_run_tables, stall_seconds
from .testimony import Testimony, decode_testimony
from .totals import RunTotals

_FLOOD_SECONDS = 2
_FULL_DISK_SECONDS = 1.0
_A_COMMIT = requests.Attended(SEATS[0])  # it is journaled, and changes nothing


def run_chaos(game: str, seed: int, rounds: int, protocol: str = "", progress: Progress = no_progress) -> RunTotals:
    """Work one shift on real processes, and return what it found. Raises `SettingsError` if one cannot start."""
    random = Random(seed)
    totals = RunTotals()
    tables = fault_run_tables(game, random, protocol)
    tables[0] |= camera_keys()
    hand_pay_above_cents = table_from(harness_table(tables[0])).setup.money.hand_pay_above
    with ExitStack() as stack:
        bank = stack.enter_context(_UnsteadyBank(*tables))
        testbed = ProcessTestbed(bank, stack, Random(random.random()), hand_pay_above_cents)
        try:
            if "camera" in tables[0]:
                testbed.camera = CameraFaults(bank, stack, Random(f"camera {seed}"), totals)
            Shift(testbed, random, totals).work(rounds, progress)
        except Stuck as error:
            totals.stuck_rounds += 1
            totals.findings.append(str(error))
        except SettingsError as error:
            totals.findings.append(str(error))  # a process has stopped that no fault should stop
    return totals


class _UnsteadyBank(Bank):
    _station_module = "hw_sim._faults.unsteady_station"


class ProcessTestbed:
    """A `Testbed` of real processes, which end with `stack`."""

    own_faults: Sequence[str] = ("kill_station",) * 6 + ("kill_console",) * 2 + STATION_FAULTS
    fatal_fault = "kill_station"
    outages_seconds: Sequence[float] = (*(0.1, 0.3, 0.5, 1, 2.5, 4) * 5, 12)
    seconds = staticmethod(time.monotonic)

    def __init__(self, bank: Bank, stack: ExitStack, random: Random, hand_pay_above_cents: int | None) -> None:
        self._bank = bank
        self._stack = stack
        self._random = random
        self._clock_error = stack.enter_context(closing(ClockError(bank.folder.path)))
        self.rigs = bank.rigs
        self.hand_pay_above_cents = hand_pay_above_cents
        self.camera: CameraFaults | None = None
        self.restarts = 0
        self.stalls: list[Stall] = []
        folder = bank.folder.path
        self._logs = {seat: folder / f"seat-{seat}.jsonl" for seat in SEATS}
        self._bytes_read = dict.fromkeys(SEATS, 0)
        self._testimony: dict[int, list[Testimony]] = {seat: [] for seat in SEATS}
        self._bots = {}
        self.hardware = {seat: seat_hardware(seat, time.monotonic, random, self._cable_to) for seat in SEATS}
        tables = [rig.id for rig in bank.rigs]
        for seat, path in self._logs.items():
            path.touch()
            arguments = (bank.enrol(seat), path, *tables, "--seed", random.randrange(10**9))
            hardware = self.hardware[seat]
            ports = ("--validator", hardware.validator_cable.port, "--printer", hardware.printer_cable.port)
            devices = (*ports, "--language", hardware.printer_language)
            bot = Child("hw_sim._people.bot_process", *arguments, *devices, log=folder / f"seat-{seat}.log")
            self._bots[seat] = stack.enter_context(bot)
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        console = Child("dealer_station", "console", "--data", folder, log=folder / "console.log", env=offscreen)
        self._console = stack.enter_context(console)

    def _cable_to(self, twin: Device, name: str) -> PtyLine:
        return self._stack.enter_context(closing(PtyLine(twin, self._bank.folder.path / name)))

    def command(self, body: requests.Body, *, supervised: bool = False, table: str = "") -> Reply:
        self._bank.rig = next((rig for rig in self.rigs if rig.id == table), self.rigs[0])
        return self._bank.command(body, supervised=supervised)

    def approved(
        self, body: requests.Body, approval: requests.Approval, table: str, second: requests.Approval | None = None
    ) -> Reply:
        with Link(self._bank.folder.credentials("owner"), subscribe=False) as link:
            try:
                return link.call(body, table=table, approval=approval, second=second, seconds=WAIT_SECONDS)
            except NoAnswer:
                raise Stuck(f"the station does not answer {type(body).__name__}") from None

    def clock_lead_seconds(self) -> float:
        return time.time() - time.monotonic() + self._clock_error.seconds

    def journal_length(self) -> int:
        with closing(sqlite3.connect(f"{self._bank.folder.sqlite_file.as_uri()}?mode=ro", uri=True)) as database:
            return int(database.execute("SELECT max(seq) FROM journal").fetchone()[0])

    def look(self, table: str = "") -> ConsoleView:
        return cast(ConsoleView, self.command(requests.Look(), table=table).answer)

    def pass_time(self) -> None:
        for seat, bot in self._bots.items():
            bot.require_running(f"seat {seat}'s terminal")
        self._console.require_running("the console")
        time.sleep(0.004)

    def cause_fault(self, fault: str, seat: int) -> None:
        # So short a wait that a fault falls before, within or after the commit of what has just been done.
        time.sleep(self._random.uniform(0, 0.002))
        if fault == "kill_station":
            self._restart_station()
        elif fault == "freeze_station":
            self._freeze_station()
        elif fault == "lock_database":
            self._lock_database()
        elif fault == "fill_disk":
            self._fill_disk()
        elif fault in ("clock_forward", "clock_back"):
            self._clock_error.add(clock_jump_seconds(fault, self._random))
        elif fault == "flood":
            self._start_flood()
        else:
            process = self._console if fault == "kill_console" else self._bots[seat]
            process.kill()
            process.start()

    def _restart_station(self) -> None:
        self._bank.restart_station()
        self._bank.wait(lambda: all(self.look(rig.id).reader.up for rig in self.rigs), "the readers")
        self.restarts += 1

    def _freeze_station(self) -> None:
        process = self._bank.station.process
        process.send_signal(signal.SIGSTOP)
        try:
            self._stall(stall_seconds(self._random))
        finally:
            process.send_signal(signal.SIGCONT)

    def _stall(self, seconds: float) -> None:
        began_at = time.monotonic()
        time.sleep(seconds)
        self.stalls.append(Stall(began_at, time.monotonic()))

    def _lock_database(self) -> None:
        """Hold the write lock as another program would, while the station has something to commit."""
        with closing(sqlite3.connect(self._bank.folder.sqlite_file, check_same_thread=False)) as database:
            database.execute("BEGIN IMMEDIATE")

            def hold(seconds: float) -> None:
                self._stall(seconds)
                database.rollback()

            release = threading.Thread(target=hold, args=(stall_seconds(self._random),))
            release.start()
            try:
                with suppress(Refused):
                    self.command(_A_COMMIT)
            finally:
                release.join()

    def _fill_disk(self) -> None:
        """Fill the disk for a moment. A station that stops at a failed commit is started again, as systemd would."""
        station = self._bank.station
        is_enospc = self._random.random() < 0.75 and can_fill_disk()
        station.tell(FILL_DISK if is_enospc else LIMIT_FILES)
        give_up_at = time.monotonic() + _FULL_DISK_SECONDS
        with Link(self._bank.folder.credentials("owner"), subscribe=False) as link:
            while station.running and time.monotonic() < give_up_at:
                link.send(requests.Request(requests.VERSION, f"full {time.monotonic()}", _A_COMMIT))
                time.sleep(0.1)
        try:
            station.require_running("the station")
            station.tell(FREE_DISK)
            with suppress(Refused):
                self.command(_A_COMMIT)
        except (SettingsError, BrokenPipeError):
            station.process.wait(WAIT_SECONDS)
            if "Traceback" in station.log.read_text(errors="replace"):
                raise SettingsError(f"a full disk ended the station with a traceback: {station.last_words()}") from None
            self._restart_station()

    def _start_flood(self) -> None:
        """Flood the station with requests, from a thread so that play goes on through it."""
        credentials = Credentials.load(self._bank.enrol(FLOODING_SEAT))
        flood = threading.Thread(target=_flood, args=(credentials, self.look()))
        flood.start()
        self._stack.callback(flood.join)

    def tell(self, seat: int, order: str) -> None:
        self._bots[seat].tell(order)

    def testimony_of(self, seat: int) -> Sequence[Testimony]:
        with self._logs[seat].open("rb") as log:
            log.seek(self._bytes_read[seat])
            unread = log.read()
        whole_lines = unread[: unread.rfind(b"\n") + 1]
        self._bytes_read[seat] += len(whole_lines)
        self._testimony[seat] += decode_testimony(whole_lines)
        return self._testimony[seat]

    def in_step_at(self, seat: int, run: str) -> float | None:
        """When the seat's present process came into step with that run of a station, if it has."""
        return read_in_step(self._logs[seat], self._bots[seat].process.pid, run)

    def stop_terminals(self) -> None:
        for bot in self._bots.values():
            bot.kill()

    def audit(self, evidence: Evidence) -> Audit:
        if self.camera:
            self.camera.finish()
        self._bank.station.kill()
        with closing(sqlite3.connect(self._bank.folder.sqlite_file)) as database:
            return audit(database, evidence)

    def verify(self) -> str:
        command = [sys.executable, "-m", "dealer_station", "verify", "--data", str(self._bank.folder.path)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if not done.returncode:
            return ""
        return (done.stdout + done.stderr).strip() or f"exit status {done.returncode}"


def _flood(credentials: Credentials, view: ConsoleView) -> None:
    stop_at = time.monotonic() + _FLOOD_SECONDS
    with Link(credentials, subscribe=False) as link:
        for request in flood_of_requests(view):
            if time.monotonic() > stop_at:
                return
            link.send(request)
