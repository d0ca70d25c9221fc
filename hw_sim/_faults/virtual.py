"""The station's own loop and database, and terminals' sessions, in one process on a virtual clock.

A crash throws away the station and whatever it had not committed, and recovers a new one from the database.
"""

import os
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, cast

from dealer_station._harness_door import (
    BadRecord,
    Clock,
    CommitFailed,
    Loop,
    ParSheets,
    Reception,
    Seal,
    Station,
    TableConfig,
    cheap_pin_hashes,
    table_from,
    verify,
)
from hw_sim._devices.cash_lines import MemoryLine
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Rig, Stuck, harness_table
from protocol import requests
from protocol._client import Courier, decode_reply, decode_update, encode
from protocol.replies import ConsoleView, Reply
from shoe_reader import ShoeEvent
from table_games import Reason, Refused
from table_games._games import build_game
from terminal_client._devices.cash_devices import Fittings

from .auditor import audit
from .evidence import Audit, Evidence, Stall
from .flood import FLOODING_SEAT, flood_of_requests
from .hardware import SeatHardware, seat_hardware
from .in_memory import Crash, CrashingStore, HeldWorkers, MemoryNetwork
from .terminal import Terminal
from .testbed import SEATS, STATION_FAULTS, clock_jump_seconds, stall_seconds
from .testimony import Testimony

OWNER = "owner".ljust(40)
_SUPERVISOR = requests.Approval("Simulator", "0000")
_TICK_SECONDS = 0.1
_FLOOD_REQUESTS = 1500  # half as many again as a key may send at once in a fault run


def key_of(seat: int) -> str:
    """What stands for a seat's public key where there are no sockets."""
    return f"seat {seat}".ljust(40)


class _Cable:
    """A simulated shoe's cable. `events` are what the station has yet to hear."""

    port = "virtual"

    def __init__(self, config: TableConfig, clock: Callable[[], float], random: Random) -> None:
        self._clock = clock
        self._random = random
        self._is_plugged = True
        self._decoder = config.reader.decoder(b"")
        self.events: list[ShoeEvent] = []

    def listen(self, config: TableConfig, mark: bytes) -> None:
        """Begin afresh, for a station that has just started."""
        self._decoder = config.reader.decoder(mark)
        self.events = [ShoeEvent("connected" if self._is_plugged else "disconnected")]

    def write(self, data: bytes) -> None:
        if self._is_plugged:
            self.events += self._decoder.feed(data, self._clock())

    def plug(self) -> None:
        self._is_plugged = True
        self.events.append(ShoeEvent("connected"))

    def unplug(self) -> None:
        self._is_plugged = False
        # What was still on the wire may or may not have got through.
        del self.events[self._random.randint(0, len(self.events)) :]
        self.events.append(ShoeEvent("disconnected"))


def _config_of(table: Mapping[str, Any]) -> TableConfig:
    document = harness_table(table)
    document["reader"]["reread_seconds"] = 0
    return table_from(document)


