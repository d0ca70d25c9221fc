"""A terminal's or console's two sockets to its station."""

import contextlib
import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Self, TypeVar

import msgspec
import zmq

from protocol._connections import enable_keepalive
from protocol._keys import Credentials
from protocol._wire import decode_reply, decode_update, encode, request_ids
from protocol.replies import Reply, Update
from protocol.requests import MAX_SEAT, VERSION, Approval, Body, Request
from table_games import Reason, Refused, SettingsError

M = TypeVar("M")

_RESEND_SECONDS = 1.0


class NoAnswer(ConnectionError):
    """The station did not reply in time. The request may or may not have been carried out."""


class Link:
    def __init__(self, credentials: Credentials, *, subscribe: bool = True) -> None:
        self._credentials = credentials
        self._ids = request_ids()
        self._dealer = self._connect(zmq.DEALER, credentials.requests_address)
        self.sockets = [self._dealer]
        if subscribe:
            self.sockets.append(self._connect(zmq.SUB, credentials.broadcast_address))
            self.sockets[1].subscribe(b"")

    def _connect(self, kind: int, address: str) -> zmq.Socket[bytes]:
        socket: zmq.Socket[bytes] = _context().socket(kind)
        socket.linger = 0
        socket.sndhwm = 64
        enable_keepalive(socket)
        try:
            socket.curve_serverkey = self._credentials.station_key.encode()
            socket.curve_publickey = self._credentials.keys.public.encode()
            socket.curve_secretkey = self._credentials.keys.secret.encode()
            socket.connect(address)
        except zmq.ZMQError as error:
            socket.close()
            raise SettingsError(f"the key file's keys or its address {address} cannot be used: {error}") from None
        return socket

    def send(self, request: Request) -> None:
        """A request that cannot be queued is dropped: whoever needs its reply sends it again."""
        try:
            self._dealer.send(encode(request), zmq.NOBLOCK)
        except zmq.Again:
            return

    def receive(self) -> list[Reply | Update]:
        """All that has arrived. Both sockets are left drained, as their edge-triggered descriptors need."""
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
        seconds: float = 10,
        waiting: Callable[[], object] = tuple,
    ) -> Reply:
        """Send one request and wait for its reply, calling `waiting` each second. A refusal is raised."""
        request = Request(VERSION, next(self._ids), body, table, approval)
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self.send(request)
            while self._dealer.poll(int(min(left, _RESEND_SECONDS) * 1000)):
                for reply in _drain(self._dealer, decode_reply):
                    if reply.id != request.id or (reply.refusal and reply.refusal.reason == Reason.TOO_FAST):
                        continue
                    if reply.refusal:
                        raise Refused(Reason(reply.refusal.reason), reply.refusal.message)
                    return reply
            waiting()
        raise NoAnswer(f"no answer from a station at {self._credentials.requests_address}; is it running?")

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@cache
def _context() -> zmq.Context[zmq.Socket[bytes]]:
    context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
    context.max_sockets = 4 * MAX_SEAT  # a harness holds a whole bank's, and the default is 1,023
    return context


def _drain(socket: zmq.Socket[bytes], decode: Callable[[bytes], M]) -> Iterator[M]:
    while int(socket.get(zmq.EVENTS)) & zmq.POLLIN:
        # What a newer station says that this version cannot read shows up as a gap, or as no reply.
        with contextlib.suppress(msgspec.DecodeError):
            yield decode(socket.recv(zmq.NOBLOCK))
