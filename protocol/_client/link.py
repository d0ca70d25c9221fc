"""A terminal's or console's two sockets to its station."""

import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Self, TypeVar

import zmq

from protocol._connections import enable_keepalive, is_ipv6
from protocol._keys import Credentials
from protocol._wire import UnreadableReply, decode_reply, decode_update, encode, request_ids
from protocol.replies import Reply, Update
from protocol.requests import MAX_SEAT, Approval, Body, History, Join, Ping, Query, Request
from table_games import Reason, Refused, SettingsError

from .courier import Courier

M = TypeVar("M")

_POLL_MS = 100
_CONNECT_MS = 2000  # left to itself, the kernel doubles its wait after each try, and is slow to see an outage end


class NoAnswer(ConnectionError):
    """The station did not reply in time. The request may or may not have been carried out."""


class UnreadableAnswer(NoAnswer):
    """The station replied in a way that only a later version can read. The request may have been carried out."""


class Link:
    """A client's connection to its station. Use it in a `with`, and from one thread.

    It connects in the background, and again after any break. Without `subscribe` it gets replies and no broadcast.
    `sockets` is for a caller that polls. Raises `SettingsError` if the keys or an address cannot be used.
    """

    def __init__(self, credentials: Credentials, *, subscribe: bool = True) -> None:
        self._credentials = credentials
        self._ids = request_ids()
        self._dealer = connect(credentials, zmq.DEALER, credentials.requests_address)
        self.sockets = [self._dealer]
        if subscribe:
            self.sockets.append(connect(credentials, zmq.SUB, credentials.broadcast_address))
            self.sockets[1].subscribe(b"")

    def send(self, request: Request) -> None:
        """Send a request without waiting. If it cannot be queued it is dropped, so send it again until answered."""
        try:
            self._dealer.send(encode(request), zmq.NOBLOCK)
        except zmq.Again:
            return

    def receive(self) -> list[Reply | Update]:
        """Return the replies and updates that have arrived, without waiting.

        A message that only a later version can read comes as a reply with no answer, or as an update of a closed table;
        `SeatSession` tells these apart. Both sockets are left drained, as their edge-triggered descriptors need.
        """
        messages: list[Reply | Update] = list(_drain(self._dealer, decode_reply))
        for subscriber in self.sockets[1:]:
            messages += _drain(subscriber, decode_update)
        return messages

    def call(
        self,
        body: Body,
        *,
        table: str = "",
        approval: Approval | None = None,
        second: Approval | None = None,
        seconds: float = 10,
        waiting: Callable[[], object] = tuple,
    ) -> Reply:
        """Send a request, again if need be, and return its reply. `waiting` is called after each second without one.

        Raises `Refused` if the station refuses; a reason that this version does not know becomes `Reason.VERSION`.
        Raises `NoAnswer` after `seconds`, or at once if the answer cannot be read. Replies to other requests are
        discarded meanwhile.
        """
        courier = Courier(self.send, time.monotonic, table, self._ids)
        courier.post(body, approval, second)
        began = time.monotonic()
        whole_seconds = 0
        while (waited := time.monotonic() - began) < seconds:
            if int(waited) > whole_seconds:
                whole_seconds = int(waited)
                waiting()
            self._dealer.poll(_POLL_MS)
            for reply in _drain(self._dealer, decode_reply):
                if courier.answered_by(reply):
                    return _accepted(reply)
            courier.tick()
        message = f"no answer from a station at {self._credentials.requests_address}; is it running?"
        if isinstance(body, Query | Join | Ping | History):
            raise NoAnswer(message)
        raise NoAnswer(f"{message} The request may have gone through, so check before you repeat it.")

    def close(self) -> None:
        """Close the sockets. What has not yet been sent is dropped."""
        for socket in self.sockets:
            socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def connect(credentials: Credentials, kind: int, address: str) -> zmq.Socket[bytes]:
    """A CURVE client's socket, which connects in the background. Raises `SettingsError`."""
    socket: zmq.Socket[bytes] = _context().socket(kind)
    socket.linger = 0
    socket.sndhwm = 64
    socket.connect_timeout = _CONNECT_MS
    socket.ipv6 = is_ipv6(address)
    enable_keepalive(socket)
    try:
        socket.curve_serverkey = credentials.station_key.encode()
        socket.curve_publickey = credentials.keys.public.encode()
        socket.curve_secretkey = credentials.keys.secret.encode()
        socket.connect(address)
    except zmq.ZMQError as error:
        socket.close()
        raise SettingsError(f"the key file's keys or its address {address} cannot be used: {error}") from None
    return socket


def _accepted(reply: Reply) -> Reply:
    """`reply`, unless it is a refusal or cannot be read, either of which is raised."""
    if reply.refusal:
        try:
            reason = Reason(reply.refusal.reason)
        except ValueError:
            reason = Reason.VERSION
        raise Refused(reason, reply.refusal.message)
    if isinstance(reply, UnreadableReply):
        raise UnreadableAnswer(
            "this program needs updating to read the station's answer; the request may have been carried out"
        )
    return reply


@cache
def _context() -> zmq.Context[zmq.Socket[bytes]]:
    context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
    context.max_sockets = 4 * MAX_SEAT  # a harness holds a whole bank's, and the default is 1,023
    return context


def _drain(socket: zmq.Socket[bytes], decode: Callable[[bytes], M]) -> Iterator[M]:
    while int(socket.get(zmq.EVENTS)) & zmq.POLLIN:
        yield decode(socket.recv(zmq.NOBLOCK))
