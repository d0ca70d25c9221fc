"""Writes the camera's frames to segments, on a thread of its own, so that no disk can hold up the live picture."""

import logging
import queue
import threading
import time
from collections import deque
from contextlib import suppress

import av

from dealer_station._setup.camera_settings import CameraSettings

from .encoder import Encoded
from .keeper import Keeper, NoRoom
from .segments import SegmentWriter, closed_after_a_crash
from .shelf import LONGEST_SEGMENT_MS, SEGMENT_MS, Closed, Shelf
from .station_time import StationTime

GAP_MS = 1000  # with no frame, which ends a segment
RETRY_SECONDS = 5.0

_QUEUED_SECONDS = 20
_IDLE_SECONDS = 1.0
_MAKE_ROOM_SECONDS = 60.0  # while nothing is recorded
_SLOW = "the disk is too slow"

log = logging.getLogger(__name__)


class Recorder:
    """Takes frames by `add`, and writes them in `run`, which is for a thread of its own.

    `closed` has the segments whose hashes are not yet in the journal, oldest first. Whoever has put one there moves its
    start to `reported`, and so need not touch a disk that may hang.
    """

    def __init__(self, shelf: Shelf, keeper: Keeper, camera: CameraSettings, clock: StationTime) -> None:
        self.closed: deque[Closed] = deque()
        self.reported: deque[int] = deque()
        self._shelf = shelf
        self._keeper = keeper
        self._clock = clock
        self._segment_bytes = min(camera.full.bit_rate * LONGEST_SEGMENT_MS // 8000, camera.max_disk_bytes // 4)
        self._frames: queue.Queue[Encoded | None] = queue.Queue(_QUEUED_SECONDS * camera.frame_rate)
        self._writer: SegmentWriter | None = None
        self._next_number = 0
        self._retry_at = 0.0
        self._make_room_at = 0.0
        self._fault = ""
        self._has_caught_up = False

    @property
    def trouble(self) -> str:
        """Why nothing is being recorded, apart from there being no picture."""
        return _SLOW if self._frames.full() else self._fault

    def add(self, frame: Encoded) -> None:
        """Queue a frame without waiting. If the queue is full it is lost, and a clip will say so."""
        with suppress(queue.Full):
            self._frames.put_nowait(frame)

    def stop(self) -> None:
        """Have `run` return once it has written what is waiting."""
        with suppress(queue.Full):
            self._frames.put_nowait(None)

    def run(self, stopping: threading.Event) -> None:
        while not (stopping.is_set() and self._frames.empty()):
            frame = None
            with suppress(queue.Empty):
                frame = self._frames.get(timeout=_IDLE_SECONDS)
            self.take(frame)
        self._close()

    def take(self, frame: Encoded | None) -> None:
        """Write a frame, or with none end the segment. A failure becomes `trouble`, and is tried again shortly."""
        try:
            self._take(frame)
        except NoRoom as error:
            self._fail(str(error))
        except (OSError, av.FFmpegError) as error:
            self._fail(f"{self._shelf.path}: {error.strerror}")
        except Exception as error:  # such as a damaged record, which is no reason to give up for good
            self._fail(f"it failed with {type(error).__name__}")

    def _take(self, frame: Encoded | None) -> None:
        if not self._has_caught_up:
            self._catch_up()
        self.remove_markers()
        if not frame or not self._continues(frame):
            self._close()
        if frame and frame.is_key and not self._writer and time.monotonic() >= self._retry_at:
            self._make_room()
            self._writer = SegmentWriter(self._shelf, self._clock.at_ms(frame.captured_at), frame)
        if frame and self._writer:
            if frame.is_key and self._keeper.free_bytes() < 0:
                raise NoRoom("the disk is full")
            self._writer.add(frame)
            self._next_number = frame.number + 1
            if self._fault:
                self._fault = ""
                log.info("Recording again")
        elif time.monotonic() >= self._make_room_at:
            self._make_room()

    def remove_markers(self) -> None:
        """Remove the markers of the segments that have been reported."""
        while self.reported:
            self._shelf.remove_marker(self.reported.popleft())

    def _continues(self, frame: Encoded) -> bool:
        """Whether the frame belongs in the segment that is open."""
        if not (writer := self._writer) or frame.number != self._next_number or frame.size != writer.size:
            return False
        at_ms = writer.time_of(frame)
        is_full = at_ms - writer.start_ms >= SEGMENT_MS - GAP_MS / 2 or writer.bytes_written >= self._segment_bytes
        return not (frame.is_key and (is_full or at_ms - writer.end_ms > GAP_MS))

    def _make_room(self) -> None:
        self._make_room_at = time.monotonic() + _MAKE_ROOM_SECONDS
        self._keeper.make_room(self._segment_bytes, self._clock.now_ms() if self._clock.is_known else None)

    def _catch_up(self) -> None:
        """Take up what an earlier process had yet to report."""
        found = []
        for start_ms in self._shelf.starts(".pending"):
            try:
                found.append(self._shelf.read_marker(start_ms) or closed_after_a_crash(self._shelf, start_ms))
                self._shelf.write_marker(found[-1])
            except OSError as error:
                log.warning("%s: %s, so it has no hash", self._shelf.file(start_ms), error.strerror)
                self._shelf.remove_marker(start_ms)
        self.closed.extend(found)
        self._has_caught_up = True

    def _close(self) -> None:
        if writer := self._writer:
            self._writer = None
            closed = writer.close()
            if writer.bytes_written:
                self._keeper.add(closed.start_ms, writer.bytes_written)
                self._shelf.write_marker(closed)
                self.closed.append(closed)
            else:
                with suppress(OSError):
                    self._shelf.remove(closed.start_ms)

    def _fail(self, why: str) -> None:
        self._close()
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if why != self._fault:
            log.warning("Not recording: %s. The live picture goes on", why)
        self._fault = why
