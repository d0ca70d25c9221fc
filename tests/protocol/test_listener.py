"""What a listener does about connections that are past a limit, on real sockets."""

import socket
import sys
import time
from contextlib import ExitStack, closing

import pytest
import zmq

from protocol import KeyPair, Link, requests
from protocol._client import Address
from protocol._server import Listener, gate
from protocol._server import listener as listener_module


class Floor:
    """A listener, which the test turns by hand, and its clients."""

    def __init__(self, stack):
        self.stack = stack
        self.revoked = set()
        self.breaches = {}
        self.heard = []
        self.subscribers = 0
        station = KeyPair.generate()
        listener = Listener(station, "127.0.0.1", (0, 0), lambda key, _: key not in self.revoked)
        self.listener = stack.enter_context(closing(listener))
        self.address = Address(*(f"tcp://127.0.0.1:{port}" for port in listener.ports), station.public)

    def link(self, keys, **options):
        return self.stack.enter_context(Link(self.address.with_keys(keys), **options))

    def subscriber(self, keys):
        before = self.subscribers
        link = self.link(keys)
        # A socket subscribes again after a break only when it is used.
        self.wait(lambda: not link.receive() and self.subscribers > before)
        return link

    def wait(self, condition):
        give_up = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < give_up
            self.listener.router.poll(5)
            self.heard += [key for _, key, _ in self.listener.requests(100)]
            self.subscribers += self.listener.has_new_subscriber(100)
            self.breaches |= self.listener.breaches()

    def is_heard(self, link, keys):
        self.heard.clear()
        link.send(requests.Request(1, "id", requests.Ping()))
        self.wait(lambda: keys.public in self.heard)
        return True

    def gets_the_broadcast(self, link):
        self.listener.broadcast(b"news")
        return link.sockets[1].poll(20_000) and link.sockets[1].recv() == b"news"


@pytest.fixture
def floor(monkeypatch):
    monkeypatch.setattr(listener_module, "HANDSHAKE_MS", 1000)
    with ExitStack() as stack:
        yield Floor(stack)


BAD = KeyPair.generate()
GOOD = KeyPair.generate()


def test_revoking_a_key_closes_its_broadcast_and_no_other(floor):
    revoked = floor.subscriber(BAD)
    other = floor.subscriber(GOOD)
    floor.revoked.add(BAD.public)
    floor.listener.drop_subscribers()
    assert floor.gets_the_broadcast(other)
    assert not revoked.sockets[1].poll(200)


def test_a_key_that_subscribes_to_a_topic_is_cut_off_and_comes_back_later(floor, monkeypatch):
    monkeypatch.setattr(gate, "CUT_OFF_SECONDS", 0.3)
    other = floor.subscriber(GOOD)
    link = floor.subscriber(BAD)
    link.sockets[1].subscribe(b"x" * 900)
    floor.wait(lambda: floor.breaches)
    assert floor.breaches == {BAD.public: "sent subscriptions beyond the one to everything, and was cut off"}
    assert floor.gets_the_broadcast(other)
    link.close()
    assert floor.gets_the_broadcast(floor.subscriber(BAD))


def test_a_key_has_only_so_many_connections_and_one_that_closes_makes_room(floor):
    floor.listener.limit_connections(lambda _: 3)
    links = [floor.link(BAD, subscribe=False) for _ in range(3)]
    assert all(floor.is_heard(link, BAD) for link in links)
    assert not floor.breaches
    extra = floor.link(BAD, subscribe=False)
    floor.is_heard(extra, BAD)
    floor.wait(lambda: floor.breaches)
    assert floor.breaches == {BAD.public: "opened more than 3 connections"}
    extra.close()
    assert floor.is_heard(floor.link(GOOD, subscribe=False), GOOD)
    links[0].close()
    assert floor.gets_the_broadcast(floor.subscriber(BAD))


def test_a_key_cannot_connect_without_end(floor):
    floor.listener.limit_connections(lambda _: 2)
    for _ in range(10):
        floor.link(BAD, subscribe=False)
    floor.wait(lambda: floor.breaches)
    assert floor.breaches == {BAD.public: "connected more than 4 times in 5 seconds"}
    assert floor.is_heard(floor.link(GOOD), GOOD)


def test_connections_that_say_nothing_make_way_when_files_are_short(floor, monkeypatch):
    monkeypatch.setattr(gate, "room_for_connections", lambda: 8)
    address = ("127.0.0.1", floor.listener.ports[0])
    oldest, *_ = [floor.stack.enter_context(socket.create_connection(address, 20)) for _ in range(12)]
    with oldest.makefile("rb") as stream:
        assert len(stream.read()) < 100  # a greeting, and then the end
    assert floor.is_heard(floor.link(GOOD), GOOD)
    assert floor.breaches == {"": "held connections open and sent nothing"}


def test_a_message_of_many_frames_cuts_its_key_off(floor):
    floor.link(BAD, subscribe=False).sockets[0].send_multipart([b"x"] * 17)
    floor.wait(lambda: floor.breaches)
    assert floor.breaches == {BAD.public: "sent a message of more than 16 frames, and was cut off"}
    assert not floor.heard


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux says how much a connection has sent")
def test_bytes_that_pile_up_are_noticed_without_the_loop(floor):
    link = floor.link(BAD, subscribe=False)
    assert floor.is_heard(link, BAD)
    give_up = time.monotonic() + 20
    while not (breaches := floor.listener.breaches()):
        assert time.monotonic() < give_up
        if link.sockets[0].poll(0, zmq.POLLOUT):
            link.sockets[0].send_multipart([bytes(60_000)] * 4)
        link.sockets[0].poll(20)
    assert breaches == {BAD.public: "sent more than 512 KiB that made no request, and was cut off"}
