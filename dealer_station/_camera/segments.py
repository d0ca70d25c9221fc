"""Writing and reading one MPEG-TS segment. Unlike an MP4, one that is cut short keeps every frame up to the cut."""

import hashlib
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import av

from dealer_station._setup.camera_settings import Size

from .encoder import Encoded
from .shelf import Closed, Shelf

MILLISECOND = Fraction(1, 1000)


class Recorded(NamedTuple):
    """A frame that has been read back."""

    at_ms: int
    data: bytes
    is_key: bool
    size: Size


def packet_of(data: bytes, is_key: bool, at_ms: int, stream: av.stream.Stream) -> "av.Packet[av.stream.Stream]":
    packet = av.Packet(data)
    packet.stream = stream
    packet.time_base = MILLISECOND
    packet.pts = packet.dts = at_ms
    packet.is_keyframe = is_key
    return packet


class SegmentWriter:
    """Writes one segment, from a keyframe on, and hashes exactly the bytes that reach the file. Raises `OSError`."""

    def __init__(self, shelf: Shelf, start_ms: int, first: Encoded) -> None:
        self.start_ms = self.end_ms = start_ms
        self.size = first.size
        self.bytes_written = 0
        self._began_at = first.captured_at
        self._hash = hashlib.sha256()
        self._file = shelf.create(start_ms)
        self._muxed = io.BytesIO()
        options = {"flush_packets": "1", "mpegts_copyts": "1"}
        self._container = av.open(self._muxed, "w", format="mpegts", container_options=options)
        self._stream = self._container.add_mux_stream("h264", width=first.size.width, height=first.size.height)
        self._offset_ms = -1

    def time_of(self, frame: Encoded) -> int:
        """By the steady clock since the segment began, so that no step in the time of day falls inside one."""
        return self.start_ms + round((frame.captured_at - self._began_at) * 1000)

    def add(self, frame: Encoded) -> None:
        self._offset_ms = max(self._offset_ms + 1, self.time_of(frame) - self.start_ms)
        self._container.mux(packet_of(frame.data, frame.is_key, self._offset_ms, self._stream))
        data = self._muxed.getvalue()
        self._muxed.seek(0)
        self._muxed.truncate()
        while data:
            count = self._file.write(data)
            self._hash.update(data[:count])
            self.bytes_written += count
            data = data[count:]
        self.end_ms = self.start_ms + self._offset_ms

    def close(self) -> Closed:
        with suppress(av.FFmpegError):
            self._container.close()
        with suppress(OSError), self._file:
            os.fsync(self._file.fileno())  # or a power cut could leave the journal with the hash of what was lost
        return Closed(self.start_ms, self.end_ms, self._hash.hexdigest())


def frames_in(data: bytes, start_ms: int) -> Iterator[Recorded]:
    """As many of a segment's frames as can be read."""
    with suppress(av.FFmpegError), av.open(io.BytesIO(data), "r", format="mpegts") as container:
        for stream in container.streams.video[:1]:
            size = Size(stream.width, stream.height)
            for packet in container.demux(stream):
                if packet.size and packet.pts is not None and not packet.is_corrupt:
                    at_ms = start_ms + round(packet.pts * (packet.time_base or 0) * 1000)
                    yield Recorded(at_ms, bytes(packet), packet.is_keyframe, size)


def closed_after_a_crash(shelf: Shelf, start_ms: int) -> Closed:
    """The end and hash of a segment that was left open. Raises `OSError`."""
    data = shelf.file(start_ms).read_bytes()
    end_ms = max((frame.at_ms for frame in frames_in(data, start_ms)), default=start_ms)
    return Closed(start_ms, end_ms, hashlib.sha256(data).hexdigest())
