"""A terminal's link to the station, which can drop, repeat or delay a message.

It logs each bet, decision and transaction, and the station's answer, as `Testimony` for the auditor.
"""

from collections.abc import Callable, Iterable

from protocol.replies import Reply, Update
from protocol.requests import Request
from table_games import Reason

from .testimony import Mishandled, Play, Sent, Testimony, Transaction, answered

Message = Request | Reply | Update

KINDS = ("dropped", "repeated", "delayed")
WAYS = ("request", "reply", "update")
_DELAY_SECONDS = {"repeated": 0.03, "delayed": 0.3}


class FaultyLink:
    """Stands between a session and its sockets, and passes each entry of its log to `testify`."""

    def __init__(
        self, send: Callable[[Request], None], clock: Callable[[], float], testify: Callable[[Testimony], None]
    ) -> None:
        self._send = send
        self._clock = clock
        self._testify = testify
        self._planned: list[tuple[str, str]] = []
        self._late: list[tuple[float, Message]] = []
        self._unanswered: set[str] = set()

    def plan(self, fault: str) -> None:
        """Plan a fault, such as `dropped reply`, for the next logged request, answer to one, or update."""
        kind, way = fault.split()
        self._planned.append((kind, way))

    def send(self, request: Request) -> None:
        """Pass a request on. Only a bet, a decision or a transaction is logged, or meets a fault."""
        if isinstance(request.body, Play | Transaction) and request.id not in self._unanswered:
            self._unanswered.add(request.id)
            self._testify(Sent(request.id, request.body, request.table))
        if request.id not in self._unanswered or self._passes(request, "request"):
            self._send(request)

    def arrive(self, messages: Iterable[Reply | Update]) -> list[Reply | Update]:
        """Those of `messages` that get through, after any that were held up and are now due."""
        arrived = self._release_due_messages()
        for message in messages:
            if isinstance(message, Update):
                if message.heartbeat or self._passes(message, "update"):
                    arrived.append(message)
            elif message.id not in self._unanswered:
                arrived.append(message)
            else:
                # The station must stand by its answer, whether or not this link then loses it.
                if not (message.refusal and message.refusal.reason == Reason.TOO_FAST):
                    self._testify(answered(message))
                if self._passes(message, "reply"):
                    self._unanswered.remove(message.id)
                    arrived.append(message)
        return arrived

    def _release_due_messages(self) -> list[Reply | Update]:
        """Send the held requests whose time has come, and return the held replies and updates whose time has."""
        now = self._clock()
        due = [message for due_at, message in self._late if due_at <= now]
        self._late = [(due_at, message) for due_at, message in self._late if due_at > now]
        arrived: list[Reply | Update] = []
        for message in due:
            if isinstance(message, Request):
                self._send(message)
            else:
                arrived.append(message)
        return arrived

    def _passes(self, message: Message, way: str) -> bool:
        """Apply the first fault that is planned for this way, if any. Return whether the message goes through now."""
        kind = next((kind for kind, planned_way in self._planned if planned_way == way), None)
        if not kind:
            return True
        self._planned.remove((kind, way))
        self._testify(Mishandled(kind))
        if kind in _DELAY_SECONDS:
            self._late.append((self._clock() + _DELAY_SECONDS[kind], message))
        return kind == "repeated"
