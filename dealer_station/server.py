"""The one loop that joins the readers and the sockets to the station, and owns the one writer."""

import logging
import math
import queue
import signal
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial

import zmq
from msgspec.structs import replace

from protocol import Credentials, KeyPair
from protocol.listener import Listener
from protocol.wire import encode
from shoe_reader import ShoeEvent, ShoePort
from table_games import InvariantError

from .data_folder import DataFolder
from .records import Role
from .running_table import RunningTable
from .station import Clock, Station
from .storage.sqlite import open_writer
from .storage.store import CommitFailed, Store
from .table_file import Network, TableConfig

HEARTBEAT_SECONDS = 1.0
_WELCOME_SECONDS = 0.02  # a new subscriber waits no longer for its first heartbeat
_MAX_BATCH = 2000
_OWN_KEYS: tuple[Role, ...] = ("owner", "console")

log = logging.getLogger(__name__)


class Halted(RuntimeError):
    """The station has stopped play, and says why. All that it acknowledged is on disk."""


def serve(configs: Sequence[TableConfig], folder: DataFolder) -> None:
    """Run until SIGINT or SIGTERM."""
    try:
        with folder.claimed(), ExitStack() as stack:
            _Server(configs, folder, stack).run()
    except (CommitFailed, InvariantError) as error:
        raise Halted(_why_halted(error)) from None


def _why_halted(error: Exception) -> str:
    if isinstance(error, CommitFailed):
        return (
            f"Play has stopped: the record cannot be written ({error}). Put that right, then start the station again."
        )
    return f"Play has stopped: {error}."


class _Server:
    def __init__(self, configs: Sequence[TableConfig], folder: DataFolder, stack: ExitStack) -> None:
        keys, seal_key = folder.station_keys(), folder.seal_key()
        store = Store(stack.enter_context(closing(open_writer(folder.database))), seal_key)
        self._station = station = Station(configs, store, Clock())
        self._reads: queue.SimpleQueue[tuple[RunningTable, list[ShoeEvent]]] = queue.SimpleQueue()
        self._wake_in, self._wake_out = map(stack.enter_context, socket.socketpair())
        self._wake_out.setblocking(False)
        self._stopping = False

        known = {role: folder.credentials(role) for role in _OWN_KEYS if folder.key_file(role).exists()}
        own = {role: known[role].keys if role in known else KeyPair.generate() for role in _OWN_KEYS}
        for role, pair in own.items():
            station.add_own_key(pair.public, role)
        station.commit()
        network = configs[0].network
        ports = _ports(network, known.get("owner"))
        self._listener = Listener(keys, network.host, ports, lambda key: station.clients.enrolled(key) is not None)
        stack.callback(self._listener.close)
        for table in station.tables.values():
            decoder = table.config.reader.decoder(table.play.carry.intake.mark)
            stack.callback(ShoePort(table.config.reader, decoder, partial(self._deliver, table)).close)
        host = "127.0.0.1" if network.host in ("0.0.0.0", "*") else network.host
        requests_address, broadcast_address = (f"tcp://{host}:{port}" for port in self._listener.ports)
        for role, pair in own.items():
            if (credentials := Credentials(requests_address, broadcast_address, keys.public, pair)) != known.get(role):
                credentials.save(folder.key_file(role))
        log.info("%s is open at %s, on %s", configs[0].setup.spec.title, configs[0].name, requests_address)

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
        # Memory is ahead of the disk after a failed commit, so the notice of it rides on what was already said.
        self._last_heartbeats = station.heartbeats()
        beat_at = 0.0
        while not self._stopping:
            wake_at = min([beat_at, *(table.deadline for table in station.tables.values() if table.deadline)])
            ready = dict(poller.poll(max(0, math.ceil((wake_at - time.monotonic()) * 1000))))
            if self._wake_in.fileno() in ready:
                self._wake_in.recv(4096)
            while not self._reads.empty():
                table, events = self._reads.get()
                for event in events:
                    station.hear(table, event)
            if listener.router in ready:
                for route, key, data in listener.requests(_MAX_BATCH):
                    station.receive(route, key, data)
            station.close_due_windows()
            self._send()
            if listener.publisher in ready and listener.has_new_subscriber(_MAX_BATCH):
                beat_at = min(beat_at, time.monotonic() + _WELCOME_SECONDS)
            if time.monotonic() >= beat_at:
                self._last_heartbeats = station.heartbeats()
                for heartbeat in self._last_heartbeats:
                    listener.broadcast(encode(heartbeat))
                beat_at = time.monotonic() + HEARTBEAT_SECONDS

    def _send(self) -> None:
        outbox = self._station.commit()
        if outbox.revoked:
            self._listener.drop_subscribers()
        for update in outbox.updates:
            self._listener.broadcast(encode(update))
        for route, reply in outbox.replies:
            self._listener.reply(route, encode(reply))


def _ports(network: Network, before: Credentials | None) -> tuple[int, int]:
    """Port 0 is any free port the first time, and the same one ever after, since key files name it."""

    def chosen(port: int, address: str | None) -> int:
        return port or (int(address.rpartition(":")[2]) if address else 0)

    return (
        chosen(network.requests_port, before.requests_address if before else None),
        chosen(network.broadcast_port, before.broadcast_address if before else None),
    )
