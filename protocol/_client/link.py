"""A terminal's or console's two sockets to its station."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Self, TypeVar

import zmq
from zmq.utils.monitor import recv_monitor_message

from protocol._connections import enable_keepalive, is_ipv6
from protocol._keys import Credentials, KeyFile
from protocol._wire import UnreadableReply, decode_reply, decode_update, encode, request_ids, require_sendable
from protocol.replies import Reply, Update
from protocol.requests import MAX_SEAT, VERSION, Approval, Body, History, Join, Ping, Query, Request
from table_games import Reason, Refused, SettingsError

from .courier import Courier
from .finder import CALLER_SILENCE_SECONDS, SUBSCRIBER_SILENCE_SECONDS, Finder

M = TypeVar("M")

_POLL_MS = 100
_PING_SECONDS = 0.7
_PING = Request(VERSION, "are you there", Ping())
_CONNECT_MS = 2000  # left to itself, the kernel doubles its wait after each try, and is slow to see an outage end


class NoAnswer(ConnectionError):
    """The station did not reply in time. The request may or may not have been carried out."""


class UnreadableAnswer(NoAnswer):
    """The station replied in a way that only a later version can read. The request may have been carried out."""


class Link:
    """A client's connection to its station. Use it in a `with`, and from one thread.

    It connects in the background, and again after any break. Without `subscribe` it gets replies and no broadcast.
    `sockets` is for a caller that polls. Raises `SettingsError` if the keys or an address cannot be used.

    On a floor with a standby it finds the leader, on the same sockets. It looks whenever it sends or receives, so a
    caller that polls finds a new leader soonest if it also calls `tick`.
    """

    def __init__(self, credentials: Credentials, *, subscribe: bool = True) -> None:
        self._credentials = credentials
        self._ids = request_ids()
        self._dealer = connect(credentials, zmq.DEALER, credentials.requests_address)
        self.sockets = [self._dealer]
        if subscribe:
            self.sockets.append(connect(credentials, zmq.SUB, credentials.broadcast_address))
            self.sockets[1].subscribe(b"")
        self._is_subscriber = subscribe
        silence_seconds = SUBSCRIBER_SILENCE_SECONDS if subscribe else CALLER_SILENCE_SECONDS
        self._finder = Finder(credentials.stations, silence_seconds, time.monotonic())
        self._monitor: zmq.Socket[bytes] | None = None
        self._ping_at: float | None = None  # while a caller waits for an answer
        if credentials.other_stations:
            self._watch_connection()
            self._leave(self._finder.current)  # afresh, or the monitor might have missed it

    @property
    def has_standby(self) -> bool:
        """Whether it knows of more than one station."""
        return self._monitor is not None

    def tick(self) -> None:
        """Move to the next station if this one has closed the connection or gone silent. It does not wait."""
        if not self._monitor:
            return
        now = time.monotonic()
        for event in self._connection_events():
            if event == zmq.EVENT_CONNECTED:
                self._finder.connected(now)
            else:
                self._finder.closed()
        # What has come and not been read is no silence: this process may be the one that stood still.
        if self._finder.should_move(now) and not any(map(_has_message, self.sockets)):
            former = self._finder.current
            self._finder.move(now)
            self._leave(former)
        if self._ping_at is not None and now >= self._ping_at:
            self._ping_at = now + _PING_SECONDS
            self._transmit(_PING)

    def _watch_connection(self) -> None:
        self._monitor = self._dealer.get_monitor_socket(
            zmq.EVENT_CONNECTED | zmq.EVENT_DISCONNECTED, f"inproc://monitor-{next(self._ids)}-{id(self)}"
        )

    def _connection_events(self) -> Iterator[int]:
        while self._monitor and _has_message(self._monitor):
            yield recv_monitor_message(self._monitor)["event"]

    def _leave(self, former: tuple[str, str]) -> None:
        """Leave the `former` station for the finder's current one."""
        for socket, address in zip(self.sockets, former, strict=False):
            with suppress(zmq.ZMQError):  # ZeroMQ may have given up on it already
                socket.disconnect(address)
        list(self._connection_events())
        for socket, address in zip(self.sockets, self._finder.current, strict=False):
            with suppress(zmq.ZMQError):  # an address that cannot be used is a station that never answers
                socket.ipv6 = is_ipv6(address)
                socket.connect(address)

    def _learn(self, stations: list[tuple[str, str]]) -> None:
        known = self._credentials.knowing(stations)
        if known is self._credentials:
            return
        self._credentials = known
        self._finder.stations = known.stations
        if not self._monitor:
            self._watch_connection()
        if isinstance(known, KeyFile):
            known.write_back()

    def _replies(self) -> Iterator[Reply]:
        for reply in _drain(self._dealer, decode_reply):
            if reply.stations:
                self._learn(reply.stations)
            self._finder.heard(time.monotonic(), expects_more=self._is_subscriber)
            self._ping_at = None
            if reply.id != _PING.id:
                yield reply

    def send(self, request: Request) -> None:
        """Send a request without waiting. If it cannot be queued it is dropped, so send it again until answered."""
        if not self._is_subscriber and self._ping_at is None:
            self._finder.asked(time.monotonic())
            self._ping_at = time.monotonic() + _PING_SECONDS
        self.tick()
        self._transmit(request)

    def _transmit(self, request: Request) -> None:
        try:
            self._dealer.send(encode(request), zmq.NOBLOCK)
        except zmq.Again:
            return

    def receive(self) -> list[Reply | Update]:
        """Return the replies and updates that have arrived, without waiting.

        A message that only a later version can read comes as a reply with no answer, or as an update of a closed table;
        `SeatSession` tells these apart. Both sockets are left drained, as their edge-triggered descriptors need.
        """
        self.tick()
        replies = list(self._replies())
        updates = list(_drain(self.sockets[1], decode_update)) if self._is_subscriber else []
        if updates and not updates[-1].halted:
            self._finder.heard(time.monotonic(), expects_more=True)
        return [*replies, *updates]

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

        Raises `Refused` if the station refuses, or the request is too large to send; a reason that this version does
        not know becomes `Reason.VERSION`. Raises `NoAnswer` after `seconds`, or at once if the answer cannot be read.
        Replies to other requests are discarded meanwhile.
        """
        require_sendable(body, approval, second)
        courier = Courier(self.send, time.monotonic, table, self._ids)
        courier.post(body, approval, second)
        began = time.monotonic()
        whole_seconds = 0
        while (waited := time.monotonic() - began) < seconds:
            if int(waited) > whole_seconds:
                whole_seconds = int(waited)
                waiting()
            self._dealer.poll(_POLL_MS)
            for reply in self._replies():
                if courier.answered_by(reply):
                    return _accepted(reply)
            self.tick()
            courier.tick()
        addresses = " or ".join(address for address, _ in self._credentials.stations)
        message = f"no answer from a station at {addresses}; is it running?"
        if isinstance(body, Query | Join | Ping | History):
            raise NoAnswer(message)
        raise NoAnswer(f"{message} The request may have gone through, so check before you repeat it.")

    def close(self) -> None:
        """Close the sockets. What has not yet been sent is dropped."""
        if monitor := self._monitor:
            self._monitor = None
            self._dealer.disable_monitor()
            monitor.close(linger=0)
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
    context.max_sockets = 6 * MAX_SEAT  # a harness holds a whole bank's, and the default is 1,023
    return context


def _drain(socket: zmq.Socket[bytes], decode: Callable[[bytes], M]) -> Iterator[M]:
    while _has_message(socket):
        yield decode(socket.recv(zmq.NOBLOCK))


def _has_message(socket: zmq.Socket[bytes]) -> bool:
    return bool(int(socket.get(zmq.EVENTS)) & zmq.POLLIN)
