"""One TCP connection to the station, reached past ZeroMQ, which can neither measure nor close a single one."""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

_BYTES_RECEIVED = slice(128, 136)  # `tcpi_bytes_received`, in Linux's `struct tcp_info`


@dataclass(eq=False)
class Peer:
    """A connection. ZeroMQ may close and reuse its descriptor at any time, so each use checks the two `ends`."""

    descriptor: int
    ends: tuple[object, object]
    number: int  # in the order of the gate's events
    accepted_at: float
    is_subscriber: bool
    user_id: str = ""  # empty until its first message says whose it is
    messages: int = 0
    messages_when_measured: int = 0
    bytes_when_measured: int = 0

    def bytes_received(self) -> int:
        """All that it has ever sent. It is 0 if the connection has gone, or if the system is not Linux."""
        if sys.platform == "linux":
            with suppress(OSError), _borrowed(self.descriptor) as tcp:
                if _ends(tcp) == self.ends:
                    info = tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _BYTES_RECEIVED.stop)
                    return int.from_bytes(info[_BYTES_RECEIVED], sys.byteorder)
        return 0

    def hang_up(self) -> None:
        """End the connection. ZeroMQ sees it end, and closes the descriptor."""
        with suppress(OSError), _borrowed(self.descriptor) as tcp:
            if _ends(tcp) == self.ends:
                tcp.shutdown(socket.SHUT_RDWR)


def ends_of(descriptor: int) -> tuple[tuple[str, int], object] | None:
    """A connection's own address and its peer's, or None if it has gone."""
    with suppress(OSError), _borrowed(descriptor) as tcp:
        return _ends(tcp)
    return None


def _ends(tcp: socket.socket) -> tuple[tuple[str, int], object]:
    return tcp.getsockname(), tcp.getpeername()


@contextmanager
def _borrowed(descriptor: int) -> Iterator[socket.socket]:
    """Wrap a descriptor as a socket, and leave it open.

    It is not duplicated: the number may by now be the database's, and closing a duplicate would drop its locks.
    """
    tcp = socket.socket(fileno=descriptor)
    try:
        yield tcp
    finally:
        tcp.detach()
