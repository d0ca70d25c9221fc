"""How a client reaches its station, and what it says when it cannot."""

import socket
from contextlib import closing

import pytest

from protocol import KeyPair, Link, NoAnswer, requests
from protocol._client import Address
from protocol._server import Listener

STATION = KeyPair.generate()


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def link_to(listener, host):
    address = Address(*(f"tcp://anywhere:{port}" for port in listener.ports), STATION.public)
    return Link(address.at_host(host).with_keys(KeyPair.generate()))


@pytest.mark.parametrize(("listens_on", "known_as"), [("::1", "::1"), ("[::1]", "[::1]"), ("127.0.0.1", "localhost")])
def test_a_station_is_reached_by_an_ipv6_address_or_a_name(listens_on, known_as):
    if ":" in listens_on and not has_ipv6():
        pytest.skip("this machine has no IPv6")
    with (
        closing(Listener(STATION, listens_on, (0, 0), lambda *_: True)) as listener,
        link_to(listener, known_as) as link,
    ):
        link.send(requests.Request(1, "id", requests.Ping()))
        assert listener.router.poll(20_000)
        assert listener.publisher.poll(20_000)


@pytest.mark.parametrize(("body", "is_in_doubt"), [(requests.BuyIn(1, 5_00), True), (requests.Look(), False)])
def test_a_command_that_gets_no_answer_may_have_gone_through(body, is_in_doubt):
    with (
        closing(Listener(STATION, "127.0.0.1", (0, 0), lambda *_: True)) as listener,
        link_to(listener, "127.0.0.1") as link,
        pytest.raises(NoAnswer, match="is it running") as raised,
    ):
        link.call(body, seconds=0.1)
    assert ("may have gone through" in str(raised.value)) == is_in_doubt
