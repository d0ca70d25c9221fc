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

from _livebank.errors import InvariantError, SettingsError
from dealer_station._service.live_table import LiveTable
from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import keep_as_last_good
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import Busy, CommitFailed
from protocol._server import Listener, encode
from protocol.replies import Update
from shoe_reader import ShoeEvent, ShoePort

from .background import Background
from .loop import Loop
from .metrics import Metrics
from .waiting import wait_until_free

_SAMPLE_SECONDS = 1.0
_LOCKED = "Play is held: another program has locked station.db. End that program, and play goes on."

log = logging.getLogger(__name__)


class Halted(RuntimeError):
    """The station has stopped play, and says why. All that it acknowledged is on disk."""


def serve(configs: Sequence[TableConfig], folder: DataFolder) -> None:
    """Run until SIGINT or SIGTERM.

    Raises `SettingsError` if it cannot start, which is `Busy` if that may pass, and `Halted` if play has to stop.
    """
    wait_until_free(folder, configs[0].network)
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
        self._station.voice.money(0)  # Babel opens its files on first use, when there may be no handle left
        self._folder = folder
        self._stack = stack
        self._stopping = False
        # Another thread, or a signal, wakes the poller by writing a byte to this pair.
        self._wake_in, self._wake_out = map(stack.enter_context, socket.socketpair())
        self._wake_out.setblocking(False)
        self._metrics = Metrics()
        self._metrics_port = network.metrics_port  # until it is served
        if why := self._serve_metrics():
            log.warning("%s; play goes on, and it is tried again each second", why)
        keys = folder.station_keys()
        ports = folder.ports(network)
        try:
            self._listener = Listener(keys, network.host, ports, self._station.admits)
        except SettingsError as error:
            raise Busy(str(error)) from None
        stack.callback(self._listener.close)
        workers = stack.enter_context(closing(Background(folder.database, self._wake)))
        self._reception = Reception(self._station, workers, network.requests_per_second)
        self._loop = Loop(self._station, self._reception, self._listener, self._metrics.count)
        # Memory is ahead of the disk after a failed commit, so the notice of it rides on what was last true.
        self._last_heartbeats = self._heartbeats()
        self._told_of_lock_at = -math.inf
        self._station.journal.store.keep_waiting = self._hold_for_lock
        self._accepted = {config.id: config for config in configs}
        self._is_kept = False
        self._keep_table_files()
        for table in self._station.tables.values():
            if table.config.mistake:
                table.reload_failure = f"The table file was not applied: {table.config.mistake}"
                self._station.warn(f"Table {table.id} runs as it last did. {table.reload_failure}")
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
            self._tell_of_halt(_why_halted(error))
            raise

    def _tell_of_halt(self, why: str) -> None:
        for heartbeat in self._last_heartbeats:
            self._listener.broadcast(encode(replace(heartbeat, halted=why)))

    def _hold_for_lock(self, waited_seconds: float) -> bool:
        """Wait for as long as it takes, and say why each second. The next ordinary update lifts the notice."""
        now = time.monotonic()
        if waited_seconds >= _SAMPLE_SECONDS and now >= self._told_of_lock_at + _SAMPLE_SECONDS:
            if self._told_of_lock_at < now - waited_seconds:
                log.warning(_LOCKED)
            self._told_of_lock_at = now
            self._tell_of_halt(_LOCKED)
        return not self._stopping

    def _serve_metrics(self) -> str:
        """Start to, if that has yet to be done. Return why it cannot be, which is no reason to stop play."""
        try:
            if self._metrics_port:
                self._stack.enter_context(self._metrics.served(self._metrics_port))
                self._metrics_port = 0
        except SettingsError as error:
            return str(error)
        return ""

    def _keep_table_files(self) -> None:
        for table in self._station.tables.values():
            if table.config is not self._accepted[table.id] and not (table.is_reloading or table.reload_failure):
                self._accepted[table.id] = table.config
                self._is_kept = False
        if not self._is_kept:
            with suppress(OSError):  # it is tried again at the next turn
                keep_as_last_good(self._folder, self._accepted.values())
                self._is_kept = True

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
            self._keep_table_files()
            if time.monotonic() >= sample_at:
                sample_at = time.monotonic() + _SAMPLE_SECONDS
                self._last_heartbeats = self._heartbeats()
                self._serve_metrics()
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
