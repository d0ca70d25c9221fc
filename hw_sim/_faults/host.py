"""What a run and its real station share in order to upset the station's computer."""

import mmap
import os
import struct
from pathlib import Path

FILL_DISK = "fill disk"
LIMIT_FILES = "limit files"
FREE_DISK = "free disk"

CLOCK_ERROR_FILE = "clock-error"
FULL_DEVICE = Path("/dev/full")
DESCRIPTORS = Path("/proc/self/fd")

_SECONDS = struct.Struct("q")


def can_fill_disk() -> bool:
    """Whether this system can give a real ENOSPC with no privileges and no mount."""
    return FULL_DEVICE.is_char_device() and DESCRIPTORS.is_dir()


class ClockError:
    """How far the station's time of day is out. As a mapped file, a change shows at once, and after a restart."""

    def __init__(self, data: Path) -> None:
        descriptor = os.open(data / CLOCK_ERROR_FILE, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            os.ftruncate(descriptor, _SECONDS.size)
            self._map = mmap.mmap(descriptor, _SECONDS.size)
        finally:
            os.close(descriptor)

    @property
    def seconds(self) -> int:
        return int(_SECONDS.unpack(self._map[:])[0])

    def add(self, seconds: int) -> None:
        self._map[:] = _SECONDS.pack(self.seconds + seconds)

    def close(self) -> None:
        self._map.close()
