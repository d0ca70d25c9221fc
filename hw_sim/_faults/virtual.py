"""The station's own loop and database, and terminals' sessions, in one process on a virtual clock.

A crash throws away the station and whatever it had not committed, and recovers a new one from the database.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

from dealer_station._harness_door import Clock, Loop, ParSheets, Reception, Seal, Station, table_from
from hw_sim._devices.shoes import CardSource, SimulatedShoe
from hw_sim._harness.bank import Stuck, harness_table
from hw_sim._people.bot import Bot
from protocol import requests
from protocol._client import Courier, decode_reply, decode_update, encode
from protocol.replies import ConsoleView, Reply, Update
from shoe_reader import ShoeEvent
from table_games import Reason, Refused
from table_games._games import build_game
from terminal_client import SeatSession

from .auditor import Audit, Evidence, audit
from .faulty_link import FaultyLink, Testimony
from .in_memory import Crash, CrashingStore, HeldWorkers, MemoryNetwork
from .shift import SEATS, WHIM

OWNER = "owner".ljust(40)
_SUPERVISOR = requests.Approval("Simulator", "0000")
_TICK_SECONDS = 0.1


def key_of(seat: int) -> str:
    """What stands for a seat's public key where there are no sockets."""
    return f"seat {seat}".ljust(40)


class _Terminal:
    def __init__(self, testbed: "VirtualTestbed", seat: int, random: Random) -> None:
        self.link = FaultyLink(partial(testbed.send, key_of(seat)), testbed.seconds, testbed.testimony[seat].append)
        self.session = SeatSession(self.link.send, testbed.seconds, table="1")
        self.bot: Bot | None = Bot(self.session, random, testbed.seconds, whim=WHIM)

    def run(self, arrivals: list[Reply | Update]) -> None:
        for message in self.link.arrive(arrivals):
            self.session.receive(message)
        self.session.tick()
        if self.bot:
            self.bot.act()


class VirtualTestbed:
    """An open table with its seats enrolled. It is also the cable of its simulated shoe."""

    own_faults: Sequence[str] = ("crash",) * 24

    def __init__(self, table: Mapping[str, Any], random: Random) -> None:
        document = harness_table(table)
        document["reader"]["reread_seconds"] = 0
        self._config = table_from(document)
        self._sheets = ParSheets(Path(os.devnull))  # the presets' own, and no others
        self._random = random
        self.game = build_game(self._config.setup.spec)
        self.port = "virtual"
        self.shoe: CardSource = SimulatedShoe(self._config.reader.protocol, self, self.game.spec)
        self.store = CrashingStore()
        self.seal = Seal(bytes(32))
        self.network = MemoryNetwork()
        self.on_crash: Callable[[str], None] = lambda _: None
        self.testimony: dict[int, list[Testimony]] = {seat: [] for seat in SEATS}
        self.terminals: dict[int, _Terminal] = {}
        self._now = 0.0
        self._is_plugged = True
        self._has_restarted = False
        self._has_supervisor = False
        self._owners_replies: list[Reply] = []
        self._courier = Courier(partial(self.send, OWNER), self.seconds)
        self._start_station()
        self.command(requests.Open())
        for seat in SEATS:
            self.command(requests.Enrol(key_of(seat), seat))
            self.cause_fault("kill_terminal", seat)

    def _start_station(self) -> None:
        config = self._config
        self.station = Station([config], self.store, self.seal, self._sheets, Clock(self.seconds, self.seconds))
        self.station.add_own_key(OWNER, "owner")
        self.workers = HeldWorkers(self.store)
        reception = Reception(self.station, self.workers, config.network.requests_per_second)
        self.loop = Loop(self.station, reception, self.network)
        self._table = self.station.tables[config.id]
        self._decoder = config.reader.decoder(self._table.state.carry.intake.mark)
        self._shoe_events = [ShoeEvent("connected" if self._is_plugged else "disconnected")]

    def crash(self) -> None:
        self._has_restarted = True
        self._start_station()

    def seconds(self) -> float:
        return self._now

    def send(self, key: str, request: requests.Request) -> None:
        self.network.waiting.append((key.encode(), key, encode(request)))

    def write(self, data: bytes) -> None:
        if self._is_plugged:
            self._shoe_events += self._decoder.feed(data, self._now)

    def plug(self) -> None:
        self._is_plugged = True
        self._shoe_events.append(ShoeEvent("connected"))

    def unplug(self) -> None:
        self._is_plugged = False
        # What was still on the wire may or may not have got through.
        del self._shoe_events[self._random.randint(0, len(self._shoe_events)) :]
        self._shoe_events.append(ShoeEvent("disconnected"))

    def turn(self) -> None:
        """One turn of the station's loop, and then of each terminal's."""
        self.loop.heard.put((self._table, self._shoe_events))
        self._shoe_events = []
        self.workers.finish()
        try:
            self.loop.turn()
        except Crash as crash:
            self.on_crash(f"crash_{crash.when}_commit")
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
        if not self.network.waiting and not self._shoe_events and not self.workers.held:
            self._now += _TICK_SECONDS

    def command(self, body: requests.Body, *, supervised: bool = False) -> Reply:
        """Send a request with the owner's key, and turn until it is answered. Raises `Refused` or `Stuck`."""
        if supervised and not self._has_supervisor:
            self.command(requests.AddStaff(_SUPERVISOR.name, "supervisor", _SUPERVISOR.pin))
            self._has_supervisor = True
        self._courier.post(body, _SUPERVISOR if supervised else None)
        for _ in range(100):
            self.turn()
            replies = self._owners_replies
            self._owners_replies = []
            for reply in filter(self._courier.answered_by, replies):
                if reply.refusal:
                    raise Refused(Reason(reply.refusal.reason), reply.refusal.message)
                return reply
            if not self.workers.held:
                self._now += _TICK_SECONDS
            self._courier.tick()
        raise Stuck("the station does not answer")

    def look(self) -> ConsoleView:
        return cast(ConsoleView, self.command(requests.Look()).answer)

    def cause_fault(self, fault: str, seat: int) -> None:
        if fault == "crash":
            self.store.crash_at.append((self.store.commits + 1, self._random.choice(("before", "after"))))
        else:
            self.terminals[seat] = _Terminal(self, seat, Random(self._random.random()))

    def plan_message_fault(self, fault: str, seat: int) -> None:
        self.terminals[seat].link.plan(fault)

    def was_restarted(self) -> bool:
        has_restarted = self._has_restarted
        self._has_restarted = False
        return has_restarted

    def stop_terminals(self) -> Mapping[int, Iterable[Testimony]]:
        self.terminals.clear()
        return self.testimony

    @property
    def database(self) -> sqlite3.Connection:
        """The driver's own connection, for the auditor, which uses none of the station's code."""
        self.store.connection.rollback()
        return cast(sqlite3.Connection, self.store.connection.connection.driver_connection)

    def audit(self, evidence: Evidence) -> Audit:
        return audit(self.database, evidence)
