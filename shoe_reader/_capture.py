"""The two kinds of capture: a recording, which has times, and a raw capture, which is any file of plain bytes.

A recording is JSON lines: a header, then a line for each read of the port and each change of its link.

    {"format":"livebank-shoe-recording","version":1,"port":"/dev/ttyUSB0","baud":9600,"protocol":"line"}
    {"seconds":0.002,"link":"connected"}
    {"seconds":4.17,"hex":"41 73 0d 0a"}
"""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from _livebank.settings import naming
from table_games import SettingsError

from ._drivers import driver_named
from ._settings import ReaderSettings

FORMAT = "livebank-shoe-recording"
VERSION = 1
MAX_CAPTURE_BYTES = 64 * 2**20
MAX_RECORDING_SECONDS = 366 * 24 * 3600

Link = Literal["", "connected", "disconnected"]

_RAW_PIECE_BYTES = 4096

# Either kind of line marks a recording, so that one with a damaged header is not taken for raw bytes.
_SIGN_OF_A_RECORDING = re.compile(rf'"{FORMAT}"|\{{\s*"seconds"\s*:'.encode())


class Piece(msgspec.Struct, frozen=True):
    """One read of the port, or one change of its link.

    `seconds` counts from the start of the recording, and is `None` in a raw capture.
    """

    data: bytes = b""
    seconds: float | None = None
    link: Link = ""

    def __repr__(self) -> str:
        """Without the bytes, which may give away a hole card."""
        return f"Piece({len(self.data)} bytes, seconds={self.seconds}, link={self.link!r})"


class Header(msgspec.Struct, frozen=True):
    """A recording's first line."""

    format: str
    version: int
    port: str
    baud: int
    protocol: str


class Capture(msgspec.Struct, frozen=True):
    """A raw capture has no `header`."""

    header: Header | None
    pieces: Iterable[Piece]


class _Version(msgspec.Struct):
    """The part of a header that every version has."""

    format: str
    version: int


class _PieceLine(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    seconds: Annotated[float, msgspec.Meta(ge=0, le=MAX_RECORDING_SECONDS)]
    hex: str = ""
    link: Link = ""


def header_line(settings: ReaderSettings) -> bytes:
    """The first line of a recording of this reader."""
    header = Header(FORMAT, VERSION, settings.port, settings.baud_rate, settings.protocol)
    return msgspec.json.encode(header) + b"\n"


def piece_line(piece: Piece) -> bytes:
    """A piece as a line of a recording, with its time to the millisecond."""
    line = _PieceLine(round(piece.seconds or 0.0, 3), piece.data.hex(" "), piece.link)
    return msgspec.json.encode(line) + b"\n"


@contextmanager
def open_capture(path: Path) -> Iterator[Capture]:
    """As `load_capture`, except that raw bytes are given as they are read, so they may be a pipe of any length."""
    with path.open("rb") as file:
        start = file.read(_RAW_PIECE_BYTES)
        if _is_recording(start):
            with naming(path):
                capture = parse_capture(start + file.read(MAX_CAPTURE_BYTES))
        else:
            capture = Capture(None, map(Piece, chain([start], iter(lambda: file.read(_RAW_PIECE_BYTES), b""))))
        yield capture


def load_capture(path: Path) -> Capture:
    """Read and check a whole capture.

    Raises `SettingsError` if it is too large or is a damaged recording, and `OSError` if it cannot be read.
    """
    with path.open("rb") as file:
        content = file.read(MAX_CAPTURE_BYTES + 1)  # a pipe has no size to check first
    with naming(path):
        return parse_capture(content)


def parse_capture(content: bytes) -> Capture:
    """The capture that a file's bytes hold. Raises `SettingsError` if it is too large or is a damaged recording."""
    if len(content) > MAX_CAPTURE_BYTES:
        raise SettingsError(f"the capture is larger than the limit of {MAX_CAPTURE_BYTES // 2**20} MiB")
    if _is_recording(content):
        return _parse_recording(content)
    starts = range(0, len(content), _RAW_PIECE_BYTES)
    return Capture(None, [Piece(content[start : start + _RAW_PIECE_BYTES]) for start in starts])


def _is_recording(content: bytes) -> bool:
    return bool(_SIGN_OF_A_RECORDING.search(content[:_RAW_PIECE_BYTES]))


def _parse_recording(content: bytes) -> Capture:
    header = None
    pieces: list[Piece] = []
    for number, line in _whole_lines(content):
        try:
            if header is None:
                header = _parse_header(line)
            else:
                pieces.append(_parse_piece(line, pieces[-1] if pieces else Piece()))
        except SettingsError:
            raise
        except (ValueError, RecursionError) as error:
            # msgspec's message may quote the line, however long it is and whatever it holds.
            reason = ascii(str(error)[:100])[1:-1]
            raise SettingsError(f"line {number} of the recording is damaged: {reason}") from None
    return Capture(header, pieces)


def _whole_lines(content: bytes) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. The last is left out if the recorder was killed in writing it."""
    last = None
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", "replace"), 1):
        if line.strip():
            if last:
                yield last
            last = (number, line.strip())
    if last and not _is_torn(last[1]):
        yield last


def _is_torn(line: str) -> bool:
    """A missing line end is no guide, since an editor may add or remove the last one."""
    return line.startswith("{") and not line.endswith("}")


def _parse_header(line: str) -> Header:
    named = msgspec.json.decode(line, type=_Version)
    if named.format != FORMAT:
        raise ValueError(f'its format is not "{FORMAT}"')
    if named.version != VERSION:
        raise SettingsError(f"the recording has version {named.version}, and this release reads version {VERSION}")
    header = msgspec.json.decode(line, type=Header)
    with naming("line 1 of the recording is damaged, or its reader is not installed"):
        driver_named(header.protocol, "protocol")
    return header


def _parse_piece(text: str, previous: Piece) -> Piece:
    line = msgspec.json.decode(text, type=_PieceLine)
    if bool(line.hex) == bool(line.link):
        raise ValueError('it needs either "hex" or "link"')
    if line.seconds < (previous.seconds or 0.0):
        raise ValueError("its time is earlier than that of the line before")
    return Piece(bytes.fromhex(line.hex), line.seconds, line.link)
