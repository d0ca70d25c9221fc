"""Delivers a client's requests: one at a time, in order, and again under the same id until they are answered."""

from collections import deque
from collections.abc import Callable

from protocol._wire import request_ids
from protocol.replies import Reply
from protocol.requests import VERSION, Approval, Body, Request
from table_games import Reason

RESEND_SECONDS = 0.5


class Courier:
    def __init__(self, send: Callable[[Request], None], clock: Callable[[], float], table: str = "") -> None:
        self._send, self._clock = send, clock
        self._ids = request_ids()
        self._queue: deque[Request] = deque()
        self._sent_at = clock()
        self._table = table

    def post(self, body: Body, approval: Approval | None = None) -> None:
        self._queue.append(Request(VERSION, next(self._ids), body, self._table, approval))
        if len(self._queue) == 1:
            self._transmit()

    def send_once(self, body: Body) -> None:
        """For a request that changes nothing, and will be made again anyway."""
        self._send(Request(VERSION, next(self._ids), body, self._table))

    def waiting(self) -> list[Body]:
        return [request.body for request in self._queue]

    def answered_by(self, reply: Reply) -> Body | None:
        """The request that `reply` answers, if it is the one that is out."""
        if not self._queue or reply.id != self._queue[0].id:
            return None
        if reply.refusal and reply.refusal.reason == Reason.TOO_FAST:
            return None
        body = self._queue.popleft().body
        self._transmit()
        return body

    def tick(self) -> None:
        if self._clock() - self._sent_at >= RESEND_SECONDS:
            self._transmit()

    def _transmit(self) -> None:
        if self._queue:
            self._sent_at = self._clock()
            self._send(self._queue[0])
