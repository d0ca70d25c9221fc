"""A table file's `[camera]` section."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from urllib.parse import quote

import msgspec

from _livebank.settings import Parsed, between, folded, wrong
from table_games import SettingsError

FIRST_PORT = 7500  # a camera's is this plus its table's number, unless it names one

_DAY_SECONDS = 86_400
_HEIGHTS = {"sd": 480, "hd": 720, "fullhd": 1080, "4k": 2160}
_BITS = {"": 1, "k": 10**3, "m": 10**6}
_BYTES = {
    f"{letter}{suffix}": base**power
    for power, letter in enumerate("kmgt", 1)
    for suffix, base in (("", 1000), ("b", 1000), ("ib", 1024))
}
_SECONDS = {
    spelling: seconds
    for seconds, spellings in (
        (1, "s sec secs second seconds"),
        (60, "min mins minute minutes"),
        (3600, "h hr hrs hour hours"),
        (_DAY_SECONDS, "d day days"),
        (7 * _DAY_SECONDS, "w week weeks"),
        (31 * _DAY_SECONDS, "month months"),
        (366 * _DAY_SECONDS, "y year years"),
    )
    for spelling in spellings.split()
}


class Size(NamedTuple):
    """A picture's width and height, in pixels."""

    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass(frozen=True)
class Source:
    """Where pictures come from. `address` may hold a password, so only `name` is ever shown."""

    kind: Literal["device", "rtsp", "file"]
    name: str
    address: str = field(repr=False)


def source_of(typed: str, beside: Path) -> Source:
    """A file's path is taken from the folder `beside`. Raises `SettingsError`, which does not repeat the text."""
    # The login ends at the last @, unless that is in a password which the camera takes after its path.
    if url := re.fullmatch(r"(?is)(rtsps?)://(?:((?:(?!(?:pass|password|passwd|pwd)=).)*)@)?([^/?#@]*)(.*)", typed):
        scheme = url[1].lower()
        if not re.fullmatch(r"(\[[0-9A-Fa-f:.]+]|[\w.-]+)(:[0-9]{1,5})?", url[3]):
            raise SettingsError("camera.source has no host that can be used; write rtsp://USER:PASSWORD@HOST:PORT/PATH")
        # People paste a password as it is, with any @, / or # that it has.
        login = f"{quote(url[2], safe='%:')}@" if url[2] else ""
        return Source("rtsp", f"{scheme}://{url[3]}", f"{scheme}://{login}{url[3]}{url[4]}")
    path = typed.removeprefix("file://")
    if not path or not path.isprintable() or re.search(r"(?i)://|:.*@|^rtsps?:", path):
        raise SettingsError('camera.source must be a device such as "/dev/video0", an rtsp:// URL, or a video file')
    path = str(beside / path)
    return Source("device" if re.match(r"/dev/(video|v4l/)", path) else "file", path, path)


def _size(value: object) -> Size | None:
    typed = folded(value)
    if typed in ("none", "off", "no", "false"):
        return None
    if both := re.fullmatch(r"([0-9]{1,4})(?:x|×|\*|by)([0-9]{1,4})", typed):
        width, height = map(int, both.groups())
    else:
        lines = re.fullmatch(r"([0-9]{1,4})p?", typed)
        height = int(lines[1]) if lines else _HEIGHTS.get(typed, 0)
        width = round(height * 8 / 9) * 2
    if not (32 <= width <= 3840 and 32 <= height <= 2160) or width % 2 or height % 2:
        raise ValueError('write even numbers from 32x32 to 3840x2160, such as "1280x720" or "720p"')
    return Size(width, height)


def _measure(units: dict[str, int], low: int, high: int, advice: str, ending: str = "") -> Parsed:
    """Marks a type as a number with one of the `units`, after which may come what matches `ending`."""

    def parse(value: object) -> int:
        typed = re.sub(r"(?<=[0-9])[,_](?=[0-9]{3}(?![0-9]))", "", "".join(str(value).casefold().split()))
        match = re.fullmatch(rf"([0-9]{{1,15}}(?:[.,][0-9]{{1,9}})?)([a-z]*?){ending}", typed)
        amount = float(match[1].replace(",", ".")) * units.get(match[2], 0) if match else 0
        if not low <= amount <= high:
            raise ValueError(advice)
        return round(amount)

    return Parsed(parse)


