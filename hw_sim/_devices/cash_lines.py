"""What joins a simulated validator or printer to its host: a line in memory, or a pseudo-terminal."""

import os
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from .cables import PtyCable

_WAIT_SECONDS = 0.05
_READ_BYTES = 4096


class Device(Protocol):
    """A twin that speaks only when it is spoken to."""

    def exchange(self, data: bytes) -> bytes:
        """Take in the host's bytes, and return the answer to them."""


class MemoryLine:
    """The host's end of a line to a twin, which answers at once. An unplugged line is only silent, as RS-232 is.

    `to_device` and `to_host` may be set to change or lose the bytes that go each way.
    """

    trouble = ""

    def __init__(self, device: Device) -> None:
        self.to_device: Callable[[bytes], bytes] = bytes
        self.to_host: Callable[[bytes], bytes] = bytes
        self._device = device
        self._is_plugged = True
        self._unread = b""

    def read(self) -> bytes:
        data = self._unread
        self._unread = b""
        return data

    def write(self, data: bytes) -> None:
        if data and self._is_plugged:
            self._unread += self.to_host(self._device.exchange(self.to_device(data)))

    def close(self) -> None:
        """The host has gone, and what it had not read with it. Another may use the line."""
        self._unread = b""

    def plug(self) -> None:
        self._is_plugged = True

    def unplug(self) -> None:
        self._is_plugged = False
        self._unread = b""


class _TwoWayCable(PtyCable):
    def read(self) -> bytes:
        """What the host has written, after a short wait for it."""
        with suppress(OSError):
            if select.select([self._ends[0]], [], [], _WAIT_SECONDS)[0]:
                return os.read(self._ends[0], _READ_BYTES)
        return b""


class PtyLine:
    """Serves a twin, on a thread, at a pseudo-terminal that a host opens as `port`. An unplug removes the port."""

    def __init__(self, device: Device, link: Path) -> None:
        self._device = device
        self._cable = _TwoWayCable(link)
        self.port = self._cable.port
        self._stopping = threading.Event()
        self._start()

    def plug(self) -> None:
        """Plug it in. If it already is, the host has to open it again."""
        self.unplug()
        self._cable.plug()
        self._start()

    def unplug(self) -> None:
        self._stopping.set()
        self._thread.join()
        self._cable.unplug()

    def close(self) -> None:
        self.unplug()

    def _start(self) -> None:
        self._stopping.clear()
        self._thread = threading.Thread(target=self._serve, name=f"twin at {self.port}", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while not self._stopping.is_set():
            if data := self._cable.read():
                self._cable.write(self._device.exchange(data))
