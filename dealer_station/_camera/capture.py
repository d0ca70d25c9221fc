"""The camera's main work: take each picture, encode it, send it and record it, and reconnect when the source fails."""

import logging
import math
import threading
import time
from collections.abc import Callable

from dealer_station._setup.camera_settings import CameraSettings
from protocol._video import LIVE_SECONDS, Frame, Publisher

from .encoder import Encoded, Encoder, frame_of
from .shots import CameraFault, Pictures, Shot
from .station_time import StationTime

RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Capture:
    """Encodes and publishes a source's pictures. `run` is for a thread of its own.

    `record` is given each frame of the full size, and must not wait.
    """

    def __init__(
        self,
        camera: CameraSettings,
        pictures: Pictures,
        publisher: Publisher,
        clock: StationTime,
        record: Callable[[Encoded], None],
    ) -> None:
        self._camera = camera
        self._pictures = pictures
        self._publisher = publisher
        self._clock = clock
        self._record = record
        self._full = Encoder(camera.full, camera.frame_rate)
        self._lower = Encoder(camera.lower, camera.frame_rate) if camera.lower else None
        self._fault = "it is starting"
        self._sent_at = -math.inf  # when the latest frame that was sent had been captured
        self._due_at = -math.inf

    @property
    def trouble(self) -> str:
        """Why there is no live picture, or nothing if there is one."""
        if time.monotonic() < self._sent_at + LIVE_SECONDS:
            return ""
        return self._fault or f"{self._camera.source.name}: the picture has stopped"

    def run(self, stopping: threading.Event) -> None:
        while not stopping.is_set():
            try:
                for shot in self._pictures():
                    if stopping.is_set():
                        return
                    self._take(shot)
                why = "the picture has ended"
            except CameraFault as fault:
                why = str(fault)
            except Exception as error:  # its words are not ours, and so might hold a password
                why = f"the picture failed with {type(error).__name__}"
            if why != self._fault:
                log.warning("No picture: %s. Trying again each second", why)
            self._fault = why
            self._full.reset()
            stopping.wait(RETRY_SECONDS)

    def _take(self, shot: Shot) -> None:
        captured_at = shot.captured_at
        period = 1 / self._camera.frame_rate
        if captured_at < self._due_at - period or captured_at <= self._sent_at:
            return  # the source is faster than the frame rate
        self._due_at = max(self._due_at, captured_at - period / 2) + period
        frame = self._full.scaled(frame_of(shot))
        for encoded in self._full.encode(frame, captured_at):
            self._send(encoded, lower=False)
            self._record(encoded)
        self._sent_at = captured_at
        if self._fault:
            self._fault = ""
            log.info("The picture is live, at %dx%d", frame.width, frame.height)
        if self._lower and self._publisher.is_lower_wanted:
            for encoded in self._lower.encode(frame, captured_at):
                self._send(encoded, lower=True)
        elif self._lower:
            self._lower.reset()

    def _send(self, encoded: Encoded, *, lower: bool) -> None:
        at_ms = self._clock.at_ms(encoded.captured_at)
        run = self._publisher.run
        self._publisher.publish(
            Frame(run, encoded.number, encoded.captured_at, at_ms, encoded.data, encoded.is_key, lower)
        )