_Size = Annotated[Size | None, Parsed(_size)]
_BitRate = Annotated[
    int, _measure(_BITS, 20_000, 50 * 10**6, 'use 20 kb/s to 50 Mb/s, such as "2 Mb/s"', r"(?:(?:b|bits?)(?:ps|/s)?)?")
]
_Time = Annotated[int, _measure(_SECONDS, 1, 3660 * _DAY_SECONDS, 'write up to 10 years, such as "7 days" or "36 h"')]
_Bytes = Annotated[int, _measure(_BYTES, 10**6, 10**15, 'write 1 MB or more, such as "200 GB"')]
_Reserve = Annotated[int, _measure(_BYTES, 10**9, 10**15, 'write 1 GB or more, such as "5 GB"')]


class CameraSection(msgspec.Struct, frozen=True):
    """The keys as they are typed. Times are in seconds, disk space in bytes, and bit rates in bits a second."""

    source: str
    size: Annotated[Size, Parsed(_size)] = Size(1280, 720)
    bit_rate: _BitRate = 2_000_000
    frame_rate: Annotated[int, between(5, 60)] = 30
    lower_size: _Size | msgspec.UnsetType = msgspec.UNSET
    lower_bit_rate: _BitRate | None = None
    port: Annotated[int, between(0, 65535)] | None = None
    betting_needs_video: bool = False
    record: bool = True
    folder: str = ""
    keep: _Time = 7 * _DAY_SECONDS
    keep_incidents: _Time | None = None
    max_disk: _Bytes = 200 * 10**9
    leave_free: _Reserve = 2 * 10**9

    def __repr__(self) -> str:
        return "CameraSection(...)"


class Quality(NamedTuple):
    """One of the sizes at which a picture is sent."""

    size: Size
    bit_rate: int


@dataclass(frozen=True)
class CameraSettings:
    """A table's camera, with every default worked out."""

    source: Source
    full: Quality
    lower: Quality | None
    frame_rate: int
    port: int  # 0 for any that is free
    betting_needs_video: bool
    record: bool
    folder: Path | None  # if not the data folder's `video`
    keep_seconds: int
    keep_incidents_seconds: int
    max_disk_bytes: int
    leave_free_bytes: int


def camera_from(section: CameraSection, table_number: int, beside: Path) -> CameraSettings:
    """`beside` is the table file's folder. Raises `SettingsError`."""
    if not section.size:
        raise wrong("camera.size", "none", 'write a size such as "1280x720"')
    if section.keep_incidents and section.keep_incidents < section.keep:
        raise SettingsError("camera.keep_incidents is shorter than camera.keep; make it at least as long")
    return CameraSettings(
        source=source_of(section.source, beside),
        full=Quality(section.size, section.bit_rate),
        lower=_lower(section),
        frame_rate=section.frame_rate,
        port=FIRST_PORT + table_number if section.port is None else section.port,
        betting_needs_video=section.betting_needs_video,
        record=section.record,
        folder=beside / section.folder if section.folder else None,
        keep_seconds=section.keep,
        keep_incidents_seconds=section.keep_incidents or max(section.keep, 90 * _DAY_SECONDS),
        max_disk_bytes=section.max_disk,
        leave_free_bytes=section.leave_free,
    )


def _lower(section: CameraSection) -> Quality | None:
    full = section.size
    size = (
        Size(full.width // 4 * 2, full.height // 4 * 2) if section.lower_size is msgspec.UNSET else section.lower_size
    )
    if not size:
        return None
    if size.width > full.width or size.height > full.height:
        raise wrong("camera.lower_size", str(size), f'it must be within camera.size, {full}; or write "none"')
    return Quality(size, section.lower_bit_rate or section.bit_rate // 3)
