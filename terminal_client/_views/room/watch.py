"""What a big screen knows of its table."""

import time
from collections.abc import Callable

from protocol.replies import Finished, Reply, Update
from protocol.requests import Request
from terminal_client._session.seat_session import SeatSession


class Watch:
    """A session with no seat, and the news of the last round, which a session does not keep."""

    def __init__(self, send: Callable[[Request], None], table: str, clock: Callable[[], float] = time.monotonic):
        self.session = SeatSession(send, clock, table=table)
        self._finished: Finished | None = None

    @property
    def last_round(self) -> Finished | None:
        """How the round before this one ended, if the screen saw it end."""
        played = self.session.last_round
        return self._finished if played and self._finished and played.number == self._finished.round else None

    def receive(self, message: Reply | Update) -> None:
        """Take in a message from the station."""
        self.session.receive(message)
        if isinstance(message, Update) and message.table == self.session.table and message.finished:
            self._finished = message.finished