class VirtualTestbed:
    """Open tables with their seats enrolled. `game`, `shoe`, `write`, `plug` and `unplug` are the first table's.

    `epoch` is the time of day at which it starts, in seconds. With `devices`, each seat has a validator and a printer.
    """

    own_faults: Sequence[str] = ("crash",) * 24 + STATION_FAULTS
    fatal_fault = "crash"
    outages_seconds: Sequence[float] = (*(0.1, 0.3, 0.5, 1, 2.5, 4) * 10, 12, 25, 65)  # past each of the unit's timers

    def __init__(
        self,
        table: Mapping[str, Any],
        random: Random,
        *,
        other_tables: Sequence[Mapping[str, Any]] = (),
        epoch: float = 0,
        devices: bool = False,
    ) -> None:
        self._config = _config_of(table)
        self._other_configs = [_config_of({"number": number, **keys}) for number, keys in enumerate(other_tables, 2)]
        self._sheets = ParSheets(Path(os.devnull))  # the presets' own, and no others
        self._random = random
        self._cables = {config.id: _Cable(config, self.seconds, random) for config in self._configs}
        self.rigs = [self._rig(config) for config in self._configs]
        self.game = self.rigs[0].game
        self.shoe = self.rigs[0].shoe
        self.write = self._cables[self._config.id].write
        self.plug = self._cables[self._config.id].plug
        self.unplug = self._cables[self._config.id].unplug
        self.hand_pay_above_cents = self._config.setup.money.hand_pay_above
        self.store = CrashingStore()
        self.seal = Seal(bytes(32))
        self.network = MemoryNetwork()
        self.on_crash: Callable[[str], None] = lambda _: None
        self.testimony: dict[int, list[Testimony]] = {seat: [] for seat in SEATS}
        self.terminals: dict[int, Terminal] = {}
        self.restarts = 0
        self.stalls: list[Stall] = []
        self._now = 0.0
        self._epoch = epoch
        self._clock_error_seconds = 0.0
        self._has_supervisor = False
        self._has_flooder = False
        self._owners_replies: list[Reply] = []
        self._couriers = {
            table: Courier(partial(self.send, OWNER), self.seconds, table) for table in ("", *self._cables)
        }
        self.hardware: dict[int, SeatHardware[MemoryLine]] = {}
        self._start_station()
        for rig in self.rigs:
            self.command(requests.Open(), table=rig.id)
        for seat in SEATS:
            self.command(requests.Enrol(key_of(seat), seat))
            if devices:
                self.command(requests.FitValidator(seat, 100_00, 1_000_000_00))
                self.hardware[seat] = seat_hardware(seat, self.seconds, random, lambda twin, _: MemoryLine(twin))
            self.cause_fault("kill_terminal", seat)

    @property
    def _configs(self) -> list[TableConfig]:
        return [self._config, *self._other_configs]

    def _rig(self, config: TableConfig) -> Rig:
        game = build_game(config.setup.spec)
        return Rig(config.id, game, SimulatedShoe(config.reader.protocol, self._cables[config.id], game.spec))

    def _start_station(self) -> None:
        clock = Clock(self.seconds, self._time_of_day)
        self.station = Station(self._configs, self.store, self.seal, self._sheets, clock)
        self.station.add_own_key(OWNER, "owner")
        self.workers = HeldWorkers(self.store)
        reception = Reception(self.station, self.workers, self._config.network.requests_per_second)
        self.loop = Loop(self.station, reception, self.network)
        for config in self._configs:
            self._cables[config.id].listen(config, self.station.tables[config.id].state.carry.intake.mark)

    def crash(self) -> None:
        if self.store.is_disk_full:
            self.store.free_disk()
        self.restarts += 1
        self._start_station()

    def seconds(self) -> float:
        return self._now

    def clock_lead_seconds(self) -> float:
        return self._time_of_day() - self._now

    def journal_length(self) -> int:
        return last.seq if (last := self.store.last_entry()) else 0

    def _time_of_day(self) -> float:
        return max(0, self._epoch + self._now + self._clock_error_seconds)  # no system clock goes before 1970

    def send(self, key: str, request: requests.Request) -> None:
        self.network.waiting.append((key.encode(), key, encode(request)))

    def turn(self) -> None:
        """One turn of the station's loop, and then of each terminal's."""
        for table, cable in self._cables.items():
            self.loop.heard.put((self.station.tables[table], cable.events))
            cable.events = []
        with cheap_pin_hashes():
            self.workers.finish()
        try:
            self.loop.turn()
        except Crash as crash:
            self.on_crash(f"crash_{crash.when}_commit")
            self.crash()
        except CommitFailed:
            if not self.store.is_disk_full:
                raise
            self.crash()
        self._deliver()

    def _deliver(self) -> None:
        updates = [decode_update(data) for data in self.network.broadcasts]
        replies = [(route.decode(), decode_reply(data)) for route, data in self.network.replies]
        self.network.broadcasts.clear()
        self.network.replies.clear()
        self._owners_replies += [reply for key, reply in replies if key == OWNER]
        for seat, terminal in self.terminals.items():
            own = [reply for key, reply in replies if key == key_of(seat)]
            # The two sockets are not ordered.
            terminal.run([*own, *updates] if self._random.random() < 0.5 else [*updates, *own])

    def pass_time(self) -> None:
        is_reader_heard = any(cable.events for cable in self._cables.values())
        if not self.network.waiting and not is_reader_heard and not self.workers.held:
            self._now += _TICK_SECONDS

    def command(self, body: requests.Body, *, supervised: bool = False, table: str = "") -> Reply:
        """Send a request with the owner's key, and turn until it is answered. Raises `Refused` or `Stuck`."""
        if supervised and not self._has_supervisor:
            self.command(requests.AddStaff(_SUPERVISOR.name, "supervisor", _SUPERVISOR.pin))
            self._has_supervisor = True
        return self.approved(body, _SUPERVISOR if supervised else None, table)

    def approved(
        self,
        body: requests.Body,
        approval: requests.Approval | None,
        table: str = "",
        second: requests.Approval | None = None,
    ) -> Reply:
        courier = self._couriers[table]
        courier.post(body, approval, second)
        for _ in range(100):
            self.turn()
            replies = self._owners_replies
            self._owners_replies = []
            for reply in filter(courier.answered_by, replies):
                if reply.refusal:
                    raise Refused(Reason(reply.refusal.reason), reply.refusal.message)
                return reply
            if not self.workers.held:
                self._now += _TICK_SECONDS
            courier.tick()
        raise Stuck("the station does not answer")

    def look(self, table: str = "") -> ConsoleView:
        return cast(ConsoleView, self.command(requests.Look(), table=table).answer)

    def cause_fault(self, fault: str, seat: int) -> None:
        random = self._random
        if fault == "crash":
            self.store.crash_at.append((self.store.commits + 1, random.choice(("before", "after"))))
        elif fault == "freeze_station":
            self._stall(stall_seconds(random))
        elif fault == "lock_database":
            self.store.delays.append(partial(self._stall, stall_seconds(random)))
        elif fault == "fill_disk":
            self.store.fill_disk()
        elif fault in ("clock_forward", "clock_back"):
            self._clock_error_seconds += clock_jump_seconds(fault, random)
        elif fault == "flood":
            self._flood()
        else:
            self._start_terminal(seat)

    def _start_terminal(self, seat: int) -> None:
        send = partial(self.send, key_of(seat))
        random = Random(self._random.random())
        fittings = None
        if hardware := self.hardware.get(seat):
            fittings = Fittings(
                validator=hardware.validator_cable,
                printer=hardware.printer_cable,
                printer_language=hardware.printer_language,
            )
            fittings.close()  # what the last terminal had not read is lost
        testify = self.testimony[seat].append
        self.terminals[seat] = Terminal(send, self.seconds, testify, list(self._cables), random, fittings)

    def _stall(self, seconds: float) -> None:
        """Time passes and the terminals go on, while the station does nothing."""
        began_at = self._now
        while self._now < began_at + seconds:
            self._now += _TICK_SECONDS
            self._deliver()
        self.stalls.append(Stall(began_at, self._now))

    def _flood(self) -> None:
        if not self._has_flooder:
            self.command(requests.Enrol(key_of(FLOODING_SEAT), FLOODING_SEAT))
            self._has_flooder = True
        for request in islice(flood_of_requests(self.look()), _FLOOD_REQUESTS):
            self.send(key_of(FLOODING_SEAT), request)

    def tell(self, seat: int, order: str) -> None:
        self.terminals[seat].obey(order)

    def testimony_of(self, seat: int) -> Sequence[Testimony]:
        return self.testimony[seat]

    def stop_terminals(self) -> None:
        self.terminals.clear()

    @property
    def database(self) -> sqlite3.Connection:
        """The driver's own connection, for the auditor, which uses none of the station's code."""
        self.store.connection.rollback()
        return cast(sqlite3.Connection, self.store.connection.connection.driver_connection)

    def audit(self, evidence: Evidence) -> Audit:
        return audit(self.database, evidence)

    def verify(self) -> str:
        try:
            verify(self.store, self.seal)
        except BadRecord as bad:
            return f"BAD: {bad}"
        return ""
