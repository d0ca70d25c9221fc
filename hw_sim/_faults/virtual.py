"""The station's own code, database and terminals' sessions in one process, on a virtual clock.

A crash throws away the station and whatever it had not committed, and recovers a new one from the database.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

from dealer_station._service.floor import Clock
from dealer_station._service.station import Station
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import table_from
from dealer_station._storage.sqlite import open_writer
from dealer_station._storage.store import Store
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
from .shift import SEATS, WHIM

_OWNER = "owner".ljust(40)
_SUPERVISOR = requests.Approval("Simulator", "0000")
_TICK_SECONDS = 0.1


def key_of(seat: int) -> str:
    return f"seat {seat}".ljust(40)


class _Terminal:
    def __init__(self, testbed: "VirtualTestbed", seat: int, random: Random) -> None:
        self.line = FaultyLink(partial(testbed.send, key_of(seat)), testbed.seconds, testbed.testimony[seat].append)
        self.session = SeatSession(self.line.send, testbed.seconds, table="1")
        self.bot: Bot | None = Bot(self.session, random, testbed.seconds, whim=WHIM)
        self.inbox: list[Reply | Update] = []

    def run(self) -> None:
        inbox, self.inbox = self.inbox, []
        for message in self.line.arrive(inbox):
            self.session.receive(message)
        self.session.tick()
        if self.bot:
            self.bot.act()


class VirtualTestbed:
    own_faults: Sequence[str] = ("crash",) * 24

    def __init__(self, table: Mapping[str, Any], random: Random) -> None:
        self._sheets = ParSheets(Path(os.devnull))  # the presets' own, and no others
        document = harness_table(table)
        document["reader"]["reread_seconds"] = 0
        self._config, self._random = table_from(document), random
        self.game = build_game(self._config.setup.spec)
        self.port = "virtual"
        self.shoe: CardSource = SimulatedShoe(self._config.reader.protocol, self, self.game.spec)
        self.connection = open_writer(Path(":memory:"))
        self.commits = 0
        self.crash_at: list[tuple[int, str]] = []  # the number of a commit, and "before" or "after"
        self.on_crash: Callable[[str], None] = lambda _: None
        self.testimony: dict[int, list[Testimony]] = {seat: [] for seat in SEATS}
        self.terminals: dict[int, _Terminal] = {}
        self._now = self._beat_at = 0.0
        self._plugged, self._broken, self._has_supervisor = True, False, False
        self._requests: list[tuple[str, bytes]] = []
        self._owners_replies: list[Reply] = []
        self._courier = Courier(partial(self.send, _OWNER), self.seconds)
        self._start_station()
        self.command(requests.Open())
        for seat in SEATS:
            self.command(requests.Enrol(key_of(seat), seat))
            self.cause_fault("kill_terminal", seat)

    def _start_station(self) -> None:
        self._store = Store(self.connection, bytes(32))
        self.station = Station([self._config], self._store, self._sheets, Clock(self.seconds, self.seconds))
        self.station.add_own_key(_OWNER, "owner")
        self._table = self.station.tables[self._config.id]
        self._decoder = self._config.reader.decoder(self._table.play.carry.intake.mark)
        self._shoe_events = [ShoeEvent("connected" if self._plugged else "disconnected")]
        self._beat_at = self._now

    def crash(self) -> None:
        self.connection.rollback()
        self._broken = True
        self._start_station()

    def seconds(self) -> float:
        return self._now

    def send(self, key: str, request: requests.Request) -> None:
        self._requests.append((key, encode(request)))

    def write(self, data: bytes) -> None:
        if self._plugged:
            self._shoe_events += self._decoder.feed(data, self._now)

    def plug(self) -> None:
        self._plugged = True
        self._shoe_events.append(ShoeEvent("connected"))

    def unplug(self) -> None:
        self._plugged = False
        # What was still on the wire may or may not have got through.
        del self._shoe_events[self._random.randint(0, len(self._shoe_events)) :]
        self._shoe_events.append(ShoeEvent("disconnected"))

    def turn(self) -> None:
        """One turn of the station's loop, and then of each terminal's."""
        station, events, waiting = self.station, self._shoe_events, self._requests
        self._shoe_events, self._requests = [], []
        for event in events:
            station.hear(self._table, event)
        for key, data in waiting:
            station.receive(key.encode(), key, data)
        station.close_due_windows()
        writes = self._store.has_writes
        self.commits += writes
        if writes and self._crashes("before"):
            return
        outbox = station.commit()
        if writes and self._crashes("after"):
            return
        if self._now >= self._beat_at:
            self._beat_at, outbox.updates = self._now + 1, outbox.updates + station.heartbeats()
        self._deliver([decode_update(encode(update)) for update in outbox.updates], outbox.replies)

    def _crashes(self, when: str) -> bool:
        if crashes := (self.commits, when) in self.crash_at:
            self.crash_at.remove((self.commits, when))
            self.on_crash(f"crash_{when}_commit")
            self.crash()
        return crashes

    def _deliver(self, updates: list[Update], replies: list[tuple[bytes, Reply]]) -> None:
        self._owners_replies += [reply for route, reply in replies if route.decode() == _OWNER]
        for seat, terminal in self.terminals.items():
            own = [decode_reply(encode(reply)) for route, reply in replies if route.decode() == key_of(seat)]
            # The two sockets are not ordered.
            terminal.inbox += [*own, *updates] if self._random.random() < 0.5 else [*updates, *own]
            terminal.run()

    def pass_time(self) -> None:
        if not self._requests and not self._shoe_events:
            self._now += _TICK_SECONDS

    def command(self, body: requests.Body, *, supervised: bool = False) -> Reply:
        if supervised and not self._has_supervisor:
            self._has_supervisor = bool(
                self.command(requests.AddStaff(_SUPERVISOR.name, "supervisor", _SUPERVISOR.pin))
            )
        self._courier.post(body, _SUPERVISOR if supervised else None)
        for _ in range(100):
            self.turn()
            replies, self._owners_replies = self._owners_replies, []
            for reply in filter(self._courier.answered_by, replies):
                if reply.refusal:
                    raise Refused(Reason(reply.refusal.reason), reply.refusal.message)
                return reply
            self._now += _TICK_SECONDS
            self._courier.tick()
        raise Stuck("the station does not answer")

    def look(self) -> ConsoleView:
        return cast(ConsoleView, self.command(requests.Look()).answer)

    def cause_fault(self, fault: str, seat: int) -> None:
        if fault == "crash":
            self.crash_at.append((self.commits + 1, self._random.choice(("before", "after"))))
        else:
            self.terminals[seat] = _Terminal(self, seat, Random(self._random.random()))

    def plan_message_fault(self, fault: str, seat: int) -> None:
        self.terminals[seat].line.plan(fault)

    def was_restarted(self) -> bool:
        broken, self._broken = self._broken, False
        return broken

    def stop_terminals(self) -> Mapping[int, Iterable[Testimony]]:
        self.terminals.clear()
        return self.testimony

    def audit(self, evidence: Evidence) -> Audit:
        self.connection.rollback()
        return audit(cast(sqlite3.Connection, self.connection.connection.driver_connection), evidence)
