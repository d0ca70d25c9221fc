"""A station on real sockets and readers, turning its loop until it is told to stop or hands over."""

import logging
import math
import time
from contextlib import ExitStack, closing, suppress
from functools import partial

import zmq
from msgspec.structs import replace

from _livebank.errors import InvariantError, SettingsError
from dealer_station._service.live_table import LiveTable
from dealer_station._service.reception import Reception
from dealer_station._service.station import Station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import keep_as_last_good
from dealer_station._setup.table_file import Network
from dealer_station._storage import Busy, CommitFailed, DatabaseLost
from protocol._server import Listener, encode
from protocol.replies import Update
from shoe_reader import ShoeEvent, ShoePort

from .background import Background
from .loop import Loop
from .process import Process
from .term import Term

_SAMPLE_SECONDS = 1.0
_READER_SECONDS = 0.3
_LOCKED = "Play is held: another program has locked station.db. End that program, and play goes on."

log = logging.getLogger(__name__)


def why_halted(error: Exception) -> str:
    if isinstance(error, CommitFailed):
        return (
            f"Play has stopped: the record cannot be written ({error}). Put that right, then start the station again."
        )
    return f"Play has stopped: {error}."


def listen(folder: DataFolder, network: Network, station: Station) -> Listener:
    """Raises `Busy`."""
    keys = folder.station_keys()
    ports = folder.ports(network)
    host = folder.listening_host(network)
    try:
        return Listener(keys, host, ports, station.admits)
    except SettingsError as error:
        raise Busy(str(error)) from None


class Running:
    """It listens from when it is made. Closing `stack` closes its sockets, readers and workers."""

    def __init__(self, station: Station, folder: DataFolder, process: Process, term: Term, stack: ExitStack) -> None:
        network = next(iter(station.tables.values())).config.network
        station.voice.money(0)  # Babel opens its files on first use, when there may be no handle left
        self._station = station
        self._folder = folder
        self._process = process
        self._term = term
        self._listener = stack.enter_context(closing(listen(folder, network, station)))
        workers = stack.enter_context(closing(Background(folder, process.wake)))
        self._reception = Reception(station, workers, network.requests_per_second)
        self.loop = Loop(station, self._reception, self._listener, process.metrics.count, term.confirm)
        # Memory is ahead of the disk after a failed commit, so the notice of it rides on what was last true.
        self.last_heartbeats = self._heartbeats()
        self._told_of_lock_at = -math.inf
        station.journal.store.keep_waiting = self._hold_for_lock
        self._accepted = {table.id: table.config for table in station.tables.values()}
        self._is_kept = False
        self._keep_table_files()
        for table in station.tables.values():
            if table.config.mistake:
                table.reload_failure = f"The table file was not applied: {table.config.mistake}"
                station.warn(f"Table {table.id} runs as it last did. {table.reload_failure}")
            decoder = table.config.reader.decoder(table.state.carry.intake.mark)
            port = ShoePort(table.config.reader, decoder, partial(self._deliver, table), may_connect=term.is_fresh)
            stack.callback(port.close)
        host = folder.listening_host(network)
        folder.publish(host, self._listener.ports)
        log.info("Listening on %s, ports %d and %d", host, *self._listener.ports)

    def wait_for_readers(self) -> None:
        """Give them a moment to connect, so that no console shows one as lost for that moment."""
        give_up_at = time.monotonic() + _READER_SECONDS
        while self.loop.heard.qsize() < len(self._station.tables) and time.monotonic() < give_up_at:
            self._process.sleep(0.02)

    def run(self) -> None:
        """Raises `CommitFailed` or `InvariantError`. After `DatabaseLost` it says nothing, for another may lead."""
        try:
            self._turn_until_stopped()
        except (CommitFailed, InvariantError) as error:
            if not isinstance(error, DatabaseLost):
                self._tell_of_halt(why_halted(error))
            raise

    def _tell_of_halt(self, why: str) -> None:
        for heartbeat in self.last_heartbeats:
            self._listener.broadcast(encode(replace(heartbeat, halted=why)))

    def _hold_for_lock(self, waited_seconds: float) -> bool:
        """Wait for as long as it takes, and say why each second. The next ordinary update lifts the notice."""
        now = time.monotonic()
        if waited_seconds >= _SAMPLE_SECONDS and now >= self._told_of_lock_at + _SAMPLE_SECONDS:
            if self._told_of_lock_at < now - waited_seconds:
                log.warning(_LOCKED)
            self._told_of_lock_at = now
            self._tell_of_halt(_LOCKED)
        return not self._process.is_stopping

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
        process = self._process
        poller = zmq.Poller()
        for source in (self._listener.router, self._listener.publisher, process.wake_descriptor):
            poller.register(source, zmq.POLLIN)
        sample_at = 0.0
        while not process.is_stopping and not self._term.is_over(self._station):
            if time.monotonic() >= sample_at:
                sample_at = time.monotonic() + _SAMPLE_SECONDS
                self._sample()
            wake_at = min(self.loop.wake_at, self._term.confirm_at)
            if process.wake_descriptor in dict(poller.poll(max(0, math.ceil((wake_at - time.monotonic()) * 1000)))):
                process.clear_wake()
            self._term.confirm()
            self.loop.turn()
            self._keep_table_files()

    def _sample(self) -> None:
        self.last_heartbeats = self._heartbeats()
        self._term.look_for_standbys(self._station)
        self._process.serve_metrics()
        self._process.metrics.sample(self._station, self._reception.online())

    def _heartbeats(self) -> list[Update]:
        return [table.heartbeat(time.monotonic()) for table in self._station.tables.values()]

    def _deliver(self, table: LiveTable, events: list[ShoeEvent]) -> None:
        self.loop.heard.put((table, events))
        self._process.wake()
