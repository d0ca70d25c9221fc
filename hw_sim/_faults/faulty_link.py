"""A terminal's line to the station, which can drop, repeat or delay a message, and testifies to what crossed it."""

from collections.abc import Callable, Iterable

import msgspec

from protocol.replies import Reply, Update
from protocol.requests import Decide, PlaceBets, Request
from table_games import Reason

Message = Request | Reply | Update

KINDS = ("dropped", "repeated", "delayed")
WAYS = ("request", "reply", "update")
_DELAY_SECONDS = {"repeated": 0.03, "delayed": 0.3}


class Sent(msgspec.Struct, frozen=True, tag=True):
    id: str
    body: PlaceBets | Decide


class Answered(msgspec.Struct, frozen=True, tag=True):
    id: str
    accepted: bool


class Mishandled(msgspec.Struct, frozen=True, tag=True):
    kind: str


Testimony = Sent | Answered | Mishandled


def encode_testimony(what: Testimony) -> bytes:
    return msgspec.json.encode(what) + b"\n"


def decode_testimony(lines: bytes) -> list[Testimony]:
    return msgspec.json.Decoder(Testimony).decode_lines(lines)


class FaultyLink:
    def __init__(
        self, send: Callable[[Request], None], clock: Callable[[], float], testify: Callable[[Testimony], None]
    ) -> None:
        self._send, self._clock, self._testify = send, clock, testify
        self._planned: list[tuple[str, str]] = []
        self._late: list[tuple[float, Message]] = []
        self._unanswered: set[str] = set()

    def plan(self, fault: str) -> None:
        """`fault` is a kind and a way, such as `dropped reply`. It strikes the next such message that matters."""
        kind, way = fault.split()
        self._planned.append((kind, way))

    def send(self, request: Request) -> None:
        if isinstance(request.body, PlaceBets | Decide) and request.id not in self._unanswered:
            self._unanswered.add(request.id)
            self._testify(Sent(request.id, request.body))
        if request.id not in self._unanswered or self._passes(request, "request"):
            self._send(request)

    def arrive(self, messages: Iterable[Reply | Update]) -> list[Reply | Update]:
        """Those of `messages` that get through, after any that were held up and are now due."""
        now, arrived = self._clock(), list[Reply | Update]()
        due, self._late = [m for at, m in self._late if at <= now], [late for late in self._late if late[0] > now]
        for late in due:
            self._send(late) if isinstance(late, Request) else arrived.append(late)
        for message in messages:
            if isinstance(message, Update):
                arrived += [message] * (message.heartbeat or self._passes(message, "update"))
            elif message.id not in self._unanswered:
                arrived.append(message)
            else:
                # The station has given its word, whether or not this line then loses it.
                if not (message.refusal and message.refusal.reason == Reason.TOO_FAST):
                    self._testify(Answered(message.id, accepted=not message.refusal))
                if self._passes(message, "reply"):
                    self._unanswered.remove(message.id)
                    arrived.append(message)
        return arrived

    def _passes(self, message: Message, way: str) -> bool:
        if not (fault := next((fault for fault in self._planned if fault[1] == way), None)):
            return True
        self._planned.remove(fault)
        self._testify(Mishandled(kind := fault[0]))
        if kind in _DELAY_SECONDS:
            self._late.append((self._clock() + _DELAY_SECONDS[kind], message))
        return kind == "repeated"
