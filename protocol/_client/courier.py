"""Delivers a client's requests: one at a time, in order, and again under the same id until they are answered."""

from collections import deque
from collections.abc import Callable, Iterator

from protocol._wire import request_ids
from protocol.replies import Reply
from protocol.requests import VERSION, Approval, Body, Request
from table_games import Reason

RESEND_SECONDS = 0.5


class Courier:
    """A queue of requests for one table. It has no socket and no timer.

    Its owner shows each reply to `answered_by`, and calls `tick` several times a second.
    """

    def __init__(
        self,
        send: Callable[[Request], None],
        clock: Callable[[], float],
        table: str = "",
        ids: Iterator[str] | None = None,
    ) -> None:
        self._send = send
        self._clock = clock
        self._ids = ids or request_ids()
        self._queue: deque[Request] = deque()
        self._sent_at = clock()
        self._table = table

    def post(self, body: Body, approval: Approval | None = None, second: Approval | None = None) -> None:
        """Queue a request. It is sent once those before it have been answered."""
        self._queue.append(Request(VERSION, next(self._ids), body, self._table, approval, second))
        if len(self._queue) == 1:
            self._transmit()

    def send_once(self, body: Body) -> None:
        """Send a request at once, and never again. It is for one that changes nothing and is made regularly."""
        self._send(Request(VERSION, next(self._ids), body, self._table))

    def waiting(self) -> list[Body]:
        """The requests that have not been answered, oldest first."""
        return [request.body for request in self._queue]

    def answered_by(self, reply: Reply) -> Body | None:
        """If `reply` answers the request that is out, return that request and send the next; otherwise return None.

        A refusal for going too fast is no answer: the request is sent again.
        """
        if not self._queue or reply.id != self._queue[0].id:
            return None
        if reply.refusal and reply.refusal.reason == Reason.TOO_FAST:
            return None
        body = self._queue.popleft().body
        self._transmit()
        return body

    def tick(self) -> None:
        """Send the request that is out again, if it has waited `RESEND_SECONDS`."""
        if self._clock() - self._sent_at >= RESEND_SECONDS:
            self._transmit()

    def _transmit(self) -> None:
        if self._queue:
            self._sent_at = self._clock()
            self._send(self._queue[0])
