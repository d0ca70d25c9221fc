"""The network between one station and its database, which can be cut. It relays TCP on loopback."""

import select
import socket
import threading
from contextlib import suppress
from typing import Self

_LOOK_SECONDS = 0.05


class Relay:
    """Use it in a `with`. What connects to `port` reaches `to_port`, until a cut."""

    def __init__(self, to_port: int) -> None:
        self._to_port = to_port
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._server.getsockname()[1]
        self._other_end: dict[socket.socket, socket.socket] = {}
        self._unread: list[socket.socket] = []
        self._is_cut = False
        self._is_silent = False
        self._must_close = False
        self._words: tuple[bytes, ...] = ()
        self._lets_words_through = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="relay", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()
        self._close_all()
        self._server.close()

    @property
    def is_about_to_cut(self) -> bool:
        return bool(self._words)

    def go_silent(self) -> None:
        """Drop every byte, and close nothing, as a pulled cable does."""
        self._is_silent = True
        self._is_cut = True

    def cut_at(self, words: tuple[bytes, ...], *, after: bool) -> None:
        """Close everything when one of these is next sent: before it arrives, or after it and before its answer."""
        self._lets_words_through = after
        self._words = words

    def mend(self) -> None:
        """Let new connections through. Those that have lost bytes are closed."""
        self._words = ()
        self._must_close = self._is_cut
        self._is_silent = False
        self._is_cut = False

    def _run(self) -> None:
        while not self._stopping.is_set():
            readable = select.select([self._server, *self._other_end], [], [], _LOOK_SECONDS)[0]
            if self._must_close:
                self._must_close = False
                self._close_all()
            for end in readable:
                if end is self._server:
                    self._accept()
                elif end in self._other_end:
                    self._pass_on(end)

    def _accept(self) -> None:
        near = self._server.accept()[0]
        try:
            if self._is_cut and not self._is_silent:
                raise ConnectionRefusedError
            far = socket.create_connection(("127.0.0.1", self._to_port))
        except OSError:
            near.close()
            return
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._other_end |= {near: far, far: near}

    def _pass_on(self, end: socket.socket) -> None:
        other = self._other_end[end]
        data = b""
        with suppress(OSError):
            data = end.recv(2**16)
        is_last = end.getsockname()[1] == self.port and any(word in data for word in self._words)
        if data and not self._is_silent and (self._lets_words_through or not is_last):
            with suppress(OSError):
                other.sendall(data)
        if is_last:
            self._words = ()
            self._is_cut = True
            self._close_all()
        elif not data and not self._is_silent:
            for each in (end, other):
                self._other_end.pop(each, None)
                each.close()
        elif not data:  # the other end must not hear of it
            del self._other_end[end]
            self._unread.append(end)

    def _close_all(self) -> None:
        for end in (*self._other_end, *self._unread):
            end.close()
        self._other_end = {}
        self._unread = []
