"""Pictures from a V4L2 device, an RTSP camera or a file."""

import math
import time
from collections.abc import Generator, Iterator
from contextlib import suppress

import av
from av.container import InputContainer

from dealer_station._setup.camera_settings import CameraSettings

from .shots import CameraFault, Shot

_OPEN_SECONDS = 8.0
_READ_SECONDS = 3.0
_MOST_LAG_SECONDS = 0.5
_LAGGING_SECONDS = 3.0  # after which it is better to connect again than to catch up
_MOST_DRIFT = 0.001  # between a camera's clock and ours
_SILENT = "no picture came in time"


def shots_from(camera: CameraSettings) -> Generator[Shot, None, None]:
    """Yield the source's pictures as they come. A file plays at its own pace, over and over. Raises `CameraFault`."""
    av.logging.set_level(None)  # FFmpeg's own lines can hold the whole URL
    try:
        if camera.source.kind == "file":
            yield from _played(camera)
        else:
            yield from _live(camera)
        why = "the picture has ended"
    except (av.FFmpegError, OSError) as error:
        why = _why(error)
    except CameraFault as fault:
        why = str(fault)
    # Raised out here, so that it has no link to FFmpeg's exception, which names the URL.
    raise CameraFault(f"{camera.source.name}: {why}")


def _why(error: av.FFmpegError | OSError) -> str:
    if isinstance(error, av.HTTPUnauthorizedError):
        return "the camera refused the user name or password"
    if isinstance(error, av.HTTPNotFoundError | av.HTTPBadRequestError):
        return "the camera has no stream at that path"
    if isinstance(error, av.ExitError):  # PyAV's time-out
        return _SILENT
    return str(error.strerror)


def _open(camera: CameraSettings) -> InputContainer:
    address = camera.source.address
    if camera.source.kind == "file":
        return av.open(f"file:{address}", options={"protocol_whitelist": "file"}, metadata_errors="replace")
    seconds = (_OPEN_SECONDS, _READ_SECONDS)
    if camera.source.kind == "rtsp":
        # Left to itself, FFmpeg studies the stream for a second, and the picture is then that far behind.
        options = {"rtsp_transport": "tcp", "allowed_media_types": "video", "probesize": "32", "analyzeduration": "0"}
        return av.open(address, format="rtsp", options=options, timeout=seconds, metadata_errors="replace")
    # USB 2 carries 720p at 30 a second only as MJPEG, which not every device offers.
    options = {"video_size": str(camera.full.size), "framerate": str(camera.frame_rate)}
    with suppress(av.FFmpegError):
        return av.open(address, format="v4l2", options=options | {"input_format": "mjpeg"}, timeout=seconds)
    return av.open(address, format="v4l2", options=options, timeout=seconds)


def _frames(camera: CameraSettings) -> Iterator[av.VideoFrame]:
    # FFmpeg reports a silent RTSP server as invalid data, or as the stream's end. Only the time taken tells them apart.
    began_at = time.monotonic()
    try:
        container = _open(camera)
    except av.InvalidDataError:
        if time.monotonic() >= began_at + _OPEN_SECONDS:
            raise CameraFault(_SILENT) from None
        raise
    with container:
        if not container.streams.video:
            raise CameraFault("it has no video")
        stream = container.streams.video[0]
        stream.thread_type = "SLICE"  # threads that take whole frames each hold one back
        decoded_at = time.monotonic()
        for packet in container.demux(stream):
            if not packet.size and time.monotonic() >= decoded_at + _READ_SECONDS and camera.source.kind != "file":
                raise CameraFault(_SILENT)
            with suppress(av.InvalidDataError):  # one damaged frame is no reason to connect again
                for frame in stream.decode(packet):
                    yield frame
                    decoded_at = time.monotonic()
            if time.monotonic() > decoded_at + 2 * _OPEN_SECONDS:
                raise CameraFault("what it sends cannot be decoded")


def _live(camera: CameraSettings) -> Iterator[Shot]:
    timer = CaptureTimer()
    for frame in _frames(camera):
        if frame.pts is not None:  # the first from RTSP may have none
            yield Shot(frame, timer.captured_at(frame.time, time.monotonic()))


def _played(camera: CameraSettings) -> Iterator[Shot]:
    due_at = time.monotonic()
    while True:
        before = None
        for frame in _frames(camera):
            seconds = frame.time if frame.pts is not None else math.nan
            step = seconds - before if before is not None else math.nan
            before = seconds
            due_at = max(due_at + (step if 0 < step < 1 else 1 / camera.frame_rate), time.monotonic())
            time.sleep(max(0, due_at - time.monotonic()))
            yield Shot(frame)
        if before is None:
            raise CameraFault("it has no pictures")


class CaptureTimer:
    """Dates a live source's frames, so that those which waited in a queue are not taken to be new.

    The frame that came soonest after its own timestamp is taken to have had no delay, and the rest are timed from it.
    """

    def __init__(self) -> None:
        self._lead = math.inf  # of our clock over the source's
        self._read_at = 0.0
        self._on_time_at = 0.0

    def captured_at(self, stamp: float, now: float) -> float:
        """Raises `CameraFault` if the frames have been late for some seconds."""
        self._lead = min(now - stamp, self._lead + (now - self._read_at) * _MOST_DRIFT)
        self._read_at = now
        if now - stamp - self._lead <= _MOST_LAG_SECONDS:
            self._on_time_at = now
        elif now > self._on_time_at + _LAGGING_SECONDS:
            raise CameraFault("the picture fell behind; the network or this machine may be too slow for it")
        return stamp + self._lead
