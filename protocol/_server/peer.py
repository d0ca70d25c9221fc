"""One TCP connection to the station, reached past ZeroMQ, which can neither measure nor close a single one."""

import socket
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

_BYTES_RECEIVED = slice(128, 136)  # `tcpi_bytes_received`, in Linux's `struct tcp_info`


@dataclass(eq=False)
class Peer:
    """A connection. ZeroMQ may close and reuse its descriptor at any time, so the two `ends` are checked."""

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
        """All that it has ever sent, or 0 if the system is not Linux. Trust it only if it `is_open` afterwards."""
        if sys.platform == "linux":
            with suppress(OSError), _Borrowed(fileno=self.descriptor) as tcp:
                info = tcp.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _BYTES_RECEIVED.stop)
                return int.from_bytes(info[_BYTES_RECEIVED], sys.byteorder)
        return 0

    def is_open(self) -> bool:
        return ends_of(self.descriptor) == self.ends

    def hang_up(self) -> None:
        """End the connection. ZeroMQ sees it end, and closes the descriptor."""
        with suppress(OSError), _Borrowed(fileno=self.descriptor) as tcp:
            if _ends(tcp) == self.ends:
                tcp.shutdown(socket.SHUT_RDWR)


def ends_of(descriptor: int) -> tuple[tuple[str, int], object] | None:
    """A connection's own address and its peer's, or None if it has gone."""
    with suppress(OSError), _Borrowed(fileno=descriptor) as tcp:
        return _ends(tcp)
    return None


def _ends(tcp: socket.SocketType) -> tuple[tuple[str, int], object]:
    return tcp.getsockname(), tcp.getpeername()


class _Borrowed(socket.SocketType):
    """A descriptor, as a socket that a `with` leaves open.

    It is not duplicated: the number may by now be the database's, and closing a duplicate would drop its locks.
    """

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.detach()
