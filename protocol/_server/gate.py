"""Admits connections by their keys, knows whose each is, and closes those that are past a limit.

ZeroMQ tells of a connection in three steps, none of which says everything:

1. Its monitor gives the descriptor, when the connection is accepted.
2. Its authentication protocol, ZAP, gives the key and no descriptor. The gate answers with a *user id*: the key, and a
   number that is later than that of step 1.
3. Each message carries both the user id and the descriptor, and so the first one joins the two.

Until step 3 a connection is *silent*. A descriptor is used again once it is closed, so a message is taken to be from
its descriptor's connection only if that was accepted before the user id was given.

The gate has a thread, since ZeroMQ takes in bytes and connections even while the station's loop is busy.
"""

import itertools
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import zmq
from zmq.utils import z85
from zmq.utils.monitor import recv_monitor_message

from protocol._connections import room_for_connections

from .peer import Peer, ends_of

CONNECTIONS_A_KEY = 32
CUT_OFF_SECONDS = 5.0
MAX_UNFINISHED_BYTES = 512 * 1024  # from a connection, since its last whole request
MAX_SUBSCRIBER_BYTES = 64 * 1024
KEY_LENGTH = 40
BROADCAST = "broadcast"  # the ZAP domain of the broadcast's socket

_HANDSHAKE_SECONDS = 5.0  # in which a key may connect twice as often as it may have connections
_SILENT_SECONDS = 10.0
_SPARE_SILENT = 64
_SWEEP_SECONDS = 0.1
_SWEEP_SECONDS_A_PEER = 0.0005  # so that measuring a large bank's connections takes a small share of a processor

Admits = Callable[[str, bool], bool]  # a key, and whether it asks for the broadcast


