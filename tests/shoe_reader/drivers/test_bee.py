"""The Bee shoe's tokens."""

import pytest

from shoe_reader._drivers.bee import BeeDecoder


def read(decoder, data, now=0.0):
    return [(event.event, event.card) for event in decoder.feed(data, now)]


@pytest.mark.parametrize(
    ("data", "events"),
    [
        (b"[Game]<Card:4S>", [("card", "4s")]),
        (b"  [Manual Burn Cards] < Card: 10H >\r", [("card", "Th")]),
        (b"[Game]<Card:4\tS>", [("card", "4s")]),
        (b"[Game]<Card:4\xa0S>", [("unread", None)]),
        (b"[Game]<Game>", [("unread", None)]),
        (b"[GameAlarm]<Alarm:E3 Card Not Read>", [("alarm", None)]),
        (b"<W0x01>", [("notice", None)]),
        (b"[Game]<Card:4X>", [("unread", None)]),
        (b"[Game]<Card:17>", [("unread", None)]),
        (b"[Game]Card:4S>", [("unread", None)]),
        (b"[Game]<Card:4[Game]<Card:5H>", [("unread", None), ("card", "5h")]),
        (b"[Game]<C#rd:4S>", [("alarm", None)]),
    ],
)
def test_bee_tokens_and_damaged_ones(data, events):
    assert read(BeeDecoder(), data) == events
