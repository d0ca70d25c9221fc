"""Which of a floor's stations a client should connect to. Only the leader listens, so each is tried in turn.

One at a time, because a socket that is connected to two sends half of its requests to each.
"""

from collections.abc import Sequence

from protocol._keys import Endpoints

# A subscriber hears a heartbeat each second. Any other client hears only answers, so it pings while it waits for one.
SUBSCRIBER_SILENCE_SECONDS = 3.5
CALLER_SILENCE_SECONDS = 2.0

_TAKEOVER_SECONDS = 2.0  # given to the next station once a leader is lost, since that has yet to start listening
_REFUSED_SECONDS = 0.3  # given to one that takes no connection


class Finder:
    """Decides when to give up on a station and try the next.

    It has no socket and no clock. Tell it what happens, and ask it `should_move` several times a second.
    """

    def __init__(self, stations: Sequence[Endpoints], silence_seconds: float, now: float) -> None:
        self.stations = list(stations)
        self.current = stations[0]
        self._silence_seconds = silence_seconds
        self._is_connected = False
        self._is_closed = False
        self._has_spoken = False
        self._move_at: float | None = now + _REFUSED_SECONDS

    def connected(self, now: float) -> None:
        """The station's machine has taken the connection, as it does for a frozen station too."""
        self._is_closed = False
        if not self._is_connected:
            self._is_connected = True
            self._move_at = now + self._silence_seconds

    def closed(self) -> None:
        self._is_closed = self._is_connected

    def heard(self, now: float, *, expects_more: bool) -> None:
        """The station has spoken as a leader."""
        self._is_connected = True
        self._has_spoken = True
        self._move_at = now + self._silence_seconds if expects_more else None

    def asked(self, now: float) -> None:
        """A request has been sent, so silence counts from now, if it did not already."""
        if self._move_at is None:
            self._move_at = now + self._silence_seconds

    def should_move(self, now: float) -> bool:
        is_silent = self._move_at is not None and now >= self._move_at
        return len(self.stations) > 1 and (self._is_closed or is_silent)

    def move(self, now: float) -> None:
        """Make the next station the current one."""
        after = self.stations.index(self.current) + 1 if self.current in self.stations else 0
        self.current = self.stations[after % len(self.stations)]
        self._move_at = now + (_TAKEOVER_SECONDS if self._has_spoken else _REFUSED_SECONDS)
        self._is_connected = False
        self._is_closed = False
        self._has_spoken = False
