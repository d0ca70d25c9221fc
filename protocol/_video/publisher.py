"""A camera's socket, which sends its frames to enrolled keys.

It is a ROUTER and not a PUB, since a viewer must be answered in order to know a frame's age. That also means that a
viewer which has stalled is soon sent nothing, and that a size which nobody watches need not be encoded.
"""

import secrets
import socket
import threading
import time
from collections import Counter, deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import zmq

from protocol._connections import allow_open_files
from protocol._keys import KeyPair
from protocol._server.gate import KEY_LENGTH, Gate
from protocol._server.listener import bind, server_socket

from .messages import MAX_WATCH_BYTES, Echo, Frame, Watch, decode_watch, encode

CONNECTIONS_A_KEY = 8
MESSAGES_A_SECOND = 200  # from a key; a viewer sends two, and may have some dozens queued after a break
LEASE_SECONDS = 2.0  # for which one `Watch` brings frames

_QUEUED_FRAMES = 20
_SEND_BUFFER_BYTES = 128 * 1024
_MAX_FRAME_BYTES = 1024  # the handshake must fit
_MESSAGES_A_TURN = 100
_CHORE_SECONDS = 0.25


@dataclass
class _Watcher:
    key: str
    until: float
    wants_lower: bool
    gets_lower: bool | None = None  # it starts, and changes size, at a keyframe


class Publisher:
    """Sends frames to viewers, on a thread of its own. Any other thread may call it.

    Nobody can watch until `admit` names their key. A `port` of 0 takes any free one.
    """

    def __init__(self, keys: KeyPair, host: str, port: int, *, has_lower: bool = True) -> None:
        self.run = secrets.token_hex(4)
        self.watchers = 0
        self.is_lower_wanted = False
        self._has_lower = has_lower
        self._admitted: frozenset[str] = frozenset()
        self._watchers: dict[bytes, _Watcher] = {}  # by route
        self._heard: Counter[str] = Counter()  # by key, in this second
        self._heard_second = 0
        self._outgoing: deque[Frame] = deque(maxlen=_QUEUED_FRAMES)
        self._is_stopping = False
        allow_open_files()
        self._context = zmq.Context()
        self._router = server_socket(self._context, zmq.ROUTER, keys)
        self._router.zap_domain = b"video"
        self._router.linger = 0
        self._router.maxmsgsize = _MAX_FRAME_BYTES
        self._router.rcvhwm = 4
        self._router.rcvbuf = 4096
        self._router.sndhwm = _QUEUED_FRAMES
        self._router.sndbuf = _SEND_BUFFER_BYTES
        self._gate = Gate(self._router, None, lambda key, _: key in self._admitted)
        self._gate.most_connections = lambda _: CONNECTIONS_A_KEY
        self._gate.start()
        self._wake_in, self._wake_out = socket.socketpair()
        self._wake_out.setblocking(False)
        self._thread = threading.Thread(target=self._serve, name="publisher", daemon=True)
        self._address = (host, port)
        self.port = 0

    def listen(self) -> None:
        """Start to take viewers, and set `port`. Raises `SettingsError` if the port is not to be had; try again."""
        self.port = bind(self._router, *self._address)
        self._thread.start()

    def admit(self, keys: Collection[str]) -> None:
        """Say which public keys may watch. Any other loses the picture at once, and these miss nothing."""
        revoked = self._admitted.difference(keys)
        self._admitted = frozenset(keys)
        for key in revoked:
            self._gate.cut_off(key, "")

    def publish(self, frame: Frame) -> None:
        """Send a frame to those who watch its size. It never waits."""
        self._outgoing.append(frame)
        self._wake()

    def breaches(self) -> dict[str, str]:
        """What each admitted key has done past a limit since the last call. An unknown key is empty."""
        return {key: what for key, what in self._gate.breaches().items() if not key or key in self._admitted}

    def close(self) -> None:
        self._is_stopping = True
        self._wake()
        if self._thread.is_alive():
            self._thread.join()
        self._gate.close()
        self._router.close()
        self._context.term()
        self._wake_in.close()
        self._wake_out.close()

    def _wake(self) -> None:
        with suppress(OSError):
            self._wake_out.send(b".")

    def _serve(self) -> None:
        poller = zmq.Poller()
        poller.register(self._router, zmq.POLLIN)
        poller.register(self._wake_in.fileno(), zmq.POLLIN)
        chores_at = 0.0
        while not self._is_stopping:
            if self._wake_in.fileno() in dict(poller.poll(int(_CHORE_SECONDS * 1000))):
                self._wake_in.recv(4096)
            if time.monotonic() >= chores_at:
                chores_at = time.monotonic() + _CHORE_SECONDS
                self._forget_the_silent()
            while self._outgoing:
                self._send(self._outgoing.popleft())
            with suppress(zmq.Again):
                for _ in range(_MESSAGES_A_TURN):
                    self._hear(self._router.recv(zmq.NOBLOCK))

    def _forget_the_silent(self) -> None:
        now = time.monotonic()
        self._watchers = {route: watcher for route, watcher in self._watchers.items() if watcher.until > now}
        self.watchers = len(self._watchers)
        self.is_lower_wanted = any(watcher.wants_lower or watcher.gets_lower for watcher in self._watchers.values())

    def _send(self, frame: Frame) -> None:
        shared = zmq.Frame(encode(frame), copy=True)
        for route, watcher in self._watchers.items():
            if frame.is_key and watcher.wants_lower == frame.lower:
                watcher.gets_lower = frame.lower
            if watcher.gets_lower == frame.lower and watcher.key in self._admitted:
                self._router.send(route, zmq.SNDMORE)
                self._router.send(shared)  # dropped if the viewer is far behind

    def _hear(self, route: bytes) -> None:
        part = self._router.recv(copy=False)  # only a frame knows its sender's key
        user_id = str(part.get("User-Id"))
        key = user_id[:KEY_LENGTH]
        is_connected = self._gate.heard(user_id, part) is not None
        watch = _watch_in(part)
        while part.more:
            part = self._router.recv(copy=False)
        if not is_connected:
            return
        if not watch or key not in self._admitted:
            self._gate.cut_off(key, "sent the camera something that it does not take")
        elif self._is_too_fast(key):
            self._gate.cut_off(key, f"sent the camera more than {MESSAGES_A_SECOND} messages a second")
        else:
            self._renew(route, key, watch)

    def _is_too_fast(self, key: str) -> bool:
        if (second := int(time.monotonic())) != self._heard_second:
            self._heard_second = second
            self._heard.clear()
        self._heard[key] += 1
        return self._heard[key] > MESSAGES_A_SECOND

    def _renew(self, route: bytes, key: str, watch: Watch) -> None:
        now = time.monotonic()
        watcher = self._watchers.get(route)
        if not watcher or watcher.key != key:  # a client chooses its route, and may take one that has been left
            watcher = self._watchers[route] = _Watcher(key, now, wants_lower=False)
        watcher.until = now + LEASE_SECONDS
        watcher.wants_lower = watch.lower and self._has_lower
        self.is_lower_wanted |= watcher.wants_lower
        self._router.send_multipart([route, encode(Echo(self.run, watch.asked_at, now))])


def _watch_in(part: zmq.Frame) -> Watch | None:
    if not part.more and len(part) <= MAX_WATCH_BYTES:
        with suppress(ValueError):
            return decode_watch(part.bytes)
    return None
