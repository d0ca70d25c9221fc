"""The one loop that joins the readers and the sockets to the station, and owns the one writer."""

import gc
import logging
import math
import queue
import signal
import socket
import time
from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial

import zmq
from msgspec.structs import replace

from _livebank.errors import InvariantError
from dealer_station._service.floor import Clock
from dealer_station._service.running_table import RunningTable
from dealer_station._service.station import Station
from dealer_station._setup.data_folder import OWN_KEYS, DataFolder
from dealer_station._setup.one_kind_of_money import check_folder, check_start
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage.sqlite import Unreadable, open_writer
from dealer_station._storage.store import CommitFailed, Store
from protocol._server import Listener, encode
from shoe_reader import ShoeEvent, ShoePort

from .announcer import Announcer
from .metrics import Metrics

_CHORE_SECONDS = 1.0
_MAX_BATCH = 350  # requests; a burst's first replies go out while its rest is worked on, and no card waits long
_WAITING_A_SEAT = 8

log = logging.getLogger(__name__)


class Halted(RuntimeError):
    """The station has stopped play, and says why. All that it acknowledged is on disk."""


def serve(configs: Sequence[TableConfig], folder: DataFolder) -> None:
    """Run until SIGINT or SIGTERM."""
    try:
        with ExitStack() as stack:
            _Server(configs, folder, stack).run()
    except (CommitFailed, InvariantError) as error:
        raise Halted(_why_halted(error)) from None


def _why_halted(error: Exception) -> str:
    if isinstance(error, CommitFailed):
        return (
            f"Play has stopped: the record cannot be written ({error}). Put that right, then start the station again."
        )
    return f"Play has stopped: {error}."


@contextmanager
def open_station(configs: Sequence[TableConfig], folder: DataFolder) -> Iterator[Station]:
    """The station on its data folder, recovered and committed, with no socket or reader yet."""
    # Checked first before the folder is touched, so that a refusal leaves it as it was, and again once it is held.
    with suppress(Unreadable):  # the writer will say what is wrong, or put it right
        check_folder(folder, configs)
    with folder.claimed():
        folder.station_keys()
        seal_key = folder.seal_key()
        with closing(open_writer(folder.database)) as connection, closing(ParSheets(folder.par_sheets)) as sheets:
            store = Store(connection, seal_key)
            check_start(store.archive, configs)
            station = Station(configs, store, sheets, Clock())
            for role in OWN_KEYS:
                station.add_own_key(folder.own_keys(role).public, role)
            station.commit()
            yield station


class _Server:
    def __init__(self, configs: Sequence[TableConfig], folder: DataFolder, stack: ExitStack) -> None:
        self._station = station = stack.enter_context(open_station(configs, folder))
        self._reads: queue.SimpleQueue[tuple[RunningTable, list[ShoeEvent]]] = queue.SimpleQueue()
        self._wake_in, self._wake_out = map(stack.enter_context, socket.socketpair())
        self._wake_out.setblocking(False)
        self._stopping = False
        self._announcer = Announcer(station, lambda update: self._listener.broadcast(encode(update)))
        self._chores_at = 0.0
        # Memory is ahead of the disk after a failed commit, so the notice of it rides on what was already said.
        self._last_heartbeats = station.heartbeats()
        network, self._metrics = configs[0].network, Metrics()
        if network.metrics_port:
            stack.enter_context(self._metrics.served(network.metrics_port))
        self._listener = Listener(folder.station_keys(), network.host, folder.ports(network), station.admits)
        stack.callback(self._listener.close)
        for table in station.tables.values():
            decoder = table.config.reader.decoder(table.play.carry.intake.mark)
            stack.callback(ShoePort(table.config.reader, decoder, partial(self._deliver, table)).close)
        folder.publish(network.host, self._listener.ports)
        log.info("Listening on %s, ports %d and %d", network.host, *self._listener.ports)

    def _deliver(self, table: RunningTable, events: list[ShoeEvent]) -> None:
        self._reads.put((table, events))
        self._wake()

    def _wake(self) -> None:
        with suppress(OSError):
            self._wake_out.send(b".")

    def _stop(self, *_: object) -> None:
        self._stopping = True
        self._wake()

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)
        # What is here by now stays, and a burst's objects go by themselves: neither is worth a collector's pause.
        gc.freeze()
        gc.set_threshold(50_000)
        try:
            self._loop()
        except (CommitFailed, InvariantError) as error:
            for notice in self._last_heartbeats:
                self._listener.broadcast(encode(replace(notice, halted=_why_halted(error))))
            raise

    def _loop(self) -> None:
        station, listener = self._station, self._listener
        poller = zmq.Poller()
        for source in (listener.router, listener.publisher, self._wake_in.fileno()):
            poller.register(source, zmq.POLLIN)
        while not self._stopping:
            deadlines = (table.deadline for table in station.tables.values() if table.deadline)
            wake_at = min([self._chores_at, self._announcer.wake_at, *deadlines])
            ready = dict(poller.poll(max(0, math.ceil((wake_at - time.monotonic()) * 1000))))
            self._turn(ready)

    def _turn(self, ready: Container[object]) -> None:
        station, listener = self._station, self._listener
        woke_at = time.monotonic()
        if self._wake_in.fileno() in ready:
            self._wake_in.recv(4096)
        while not self._reads.empty():
            table, events = self._reads.get()
            for event in events:
                station.hear(table, event)
        if listener.router in ready:
            self._take_requests(_MAX_BATCH)
        if station.due_tables():
            # What was sent in time may wait behind others. The bound keeps a flood from holding a window open.
            self._take_requests(_MAX_BATCH + _WAITING_A_SEAT * len(station.floor.clients.seats))
            station.close_due_windows()
        if chores_due := woke_at >= self._chores_at:
            station.floor.take_up_setups()
        self._send(woke_at)
        if listener.publisher in ready and listener.has_new_subscriber(_MAX_BATCH):
            self._announcer.welcome(woke_at)
        self._announcer.beat(time.monotonic())
        if chores_due:
            self._chores_at, self._last_heartbeats = woke_at + _CHORE_SECONDS, station.heartbeats()
            self._metrics.sample(station)

    def _take_requests(self, most: int) -> None:
        receive = self._station.receive
        for route, key, data in list(self._listener.requests(most)):
            receive(route, key, data)

    def _send(self, woke_at: float) -> None:
        store = self._station.floor.store
        began, writes = time.monotonic(), store.has_writes
        outbox = self._station.commit()
        committed = time.monotonic()
        if outbox.revoked:
            self._listener.drop_subscribers()
        for update in outbox.updates:
            self._announcer.announce(update, committed)
        for route, reply in outbox.replies:
            self._listener.reply(route, encode(reply))
        self._metrics.count(outbox, committed - began if writes else None, committed - woke_at)
        if outbox.outcomes:
            store.tidy()
            gc.collect(1)  # the round that has ended, whose paths and felt refer to each other
