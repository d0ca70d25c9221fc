"""One table's footage on the disk.

A segment is `DATE/START.ts`, where START is its first frame's time in milliseconds, and DATE is that day in UTC. It is
never renamed or changed. Its marker, `START.pending`, lies beside it until its hash is in the journal: empty
while it is being written, and then with its end and hash.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple

from dealer_station._setup.camera_settings import CameraSettings
from dealer_station._setup.data_folder import DataFolder

SEGMENT_MS = 10_000  # it ends at the first keyframe from then
LONGEST_SEGMENT_MS = SEGMENT_MS + 3000

_DAY_MS = 86_400_000


class Closed(NamedTuple):
    """A segment that has been written."""

    start_ms: int
    end_ms: int  # the time of its last frame
    sha256: str


class Shelf:
    """The folder of one table's segments. It touches only files that it has named, so others may be there."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def of(cls, folder: DataFolder, table_id: str, camera: CameraSettings | None) -> "Shelf":
        return cls(((camera and camera.folder) or folder.path / "video") / f"table-{table_id}")

    def file(self, start_ms: int) -> Path:
        return self._day(start_ms) / f"{start_ms}.ts"

    def marker(self, start_ms: int) -> Path:
        return self.file(start_ms).with_suffix(".pending")

    def _day(self, at_ms: int) -> Path:
        return self.path / f"{datetime.fromtimestamp(at_ms // 1000, UTC):%Y-%m-%d}"

    def starts(self, suffix: str = ".ts") -> list[int]:
        """Those of all segments, or of all that are `.pending`, in order."""
        return sorted(start for day in self.path.glob("????-??-??") for start in self._starts_in(day, suffix))

    def starts_near(self, from_ms: int, to_ms: int) -> list[int]:
        """Those of the segments that may have frames in a span, in order."""
        earliest = from_ms - LONGEST_SEGMENT_MS
        days = (self._day(day * _DAY_MS) for day in range(earliest // _DAY_MS, to_ms // _DAY_MS + 1))
        return sorted(start for day in days for start in self._starts_in(day, ".ts") if earliest <= start <= to_ms)

    def _starts_in(self, day: Path, suffix: str) -> Iterator[int]:
        with suppress(FileNotFoundError, NotADirectoryError):
            for path in day.iterdir():
                if path.suffix == suffix and re.fullmatch(r"[1-9][0-9]{0,13}", path.stem):
                    yield from [int(path.stem)] if self._day(int(path.stem)) == day else []

    def create(self, start_ms: int) -> BinaryIO:
        """Open a new segment, which only this account can read. Raises `OSError`."""
        self.make()
        self._day(start_ms).mkdir(0o700, exist_ok=True)
        file = open(self.file(start_ms), "xb", 0, opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
        try:
            self.marker(start_ms).touch(0o600)
        except OSError:
            file.close()
            self.remove(start_ms)
            raise
        return file

    def make(self) -> None:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.path.mkdir(0o700, exist_ok=True)

    def write_marker(self, closed: Closed) -> None:
        with suppress(OSError):  # on a full disk; the next start works the hash out again
            self.marker(closed.start_ms).write_text(f"{closed.end_ms} {closed.sha256}\n", encoding="ascii")

    def read_marker(self, start_ms: int) -> Closed | None:
        found = re.fullmatch(rb"([0-9]{1,14}) ([0-9a-f]{64})\n", self.marker(start_ms).read_bytes())
        return Closed(start_ms, int(found[1]), found[2].decode()) if found else None

    def remove_marker(self, start_ms: int) -> None:
        with suppress(OSError):  # it would be reported again, which does no harm
            self.marker(start_ms).unlink()

    def remove(self, start_ms: int) -> None:
        """Raises `OSError`."""
        self.file(start_ms).unlink(missing_ok=True)
        self.remove_marker(start_ms)
        with suppress(OSError):  # unless it is empty
            self._day(start_ms).rmdir()