class Gate:
    """Authenticates and limits the connections to a server's sockets. Call `start` before a socket is bound.

    `admits` and `most_connections` are called on the gate's thread too.
    """

    def __init__(self, requests: zmq.Socket[bytes], broadcast: zmq.Socket[bytes] | None, admits: Admits) -> None:
        self.most_connections: Callable[[str], int] = lambda _: CONNECTIONS_A_KEY
        self._admits = admits
        self._lock = threading.RLock()
        self._numbers = itertools.count()
        self._peers: dict[int, Peer] = {}  # by descriptor
        self._silent: dict[int, Peer] = {}  # oldest first
        self._by_user_id: dict[str, Peer] = {}
        self._by_key: dict[str, set[Peer]] = {}
        self._cut_off_until: dict[str, float] = {}
        self._handshakes: Counter[str] = Counter()
        self._handshakes_since = time.monotonic()
        self._breaches: dict[str, str] = {}
        # With nothing bound here, a CURVE server takes any key.
        self._zap: zmq.Socket[bytes] = requests.context.socket(zmq.REP)
        self._zap.bind("inproc://zeromq.zap.01")
        self._watched = [requests] if broadcast is None else [requests, broadcast]
        self._monitors = [_monitor(socket) for socket in self._watched]
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="gate", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        for socket in self._watched:
            socket.disable_monitor()
        self._stopping.set()
        self._thread.join()
        for socket in (self._zap, *self._monitors):
            socket.close(linger=0)

    def heard(self, user_id: str, frame: zmq.Frame) -> Peer | None:
        """Count a message, and return its connection unless that has been closed."""
        if peer := self._by_user_id.get(user_id) or self._identify(user_id, frame):
            peer.messages += 1
        return peer

    def is_cut_off(self, key: str) -> bool:
        return key in self._cut_off_until and time.monotonic() < self._cut_off_until[key]

    def cut_off(self, key: str, what: str) -> None:
        """Close all of a key's connections, and turn it away for a while. `what` is what it did."""
        with self._lock:
            self._cut_off_until[key] = time.monotonic() + CUT_OFF_SECONDS
            self._breaches[key] = f"{what}, and was cut off"
            for peer in list(self._by_key.get(key, ())):
                self._hang_up(peer)

    def drop_unadmitted_subscribers(self) -> None:
        with self._lock:
            for key, peers in list(self._by_key.items()):
                if not self._admits(key, True):
                    for peer in [peer for peer in peers if peer.is_subscriber]:
                        self._hang_up(peer)

    def breaches(self) -> dict[str, str]:
        """The latest thing that each key has done past a limit since the last call. An unknown key is empty."""
        with self._lock:
            found = self._breaches
            self._breaches = {}
        return found

    def _identify(self, user_id: str, frame: zmq.Frame) -> Peer | None:
        key = user_id[:KEY_LENGTH]
        descriptor = int(frame.get(zmq.SRCFD))
        with self._lock:
            peer = self._silent.get(descriptor)
            if not peer or peer.number > int(user_id[KEY_LENGTH:]):
                return None
            if len(self._by_key.get(key, ())) >= (most := self.most_connections(key)):
                self._breaches[key] = f"opened more than {most} connections"
            elif not self.is_cut_off(key) and (not peer.is_subscriber or self._admits(key, True)):
                del self._silent[descriptor]
                peer.user_id = user_id
                self._by_user_id[user_id] = peer
                self._by_key.setdefault(key, set()).add(peer)
                return peer
            self._hang_up(peer)
            return None

    def _run(self) -> None:
        poller = zmq.Poller()
        for socket in (self._zap, *self._monitors):
            poller.register(socket, zmq.POLLIN)
        sweep_at = 0.0
        while not self._stopping.is_set():
            is_asked = self._zap in dict(poller.poll(int(_SWEEP_SECONDS * 1000)))
            self._follow_monitors()  # first, so that a connection's number is below its user id's
            if is_asked:
                self._answer_handshake()
            if time.monotonic() >= sweep_at:
                self._drop_silent()
                self._measure()
                sweep_at = time.monotonic() + _SWEEP_SECONDS + _SWEEP_SECONDS_A_PEER * len(self._peers)

    def _follow_monitors(self) -> None:
        for monitor in self._monitors:
            with suppress(zmq.Again):
                while True:
                    event = recv_monitor_message(monitor, zmq.NOBLOCK)
                    is_subscriber = monitor is not self._monitors[0]
                    self._follow(event["event"], int(event["value"]), event["endpoint"], is_subscriber)

    def _follow(self, event: int, descriptor: int, endpoint: bytes, is_subscriber: bool) -> None:
        """Record that a connection has opened or closed.

        The two monitors are not ordered, so the descriptor may already be a later connection's at the other port.
        """
        with self._lock:
            earlier = self._peers.get(descriptor)
            if event == zmq.EVENT_DISCONNECTED:
                if earlier and earlier.is_subscriber == is_subscriber:
                    self._forget(earlier)
            elif (ends := ends_of(descriptor)) and endpoint.endswith(f":{ends[0][1]}".encode()):
                if earlier:
                    self._forget(earlier)
                peer = Peer(descriptor, ends, next(self._numbers), time.monotonic(), is_subscriber)
                self._peers[descriptor] = self._silent[descriptor] = peer
                self._drop_silent()

    def _answer_handshake(self) -> None:
        """Answer a ZAP request (https://rfc.zeromq.org/spec/27/). A client tries again after 300, but not after 400."""
        version, request_id, domain, *_, public = self._zap.recv_multipart()
        key = z85.encode(public).decode()
        if not self._admits(key, domain.decode() == BROADCAST):
            status = b"400"
        else:
            status = b"200" if self._may_connect_now(key) else b"300"
        self._zap.send_multipart([version, request_id, status, b"", f"{key}{next(self._numbers)}".encode(), b""])

    def _may_connect_now(self, key: str) -> bool:
        if self.is_cut_off(key):
            return False
        if time.monotonic() > self._handshakes_since + _HANDSHAKE_SECONDS:
            self._handshakes_since = time.monotonic()
            self._handshakes.clear()
        self._handshakes[key] += 1
        if self._handshakes[key] <= (most := 2 * self.most_connections(key)):
            return True
        with self._lock:
            self._breaches[key] = f"connected more than {most} times in {_HANDSHAKE_SECONDS:g} seconds"
        return False

    def _drop_silent(self) -> None:
        """Close the oldest while files are short, or while more have long been silent than real clients explain.

        A real client subscribes at once, and so has at most one silent connection for each that is known.
        """
        room = room_for_connections()
        long_ago = time.monotonic() - _SILENT_SECONDS
        with self._lock:
            while oldest := next(iter(self._silent.values()), None):
                are_many = len(self._silent) > _SPARE_SILENT + len(self._by_user_id)
                if len(self._peers) <= room and not (are_many and oldest.accepted_at < long_ago):
                    return
                self._breaches[""] = "held connections open and sent nothing"
                self._hang_up(oldest)

    def _measure(self) -> None:
        """Close each connection that has sent too many bytes without ending a message.

        ZeroMQ bounds a frame and not a message, and shows a message only once it has ended, so the kernel is asked.
        """
        with self._lock:
            peers = list(self._peers.values())
        for peer in peers:
            received = peer.bytes_received()
            most = MAX_SUBSCRIBER_BYTES if peer.is_subscriber else MAX_UNFINISHED_BYTES
            if not peer.is_subscriber and peer.messages != peer.messages_when_measured:
                peer.messages_when_measured = peer.messages
                peer.bytes_when_measured = received
            elif received - peer.bytes_when_measured > most and peer.is_open():
                what = f"sent more than {most // 1024} KiB that made no request"
                with self._lock:
                    if peer.user_id:
                        self.cut_off(peer.user_id[:KEY_LENGTH], what)
                    else:
                        self._breaches[""] = what
                        self._hang_up(peer)

    def _hang_up(self, peer: Peer) -> None:
        peer.hang_up()
        self._forget(peer)

    def _forget(self, peer: Peer) -> None:
        if self._peers.get(peer.descriptor) is not peer:
            return
        del self._peers[peer.descriptor]
        if peer.user_id:
            del self._by_user_id[peer.user_id]
            self._by_key[peer.user_id[:KEY_LENGTH]].remove(peer)
        else:
            del self._silent[peer.descriptor]


def _monitor(socket: zmq.Socket[bytes]) -> zmq.Socket[bytes]:
    address = f"inproc://monitor-{id(socket)}"
    socket.monitor(address, zmq.EVENT_ACCEPTED | zmq.EVENT_DISCONNECTED)
    monitor: zmq.Socket[bytes] = socket.context.socket(zmq.PAIR)
    monitor.rcvhwm = 0  # a full queue would stop ZeroMQ's own thread
    monitor.connect(address)
    return monitor
