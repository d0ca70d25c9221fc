"""Headless terminals in this process: real sessions on real sockets."""

import time
from typing import Any

import zmq

from protocol import Credentials, Link
from protocol._client import allow_open_files
from terminal_client import SeatSession

_FILES_A_TERMINAL = 4  # a connection and a mailbox for each of its two sockets
_TICK_SECONDS = 0.1


class Crowd:
    """The sessions and links of some seats, which move only when `run` is called."""

    def __init__(self) -> None:
        self.links: dict[int, Link] = {}
        self.sessions: dict[int, SeatSession] = {}
        self._tick_at = 0.0

    def seat(self, seat: int, credentials: Credentials, table: str) -> SeatSession:
        """Connect a terminal, in place of any that the seat has, and return its session."""
        if seat in self.links:
            self.links[seat].close()
        allow_open_files(_FILES_A_TERMINAL * (len(self.links) + 1))
        self.links[seat] = Link(credentials)
        self.sessions[seat] = SeatSession(self.links[seat].send, table=table)
        return self.sessions[seat]

    def run(self, wait_ms: int) -> None:
        """Hand each session what has come for it, after waiting that long at most for anything to come."""
        seats: dict[Any, int] = {socket: seat for seat, link in self.links.items() for socket in link.sockets}
        if not seats:
            time.sleep(wait_ms / 1000)
        for socket, _ in zmq.zmq_poll([(socket, zmq.POLLIN) for socket in seats], wait_ms):
            messages = self.links[seats[socket]].receive()
            if session := self.sessions.get(seats[socket]):
                for message in messages:
                    session.receive(message)
        if time.monotonic() >= self._tick_at:
            self._tick_at = time.monotonic() + _TICK_SECONDS
            for link in self.links.values():
                link.tick()
        for session in self.sessions.values():
            session.tick()

    def close(self) -> None:
        for link in self.links.values():
            link.close()
