"""A screen's view of one camera at a time, received and decoded on a thread of its own. It has no Qt."""

import math
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

import zmq

from protocol._client.link import connect
from protocol._connections import tcp_address
from protocol._keys import Credentials
from table_games import SettingsError

from .camera_clock import CameraClock, steady_seconds
from .extra import require_video
from .messages import WATCH_SECONDS, Echo, Frame, Watch, decode_from_camera, encode

if TYPE_CHECKING:
    from .decoder import Decoder

LIVE_SECONDS = 0.8  # which leaves a screen the rest of a second in which to cover the picture

_POLL_MS = 50
_SILENT_SECONDS = 2.5  # ZeroMQ never tries again once a key has been turned away, so a silent socket is replaced
_MOST_WAITING = 200


@dataclass(frozen=True)
class Picture:
    """A decoded frame. Each pixel is blue, green, red and 255, which is Qt's `Format_RGB32`."""

    width: int
    height: int
    bytes_per_line: int
    pixels: bytes = field(repr=False)
    at_ms: int  # when it was captured, by the station's time of day
    captured_at: float  # the same, by `time.monotonic` on the camera's machine
    lower: bool  # it came at the lower size


@dataclass(frozen=True)
class _Camera:
    host: str  # or nothing, for the station's
    port: int


@dataclass(frozen=True)
class _Shown:
    camera: _Camera
    picture: Picture
    live_until: float


class Viewer:
    """Watches the camera that `watch` names. Close it, or use it in a `with`. Any thread may call it.

    `on_change` is called on the viewer's thread for each new picture, and when the last one stops being live. It must
    not wait. Raises `SettingsError` if the video extra is not installed.
    """

    def __init__(self, credentials: Credentials, on_change: Callable[[], object] = tuple) -> None:
        require_video("live video")
        self._credentials = credentials
        self._on_change = on_change
        self._camera = _Camera("", 0)
        self._lower = False
        self._fit: tuple[int, int] | None = None
        self._shown: _Shown | None = None
        self._told_live = False
        self._is_closed = False
        self._has_orders = threading.Event()
        self._thread = threading.Thread(target=self._run, name="viewer", daemon=True)
        self._thread.start()

    def watch(self, port: int, host: str = "", *, lower: bool = False, fit: tuple[int, int] | None = None) -> None:
        """Watch the camera that a status's `Video` names, or none for port 0. To say the same again costs nothing.

        `lower` asks for the lower size, if the camera has one; the picture stays live while it changes. `fit` is a
        width and height in pixels, to which pictures are scaled in proportion.
        """
        self._lower = lower
        self._fit = fit
        self._camera = _Camera(host, port)
        self._has_orders.set()

    @property
    def picture(self) -> Picture | None:
        """The newest picture from the camera that is being watched. Cover it unless `is_live`."""
        shown = self._shown
        return shown.picture if shown and shown.camera == self._camera else None

    @property
    def is_live(self) -> bool:
        """Whether `picture` is known to have been captured within the last `LIVE_SECONDS`."""
        shown = self._shown
        return shown is not None and shown.camera == self._camera and steady_seconds() < shown.live_until

    def close(self) -> None:
        """Stop. There is no call of `on_change` after this returns."""
        self._is_closed = True
        self.watch(0)
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self) -> None:
        while not self._is_closed:
            self._has_orders.clear()
            if (camera := self._camera).port:
                self._follow(camera)
            elif not self._is_closed:
                self._tell_if_stale()
                self._has_orders.wait()

    def _follow(self, camera: _Camera) -> None:
        """Until another camera is wanted, or this one has been silent for too long."""
        from .decoder import Decoder  # slow to load, and a table may have no camera

        decoder = Decoder()
        clock = CameraClock()
        stations_host = self._credentials.requests_address.removeprefix("tcp://").rpartition(":")[0]
        try:
            socket = connect(self._credentials, zmq.DEALER, tcp_address(camera.host or stations_host, camera.port))
        except SettingsError:  # no such host can be, so there is no picture until another is named
            self._tell_if_stale()
            self._has_orders.wait()
            return
        with closing(socket):
            heard_at = steady_seconds()
            asked = Watch(-math.inf)
            while camera == self._camera and (now := steady_seconds()) < heard_at + _SILENT_SECONDS:
                if now >= asked.asked_at + WATCH_SECONDS or asked.lower != self._lower:
                    asked = Watch(now, self._lower)
                    with suppress(zmq.Again):
                        socket.send(encode(asked), zmq.NOBLOCK)
                if socket.poll(_POLL_MS):
                    heard_at = steady_seconds()
                    self._show(camera, _drain(socket, clock), decoder, clock)
                self._tell_if_stale()

    def _show(self, camera: _Camera, frames: list[Frame], decoder: "Decoder", clock: CameraClock) -> None:
        if not (newest := decoder.newest(frames)):
            return
        frame, decoded = newest
        live_until = clock.earliest_capture(frame) + LIVE_SECONDS
        if steady_seconds() < live_until:
            picture = Picture(*decoder.pixels(decoded, self._fit), frame.at_ms, frame.captured_at, frame.lower)
            self._shown = _Shown(camera, picture, live_until)
            self._told_live = True
            self._on_change()

    def _tell_if_stale(self) -> None:
        if self._told_live and not self.is_live and not self._is_closed:
            self._told_live = False
            self._on_change()


def _drain(socket: zmq.Socket[bytes], clock: CameraClock) -> list[Frame]:
    """The frames that are waiting. The echoes among them go to the clock."""
    frames = []
    with suppress(zmq.Again):
        for _ in range(_MOST_WAITING):
            with suppress(ValueError):  # a later version's message
                message = decode_from_camera(socket.recv(zmq.NOBLOCK))
                if isinstance(message, Echo):
                    clock.hear(message)
                else:
                    frames.append(message)
    return frames
