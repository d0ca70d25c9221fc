"""A client that stays with a frozen leader, to hear whether it says anything when it wakes."""

import time

from protocol import Credentials, Link, requests
from protocol.replies import Reply

from .testbed import SEATS

_ASKED = "asked while frozen"
_ASK_SECONDS = 0.5


class _Staying(Link):
    def _learn(self, stations: list[tuple[str, str]]) -> None:
        """It must not go and find the new leader."""


class LateLeaderWitness:
    """Asks a frozen leader, and listens. Make it before the freeze; raises `NoAnswer` if the station is silent then."""

    def __init__(self, credentials: Credentials) -> None:
        self._link = _Staying(Credentials(*credentials.stations[0], credentials.station_key, credentials.keys))
        self._link.call(requests.Ping())
        self._heard = ""
        self._ask_at = 0.0

    def ask(self) -> None:
        """Send what a station would answer and broadcast from its memory alone, with no commit to stop it."""
        if time.monotonic() >= self._ask_at:
            self._ask_at = time.monotonic() + _ASK_SECONDS
            self._link.send(requests.Request(requests.VERSION, _ASKED, requests.Identify(SEATS[0])))

    def heard(self) -> str:
        """What the station has done about that, if anything. What it was sending as it froze does not count."""
        self.ask()
        for message in self._link.receive():
            if isinstance(message, Reply):
                self._heard = "answered a request"
            elif message.identify_seat:
                self._heard = "broadcast an update"
        return self._heard

    def close(self) -> None:
        self._link.close()
