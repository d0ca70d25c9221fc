"""The station's two sockets. Both admit enrolled keys only."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import zmq
from zmq.auth.thread import ThreadAuthenticator

from protocol._connections import allow_open_files, enable_keepalive, is_ipv6, tcp_address
from protocol._keys import KeyPair
from protocol._wire import MAX_REQUEST_BYTES
from table_games import SettingsError

# A frame somewhat over the request limit earns a refusal; one over this closes the connection unread.
MAX_FRAME_BYTES = 4 * MAX_REQUEST_BYTES
_REQUESTS = "requests"
_BROADCAST = "broadcast"

Admits = Callable[[str, bool], bool]  # a key, and whether it asks for the broadcast


@dataclass(frozen=True)
class _KeyCheck:
    admits: Admits

    def callback(self, domain: str, key: bytes) -> bool:
        return self.admits(key.decode(), domain == _BROADCAST)


class Listener:
    """Listens for requests and subscribers. A port of 0 takes any free one, and `ports` has those that were taken.

    `admits` is called on another thread, for each new connection. Raises `SettingsError` if a port cannot be used.
    """

    def __init__(self, keys: KeyPair, host: str, ports: tuple[int, int], admits: Admits) -> None:
        self._keys = keys
        self._host = host
        allow_open_files()
        self._context = zmq.Context()
        # Without a running authenticator, a CURVE server takes any key.
        self._authenticator = ThreadAuthenticator(self._context)
        for domain in (_REQUESTS, _BROADCAST):
            self._authenticator.configure_curve_callback(domain, _KeyCheck(admits))
        self._authenticator.start()
        self.router = self._socket(zmq.ROUTER)
        self.publisher = self._socket(zmq.XPUB)
        self.publisher.xpub_verbose = 1
        try:
            self.ports = (self._bind(self.router, ports[0]), self._bind(self.publisher, ports[1]))
        except SettingsError:
            self.close()
            raise

    def _socket(self, kind: int) -> zmq.Socket[bytes]:
        socket: zmq.Socket[bytes] = self._context.socket(kind)
        socket.curve_server = True
        socket.curve_secretkey = self._keys.secret.encode()
        socket.zap_domain = (_REQUESTS if kind == zmq.ROUTER else _BROADCAST).encode()
        socket.linger = 200
        socket.backlog = 2048
        socket.rcvhwm = 100
        socket.sndhwm = 100 if kind == zmq.ROUTER else 1000  # what a stalled terminal misses, it asks for again
        enable_keepalive(socket)
        socket.maxmsgsize = MAX_FRAME_BYTES
        return socket

    def _bind(self, socket: zmq.Socket[bytes], port: int) -> int:
        # A listener that has just been closed lets go of its port a moment later.
        give_up = time.monotonic() + 1
        address = tcp_address(self._host, port)
        socket.ipv6 = is_ipv6(address)
        while True:
            try:
                socket.bind(address)
                return int(socket.get_string(zmq.LAST_ENDPOINT).rpartition(":")[2])
            except zmq.ZMQError as error:
                if error.errno != zmq.EADDRINUSE or time.monotonic() > give_up:
                    raise SettingsError(f"cannot listen on {self._host} port {port}: {error}") from None
                time.sleep(0.02)

    def requests(self, most: int) -> Iterator[tuple[bytes, str, bytes]]:
        """Yield up to `most` waiting requests, each as its route for `reply`, its sender's key and its bytes.

        A message of several frames is given as no bytes, and so is refused as malformed.
        """
        receive = self.router.recv
        for _ in range(most):
            try:
                route = receive(zmq.NOBLOCK)
            except zmq.Again:
                return
            frame = receive(copy=False)  # only a frame knows its sender's key
            key = str(frame.get("User-Id"))
            data = b"" if frame.more else frame.bytes
            while frame.more:
                frame = receive(copy=False)
            yield route, key, data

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
            found |= self.publisher.recv().startswith(b"\x01")
        return found

    def drop_subscribers(self) -> None:
        """Make every subscriber present its key again: a key is checked only when it connects."""
        self.publisher.unbind(self.publisher.get_string(zmq.LAST_ENDPOINT))
        self._bind(self.publisher, self.ports[1])

    def close(self) -> None:
        """Close both sockets, and stop checking keys."""
        self.router.close()
        self.publisher.close()
        self._authenticator.stop()
        self._context.term()
