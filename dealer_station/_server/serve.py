"""A station on real sockets and readers, turning its loop until it is told to stop."""

import logging
import math
import signal
import socket
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial

import zmq
from msgspec.structs import replace

from _livebank.errors import InvariantError
from dealer_station._service.live_table import LiveTable
from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import CommitFailed
from protocol._server import Listener, encode
from protocol.replies import Update
from shoe_reader import ShoeEvent, ShoePort

from .background import Background
from .loop import Loop
from .metrics import Metrics

_SAMPLE_SECONDS = 1.0

log = logging.getLogger(__name__)


class Halted(RuntimeError):
    """The station has stopped play, and says why. All that it acknowledged is on disk."""


def serve(configs: Sequence[TableConfig], folder: DataFolder) -> None:
    """Run until SIGINT or SIGTERM. Raises `SettingsError` if it cannot start, and `Halted` if play has to stop."""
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


class _Server:
    def __init__(self, configs: Sequence[TableConfig], folder: DataFolder, stack: ExitStack) -> None:
        network = configs[0].network
        self._station = stack.enter_context(open_station(configs, folder))
        self._stopping = False
        # Another thread, or a signal, wakes the poller by writing a byte to this pair.
        self._wake_in, self._wake_out = map(stack.enter_context, socket.socketpair())
        self._wake_out.setblocking(False)
        self._metrics = Metrics()
        if network.metrics_port:
            stack.enter_context(self._metrics.served(network.metrics_port))
        self._listener = Listener(folder.station_keys(), network.host, folder.ports(network), self._station.admits)
        stack.callback(self._listener.close)
        workers = stack.enter_context(closing(Background(folder.database, self._wake)))
        self._reception = Reception(self._station, workers, network.requests_per_second)
        self._loop = Loop(self._station, self._reception, self._listener, self._metrics.count)
        # Memory is ahead of the disk after a failed commit, so the notice of it rides on what was last true.
        self._last_heartbeats = self._heartbeats()
        for table in self._station.tables.values():
            decoder = table.config.reader.decoder(table.state.carry.intake.mark)
            stack.callback(ShoePort(table.config.reader, decoder, partial(self._deliver, table)).close)
        folder.publish(network.host, self._listener.ports)
        log.info("Listening on %s, ports %d and %d", network.host, *self._listener.ports)

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)
        try:
            self._turn_until_stopped()
        except (CommitFailed, InvariantError) as error:
            for heartbeat in self._last_heartbeats:
                self._listener.broadcast(encode(replace(heartbeat, halted=_why_halted(error))))
            raise

    def _turn_until_stopped(self) -> None:
        poller = zmq.Poller()
        for source in (self._listener.router, self._listener.publisher, self._wake_in.fileno()):
            poller.register(source, zmq.POLLIN)
        sample_at = 0.0
        while not self._stopping:
            wait_ms = max(0, math.ceil((self._loop.wake_at - time.monotonic()) * 1000))
            if self._wake_in.fileno() in dict(poller.poll(wait_ms)):
                self._wake_in.recv(4096)
            self._loop.turn()
            if time.monotonic() >= sample_at:
                sample_at = time.monotonic() + _SAMPLE_SECONDS
                self._last_heartbeats = self._heartbeats()
                self._metrics.sample(self._station, self._reception.online())

    def _heartbeats(self) -> list[Update]:
        return [table.heartbeat(time.monotonic()) for table in self._station.tables.values()]

    def _deliver(self, table: LiveTable, events: list[ShoeEvent]) -> None:
        self._loop.heard.put((table, events))
        self._wake()

    def _wake(self) -> None:
        with suppress(OSError):
            self._wake_out.send(b".")

    def _stop(self, *_: object) -> None:
        self._stopping = True
        self._wake()
