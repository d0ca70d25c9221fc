"""One turn of the loop that runs every table: take what has come, commit, and only then send.

It has no socket of its own, so the simulation runs the very same turns on a network in memory.
"""

import queue
from collections.abc import Callable, Iterable
from typing import Protocol, runtime_checkable

from dealer_station._service.live_table import LiveTable
from dealer_station._service.reception import Reception
from dealer_station._service.station import Outbox, Station
from protocol._server import encode
from shoe_reader import ShoeEvent

HEARTBEAT_SECONDS = 1.0
_CHORE_SECONDS = 1.0
_MAX_BATCH = 350  # requests; a burst's first replies go out while its rest is worked on, and no card waits long
_WAITING_A_SEAT = 8  # requests that may be queued when a window's time runs out

# A new subscriber waits for a first message, and every other subscriber gets that too. So on a large bank it waits a
# little longer, and those that come back together after a restart share a few heartbeats.
_WELCOME_SECONDS = 0.02
_WELCOME_SECONDS_A_SEAT = 0.00025


class Network(Protocol):
    """The station's two sockets."""

    def requests(self, most: int) -> Iterable[tuple[bytes, str, bytes]]:
        """For each request that is waiting: the route back, the sender's key, and its bytes."""

    def reply(self, route: bytes, data: bytes) -> None: ...

    def broadcast(self, data: bytes) -> None: ...

    def has_new_subscriber(self, most: int) -> bool: ...

    def drop_subscribers(self) -> None:
        """Close the broadcast to each key that is no longer admitted."""


@runtime_checkable
class Connections(Protocol):
    """What a real network has besides. One in memory has no connections to limit."""

    def limit_connections(self, most: Callable[[str], int]) -> None: ...

    def cut_off(self, key: str, what: str) -> None: ...

    def breaches(self) -> dict[str, str]:
        """What each key has done past a limit on connections since the last call."""


# Told of each batch: its outbox, the seconds that its commit took if it wrote anything, and the seconds up to then.
Observer = Callable[[Outbox, float | None, float], None]


class Loop:
    """Any thread may put a reader's events in `heard`.

    `confirm_lead` is called before each message is sent, and raises if another station may have taken over.
    """

    def __init__(
        self,
        station: Station,
        reception: Reception,
        network: Network,
        observe: Observer = lambda *_: None,
        confirm_lead: Callable[[], None] = lambda: None,
    ) -> None:
        self._confirm_lead = confirm_lead
        self.heard: queue.SimpleQueue[tuple[LiveTable, list[ShoeEvent]]] = queue.SimpleQueue()
        self._station = station
        self._reception = reception
        self._network = network
        self._observe = observe
        self._seconds = station.clock.seconds
        self._heartbeat_at = dict.fromkeys(station.tables, 0.0)
        self._chores_at = 0.0
        self._connections = network if isinstance(network, Connections) else None
        if self._connections:
            self._connections.limit_connections(reception.limits.most_connections)

    @property
    def wake_at(self) -> float:
        """When the next turn is due, if nothing arrives before."""
        deadlines = (table.deadline for table in self._station.tables.values() if table.deadline is not None)
        turned = (table.turning.until for table in self._station.tables.values() if table.turning)
        return min(self._chores_at, *self._heartbeat_at.values(), *deadlines, *turned)

    def turn(self) -> None:
        """Raises `CommitFailed` or `InvariantError`, after which the station's memory cannot be trusted."""
        station = self._station
        woke_at = self._seconds()
        while not self.heard.empty():
            table, events = self.heard.get()
            for event in events:
                station.hear(table, event)
        self._reception.finish_slow_work()
        self._take_requests(_MAX_BATCH)
        station.notice_stall()
        station.finish_turning()
        station.watch_cameras()
        if station.due_tables():
            # What was sent in time may wait behind others. The bound keeps a flood from holding a window open.
            self._take_requests(_MAX_BATCH + _WAITING_A_SEAT * len(station.state.keys.latest))
            for table in filter(self._reception.has_command_waiting, station.due_tables()):
                table.put_off_deadline(self._seconds())  # a void that came in time must not lose to the timer
            station.close_due_windows()
        if woke_at >= self._chores_at:
            self._chores_at = woke_at + _CHORE_SECONDS
            station.give_new_setups()
        self._enforce_limits()
        self._commit_and_send(woke_at)
        self._send_heartbeats()
        station.packer.attend(self._reception.workers, self._seconds())

    def _take_requests(self, most: int) -> None:
        for route, key, data in list(self._network.requests(most)):
            self._reception.receive(route, key, data)

    def _enforce_limits(self) -> None:
        limits = self._reception.limits
        if self._connections:
            for key in limits.flooding:
                self._connections.cut_off(key, "went on sending requests that were turned away")
            for key, what in self._connections.breaches().items():
                limits.report(key, what)
        limits.flooding.clear()

    def _commit_and_send(self, woke_at: float) -> None:
        journal = self._station.journal
        has_writes = journal.has_uncommitted
        began = self._seconds()
        outbox = self._station.commit()
        committed = self._seconds()
        if outbox.has_revoked:
            self._network.drop_subscribers()
        for update in outbox.updates:
            self._confirm_lead()
            self._network.broadcast(encode(update))
            self._heartbeat_at[update.table] = committed + HEARTBEAT_SECONDS
        for route, reply in outbox.replies:
            self._confirm_lead()
            self._network.reply(route, encode(reply))
        self._observe(outbox, committed - began if has_writes else None, committed - woke_at)
        if outbox.ended_rounds:
            journal.store.checkpoint()

    def _send_heartbeats(self) -> None:
        """Send one for each table that has been silent for a second, or that a new subscriber waits to hear."""
        now = self._seconds()
        if self._network.has_new_subscriber(_MAX_BATCH):
            welcome_at = now + _WELCOME_SECONDS + _WELCOME_SECONDS_A_SEAT * len(self._station.state.keys.latest)
            self._heartbeat_at = {table_id: min(at, welcome_at) for table_id, at in self._heartbeat_at.items()}
        for table_id, due_at in self._heartbeat_at.items():
            if now >= due_at:
                self._confirm_lead()
                self._network.broadcast(encode(self._station.tables[table_id].heartbeat(now)))
                self._heartbeat_at[table_id] = now + HEARTBEAT_SECONDS
