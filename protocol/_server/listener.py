"""The station's two sockets. Both admit enrolled keys only."""

import time
from collections.abc import Callable, Iterator

import zmq

from protocol._connections import allow_open_files, enable_keepalive, is_ipv6, tcp_address
from protocol._keys import KeyPair
from protocol._wire import MAX_REQUEST_BYTES
from table_games import SettingsError

from .gate import BROADCAST, KEY_LENGTH, Admits, Gate

# A frame somewhat over the request limit earns a refusal; one over this closes the connection unread.
MAX_FRAME_BYTES = 4 * MAX_REQUEST_BYTES
MAX_FRAMES = 16
HANDSHAKE_MS = 5000  # a client that is turned away for now hears nothing, and tries again only when this ends
MAX_SUBSCRIPTIONS = 16  # messages from one subscriber

_MAX_SUBSCRIBER_FRAME_BYTES = 1024  # the handshake must fit
_SUBSCRIBE = b"\x01"  # to everything
_UNSUBSCRIBE = b"\x00"


class Listener:
    """Listens for requests and subscribers. A port of 0 takes any free one, and `ports` has those that were taken.

    `admits` is called on another thread, for each new connection. Raises `SettingsError` if a port cannot be used.
    """

    def __init__(self, keys: KeyPair, host: str, ports: tuple[int, int], admits: Admits) -> None:
        allow_open_files()
        self._context = zmq.Context()
        self.router = server_socket(self._context, zmq.ROUTER, keys)
        self.router.zap_domain = b"requests"
        self.router.maxmsgsize = MAX_FRAME_BYTES
        self.router.rcvhwm = 32
        self.router.sndhwm = 100
        self.publisher = server_socket(self._context, zmq.XPUB, keys)
        self.publisher.zap_domain = BROADCAST.encode()
        self.publisher.xpub_verbose = 1
        # ZeroMQ keeps some 45 bytes for each byte of a subscription, before it shows it. So let few in at a time.
        self.publisher.maxmsgsize = _MAX_SUBSCRIBER_FRAME_BYTES
        self.publisher.rcvhwm = 2
        self.publisher.rcvbuf = 4096
        self.publisher.sndhwm = 1000  # what a stalled terminal misses, it asks for again
        self._gate = Gate(self.router, self.publisher, admits)
        self._gate.start()
        try:
            self.ports = (bind(self.router, host, ports[0]), bind(self.publisher, host, ports[1]))
        except SettingsError:
            self.close()
            raise

    def requests(self, most: int) -> Iterator[tuple[bytes, str, bytes]]:
        """Yield up to `most` waiting requests, each as its route for `reply`, its sender's key and its bytes.

        A message of several frames is given as no bytes, and so is refused as malformed. What a key had sent before it
        was cut off is dropped.
        """
        receive = self.router.recv
        for _ in range(most):
            try:
                route = receive(zmq.NOBLOCK)
            except zmq.Again:
                return
            frame = receive(copy=False)  # only a frame knows its sender's key
            user_id = str(frame.get("User-Id"))
            key = user_id[:KEY_LENGTH]
            self._gate.heard(user_id, frame)
            data = b"" if frame.more else frame.bytes
            if frame.more and self._skip_frames() >= MAX_FRAMES:
                self.cut_off(key, f"sent a message of more than {MAX_FRAMES} frames")
            if not self._gate.is_cut_off(key):
                yield route, key, data

    def _skip_frames(self) -> int:
        """Drop the rest of a message, and return how many frames that was."""
        skipped = 1
        while self.router.recv(copy=False).more:
            skipped += 1
        return skipped

    def reply(self, route: bytes, data: bytes) -> None:
        """Send a reply by the route that its request came. It is dropped if the client is gone or far behind."""
        self.router.send(route, zmq.SNDMORE)
        self.router.send(data)

    def broadcast(self, data: bytes) -> None:
        """Send an update to every subscriber."""
        self.publisher.send(data)

    def has_new_subscriber(self, most: int) -> bool:
        """Read up to `most` changes of subscription, and return whether any was a new subscriber."""
        found = False
        for _ in range(most):
            if not self.publisher.poll(0):
                break
            found |= self._take_subscription(self.publisher.recv(copy=False))
        return found

    def _take_subscription(self, frame: zmq.Frame) -> bool:
        try:
            user_id = str(frame.get("User-Id"))
        except zmq.ZMQError:  # ZeroMQ's own notice that a subscriber has gone
            return False
        if not (peer := self._gate.heard(user_id, frame)):
            return False
        if frame.bytes not in (_SUBSCRIBE, _UNSUBSCRIBE) or peer.messages > MAX_SUBSCRIPTIONS:
            self.cut_off(user_id[:KEY_LENGTH], "sent subscriptions beyond the one to everything")
            return False
        return frame.bytes == _SUBSCRIBE

    def drop_subscribers(self) -> None:
        """Close the broadcast to each key that is no longer admitted. The others miss nothing."""
        self._gate.drop_unadmitted_subscribers()

    def limit_connections(self, most: Callable[[str], int]) -> None:
        """Say how many connections each key may have. `most` is called on another thread too."""
        self._gate.most_connections = most

    def cut_off(self, key: str, what: str) -> None:
        """Close all of a key's connections, and turn it away for a while. `what` is what it did."""
        self._gate.cut_off(key, what)

    def breaches(self) -> dict[str, str]:
        """What each key has done past a limit on connections since the last call. An unknown key is empty."""
        return self._gate.breaches()

    def close(self) -> None:
        """Close both sockets, and stop checking keys."""
        self._gate.close()
        self.router.close()
        self.publisher.close()
        self._context.term()


def server_socket(context: zmq.Context[zmq.Socket[bytes]], kind: int, keys: KeyPair) -> zmq.Socket[bytes]:
    """A CURVE server's socket. It takes any key, unless its context has a `Gate`."""
    socket: zmq.Socket[bytes] = context.socket(kind)
    socket.curve_server = True
    socket.curve_secretkey = keys.secret.encode()
    socket.linger = 200
    socket.backlog = 2048
    socket.handshake_ivl = HANDSHAKE_MS
    enable_keepalive(socket)
    return socket


def bind(socket: zmq.Socket[bytes], host: str, port: int) -> int:
    """Listen, and return the port. Raises `SettingsError`."""
    # A listener that has just been closed lets go of its port a moment later.
    give_up = time.monotonic() + 1
    address = tcp_address(host, port)
    socket.ipv6 = is_ipv6(address)
    while True:
        try:
            socket.bind(address)
            return int(socket.get_string(zmq.LAST_ENDPOINT).rpartition(":")[2])
        except zmq.ZMQError as error:
            if error.errno != zmq.EADDRINUSE or time.monotonic() > give_up:
                raise SettingsError(f"cannot listen on {host} port {port}: {error}") from None
            time.sleep(0.02)
