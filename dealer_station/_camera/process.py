"""The camera process. Its threads capture, publish and record, and this one keeps in touch with the station."""

import logging
import threading
import time
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import cast

from dealer_station._setup.camera_settings import CameraSettings
from dealer_station._setup.data_folder import LOCK_TEST_SECONDS, DataFolder, holding_lock
from dealer_station._setup.table_file import TableConfig
from protocol import Credentials, Link, NoAnswer, requests
from protocol._video import Publisher
from protocol.replies import CameraOrders
from table_games import Refused, SettingsError

from .capture import Capture
from .keeper import Keeper
from .recorder import Recorder
from .shelf import Shelf
from .shots import Pictures
from .sources import shots_from
from .station_time import StationTime

BEAT_SECONDS = 0.25

_ANSWER_SECONDS = 1.0
_STOP_SECONDS = 2.0
_BREACH_SECONDS = 60  # between two lines in the log
_SEGMENTS_A_REQUEST = 20

log = logging.getLogger(__name__)


def run(folder: DataFolder, config: TableConfig, pictures: Pictures | None, stopping: threading.Event) -> None:
    """Capture, send and record until `stopping` is set. Raises `SettingsError` if it cannot start."""
    camera = camera_of(config)
    if not folder.key_file("station").exists():
        raise SettingsError(f"{folder.path}: is no station's data folder; run dealer-station init")
    with ExitStack() as stack:
        if_taken = f"the camera of table {config.id} is already running on {folder.path}"
        stack.enter_context(holding_lock(folder.camera_lock(config.id), LOCK_TEST_SECONDS, if_taken))
        host = folder.listening_host(config.network)
        publisher = Publisher(folder.station_keys(), host, camera.port, has_lower=bool(camera.lower))
        stack.callback(publisher.close)
        clock = StationTime()
        shelf = Shelf.of(folder, config.id, camera)
        recorder = Recorder(shelf, Keeper(shelf, camera, config.id, folder.database), camera, clock)
        record = recorder.add if camera.record else lambda _: None
        capture = Capture(camera, pictures or partial(shots_from, camera), publisher, clock, record)
        station = stack.enter_context(closing(_StationLink(folder, config, publisher, capture, recorder, clock)))
        station.report()  # first, for the keys and the time
        # Daemons, since a device or a disk can hang for good.
        threads = [threading.Thread(target=part.run, args=[stopping], daemon=True) for part in (recorder, capture)]
        for thread in threads:
            thread.start()
        try:
            while not stopping.is_set():
                station.listen()
                station.report()
                stopping.wait(BEAT_SECONDS)
        finally:
            stopping.set()
            recorder.stop()
            for thread in threads:
                thread.join(_STOP_SECONDS)
        station.report(trouble="its process was stopped")
        if not threads[0].is_alive():
            recorder.remove_markers()


def camera_of(config: TableConfig) -> CameraSettings:
    """Raises `SettingsError` if the table has none."""
    if not config.camera:
        raise SettingsError(f"{config.path or 'the table file'}: has no [camera] section; add one, with a source")
    return config.camera


class _StationLink:
    """Tells the station the camera's state and its segments' hashes, and takes the time and the keys that may watch.

    While the station is down nobody can be enrolled or revoked, so the keys that it last gave still hold.
    """

    def __init__(
        self,
        folder: DataFolder,
        config: TableConfig,
        publisher: Publisher,
        capture: Capture,
        recorder: Recorder,
        clock: StationTime,
    ) -> None:
        self._folder = folder
        self._table_id = config.id
        # With a standby, the leader may be on another machine than the camera.
        self._host = folder.own_host(config.network) if folder.url_file.exists() else ""
        self._publisher = publisher
        self._capture = capture
        self._recorder = recorder
        self._clock = clock
        self._credentials: Credentials | None = None
        self._link: Link | None = None
        self._keys_version = ""
        self._port_trouble = ""
        self._station_trouble = ""
        self._breach_at = 0.0

    def listen(self) -> None:
        """Take the port, unless that has been done. It may be busy at first, or its address may not be up yet."""
        if self._publisher.port:
            return
        try:
            self._publisher.listen()
            self._port_trouble = ""
            log.info("The picture of table %s is on port %d", self._table_id, self._publisher.port)
        except SettingsError as error:
            if not self._port_trouble:
                log.warning("%s. Trying again", error)
            self._port_trouble = str(error)

    def report(self, trouble: str = "") -> None:
        try:
            self._beat(trouble or self._port_trouble or self._capture.trouble)
            self._report_segments()
            why = ""
        except (NoAnswer, Refused, SettingsError) as error:
            why = "The station does not answer" if isinstance(error, NoAnswer) else f"The station: {error}"
            self._reconnect_if_moved()
        if why != self._station_trouble:
            log.warning(f"{why}. The camera carries on" if why else "The station answers")
        self._station_trouble = why
        if time.monotonic() >= self._breach_at and (breaches := self._publisher.breaches()):
            self._breach_at = time.monotonic() + _BREACH_SECONDS
            for key, what in breaches.items():
                log.warning("Over a limit: %s %s", f"the key {key}" if key else "an unidentified client", what)

    def _beat(self, trouble: str) -> None:
        publisher = self._publisher
        beat = requests.CameraBeat(
            publisher.port,
            trouble[:200],
            self._recorder.trouble[-200:],
            publisher.watchers,
            self._keys_version,
            self._host,
        )
        asked_at = time.monotonic()
        orders = cast(CameraOrders, self._call(beat))
        self._clock.correct(orders.now_ms, asked_at, time.monotonic())
        if orders.keys is not None:
            publisher.admit(orders.keys)
            self._keys_version = orders.keys_version

    def _report_segments(self) -> None:
        closed = self._recorder.closed
        if some := [closed[index] for index in range(min(len(closed), _SEGMENTS_A_REQUEST))]:
            self._call(requests.Filmed(self._table_id, [requests.Segment(*segment) for segment in some]))
            for segment in some:
                closed.popleft()
                self._recorder.reported.append(segment.start_ms)

    def _call(self, body: requests.Body) -> object:
        if not self._link:
            # Not just its address: a copy of a folder has that too, and its camera must not speak for the original's.
            self._credentials = self._folder.running_station()
            self._link = Link(self._credentials, subscribe=False)
        return self._link.call(body, table=self._table_id, seconds=_ANSWER_SECONDS).answer

    def _reconnect_if_moved(self) -> None:
        with suppress(SettingsError):
            if self._folder.credentials("owner") != self._credentials:
                self.close()

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link = None
