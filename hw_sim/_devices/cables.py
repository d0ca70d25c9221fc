"""What a simulated shoe's bytes travel over. Bytes written while nobody listens are lost, as on a real line."""

import os
import select
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from string import digits
from typing import Protocol

from table_games import SettingsError

_PATIENCE_SECONDS = 3.0  # a listener that takes no byte for this long has gone


class Cable(Protocol):
    """A line from a simulated reader. A station opens `port` to listen."""

    port: str

    def write(self, data: bytes) -> None:
        """Send bytes, which are lost if it is unplugged."""

    def plug(self) -> None:
        """Plug it in. If it already is, the listener is dropped and has to connect again."""

    def unplug(self) -> None:
        """Unplug it, if it is plugged in."""


class _Sender:
    """Writes to a line that does not block. It waits for a slow listener, and drops what an absent one leaves."""

    def __init__(self, descriptor: int, send: Callable[[bytes], int]) -> None:
        self._descriptor = descriptor
        self._send = send
        self._listener_is_absent = False

    def write(self, data: bytes) -> None:
        while data:
            try:
                data = data[self._send(data) :]
                self._listener_is_absent = False
            except BlockingIOError:
                if self._listener_is_absent or not select.select([], [self._descriptor], [], _PATIENCE_SECONDS)[1]:
                    self._listener_is_absent = True
                    return


class PtyCable:
    """A pseudo-terminal behind a link whose name outlasts an unplug, as `/dev/serial/by-id` names do.

    Plugging it in raises `SettingsError` if anything has the link's name, except a link that a dead cable left.
    """

    def __init__(self, link: Path) -> None:
        self._link = link
        self.port = str(link.absolute())
        self._ends: tuple[int, ...] = ()
        self._device = ""
        self.plug()

    def plug(self) -> None:
        import tty

        self.unplug()
        ours, theirs = os.openpty()
        self._ends = (ours, theirs)
        self._device = os.ttyname(theirs)
        self._sender = _Sender(ours, lambda data: os.write(ours, data))
        tty.setraw(theirs)
        os.set_blocking(ours, False)
        try:
            if self._link_is_left_over():
                self._link.unlink()
            self._link.symlink_to(self._device)
        except OSError as error:
            self.unplug()
            why = "is already there; remove it" if isinstance(error, FileExistsError) else error.strerror
            raise SettingsError(f"{self._link}: {why}, or name another path for the shoe's link") from None

    def _link_target(self) -> str:
        return str(self._link.readlink()) if os.path.islink(self._link) else ""  # noqa: PTH114 (it never raises)

    def _link_is_left_over(self) -> bool:
        """Whether the link is to a pseudo-terminal that has gone, or whose number has just been given to ours."""
        target = self._link_target()
        if target.rstrip(digits) != self._device.rstrip(digits):
            return False
        return target == self._device or not self._link.exists()

    def unplug(self) -> None:
        if self._ends and self._link_target() == self._device:
            self._link.unlink(missing_ok=True)
        for end in self._ends:
            os.close(end)
        self._ends = ()

    def write(self, data: bytes) -> None:
        if self._ends:
            self._sender.write(data)

    def wait_until_read(self) -> None:
        """Give a listener a little while to take what has been written, since an unplug discards it."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._ends and select.select([self._ends[1]], [], [], 0)[0] and time.monotonic() < deadline:
            time.sleep(0.01)


class SocketCable:
    """A serial device server on loopback."""

    def __init__(self) -> None:
        self._server: socket.socket | None = None
        self._peer: socket.socket | None = None
        self._number = 0
        self.plug()
        self.port = f"socket://127.0.0.1:{self._number}"

    def plug(self) -> None:
        self.unplug()
        self._server = socket.create_server(("127.0.0.1", self._number))
        self._server.setblocking(False)
        self._number = self._server.getsockname()[1]

    def unplug(self) -> None:
        for end in filter(None, (self._peer, self._server)):
            end.close()
        self._peer = None
        self._server = None

    def write(self, data: bytes) -> None:
        with suppress(BlockingIOError):
            while self._server:
                self._take(self._server.accept()[0])
        if self._peer:
            with suppress(ConnectionError):
                self._sender.write(data)

    def _take(self, newer: socket.socket) -> None:
        """The latest listener takes the place of any other."""
        newer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        newer.setblocking(False)
        if self._peer:
            self._peer.close()
        self._peer = newer
        self._sender = _Sender(newer.fileno(), newer.send)


def open_cable(link: Path) -> Cable:
    """A cable in a harness's own folder, where whatever has the link's name is left from an earlier run."""
    if not hasattr(os, "openpty"):
        return SocketCable()
    link.unlink(missing_ok=True)
    return PtyCable(link)
