"""One suite for each decoder and its twin, on bytes alone and on both kinds of cable."""

import queue
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hw_sim._devices.cables import PtyCable, SocketCable
from hw_sim._devices.catalogue import twin_of
from hw_sim._devices.shoes import SimulatedShoe
from shoe_reader import ReaderSettings, ShoePort
from shoe_reader._drivers import BUILT_IN

pytestmark = pytest.mark.parametrize("protocol", [driver.name for driver in BUILT_IN])


def settings(protocol, port=""):
    return ReaderSettings(port=port, protocol=protocol, reread_seconds=0)


def cards_in(events):
    return [event.card for event in events if event.event == "card"]


def test_every_card_that_the_reader_can_carry_is_read(protocol):
    cards = list(settings(protocol).driver.cards)
    assert len(cards) >= 52
    data = b"".join(map(twin_of(protocol).card, cards))
    assert cards_in(settings(protocol).decoder().feed(data)) == cards


@given(st.lists(st.sampled_from(["As", "As", "Td", "noise"]), max_size=30), st.integers(1, 40))
def test_noise_and_chunking_neither_add_nor_lose_a_card(protocol, script, size):
    twin, decoder = twin_of(protocol), settings(protocol).decoder()
    data = b"".join(twin.noise if step == "noise" else twin.card(step) for step in script)
    events = [event for at in range(0, len(data), size) for event in decoder.feed(data[at : at + size])]
    assert [(event.event, event.card) for event in events] == [("card", step) for step in script if step != "noise"]


def test_an_unread_card_is_reported_once_and_in_its_place(protocol):
    twin = twin_of(protocol)
    events = settings(protocol).decoder().feed(twin.card("2c") + twin.unread() + twin.card("3c"))
    assert [event.event for event in events if event.event != "alarm"] == ["card", "unread", "card"]


def test_an_event_never_prints_its_card(protocol):
    [event] = settings(protocol).decoder().feed(twin_of(protocol).card("Kd"))
    assert repr(event) == "ShoeEvent('card', detail='')"


@pytest.mark.parametrize("kind", ["pty", "socket"])
def test_the_port_reconnects_after_an_unplug(protocol, kind, tmp_path):
    shoe = SimulatedShoe(protocol, PtyCable(tmp_path / "shoe") if kind == "pty" else SocketCable())
    reads, reader = queue.SimpleQueue(), settings(protocol, shoe.port)
    with closing(shoe), closing(ShoePort(reader, reader.decoder(), reads.put)):
        for card in ("As", "Kh"):
            assert reads.get(timeout=20)[0].event == "connected"
            shoe.draw(card)
            assert cards_in(reads.get(timeout=20)) == [card]
            shoe.unplug()
            assert reads.get(timeout=20)[0].event == "disconnected"
            shoe.plug()
