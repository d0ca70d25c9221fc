"""A bug in a plug-in's code holds the table, and neither stops the station nor loses a card unnoticed."""

import sys
from types import SimpleNamespace

import pytest

from hw_sim import Bank
from protocol import requests
from shoe_reader import Driver, PlayReport, ShoeEvent
from shoe_reader._guard import guarded
from tests.shoe_reader.packages import install

BUGGY = """
from shoe_reader import Driver, ShoeEvent
from wasp_shoe import WaspDecoder

class Buggy(WaspDecoder):
    def feed(self, data, now=0.0):
        events = super().feed(data, now)
        if ShoeEvent("card", "Kd") in events:
            raise ValueError("Kd")
        return [ShoeEvent("card", "Zz") if event.card == "Qd" else event for event in events]

DRIVER = Driver(name="buggy", baud=9600, make_decoder=Buggy)
"""


def decoder_of(make_decoder, mark=b""):
    driver = guarded(Driver(name="moth", baud=9600, make_decoder=make_decoder))
    return driver.make_decoder(mark=mark, codes=None, reread_seconds=0)


def decoder_with(**methods):
    return decoder_of(lambda **_: SimpleNamespace(**methods))


def test_a_station_holds_the_table_for_each_bug_and_then_plays_on(site):
    groups = {"livebank.readers": {"buggy": "buggy:DRIVER"}, "livebank.twins": {"buggy": "wasp_shoe.twin:WaspTwin"}}
    install(site, "buggy", {"buggy.py": BUGGY}, groups)
    with Bank({"game": "casino-war", "reader": {"protocol": "buggy"}}) as bank:
        bank.start_terminal(1, 100_00)
        bank.new_shoe()
        bank.settle()
        bank.terminals[1].place_bets({"main": 10_00})
        bank.close_betting()

        bank.draw("Kd")
        bank.wait(lambda: "the buggy decoder failed (ValueError)" in bank.look().instruction.detail)
        bank.command(requests.Remedy(bank.look().fault.id, "missing"))
        bank.command(requests.Remedy(bank.look().fault.id, "enter", "Kd"))
        bank.command(requests.Remedy(bank.look().fault.id, "confirm"))

        heard = bank.look().reader.heard
        bank.draw("Qd")
        bank.wait(lambda: bank.look().reader.heard == heard + 2)
        assert bank.look().fault.kind == "unread_card"
        bank.command(requests.Remedy(bank.look().fault.id, "enter", "Qd"))
        assert bank.credit(1) == 110_00


@pytest.mark.parametrize(
    ("feed", "heard"),
    [
        (lambda *_: sys.exit("Kd"), ["gap", "alarm"]),
        (lambda *_: None, ["gap", "alarm"]),
        (lambda *_: ["Kd"], ["gap", "alarm"]),
        (lambda *_: [ShoeEvent("Kd")], ["gap", "alarm"]),
        (lambda *_: [ShoeEvent("card", 7)], ["gap", "alarm"]),
        (lambda *_: [ShoeEvent("alarm", detail="\ud800")], ["gap", "alarm"]),
        (lambda *_: [ShoeEvent("card")], ["unread", "alarm"]),
        (lambda *_: [ShoeEvent("card", "Jk"), ShoeEvent("card", "As")], ["unread", "alarm", "card"]),
        (lambda *_: [ShoeEvent("notice", "Kd!")], ["alarm"]),
        (lambda *_: [ShoeEvent("disconnected")], ["alarm"]),
    ],
)
def test_whatever_a_decoder_does_wrong_is_an_alarm_that_names_no_card(feed, heard):
    events = decoder_with(feed=feed).feed(b"x")
    assert [event.event for event in events] == heard
    assert not any("Kd" in event.detail for event in events)


def test_a_decoder_that_raised_is_replaced_by_one_that_carries_on_from_the_latest_mark():
    marks = []

    def make_decoder(mark, **_):
        marks.append(mark)
        return SimpleNamespace(feed=lambda data, now: [ShoeEvent("cut", mark=b"%d" % int(data))])

    decoder = decoder_of(make_decoder, b"0")
    heard = [decoder.feed(data)[-1].event for data in (b"1", b"no number", b"2")]
    assert (heard, marks) == (["cut", "alarm", "cut"], [b"0", b"1"])


def test_stray_bytes_are_the_decoders_own_count_if_it_keeps_one():
    decoder = decoder_with(feed=lambda *_: [ShoeEvent("cut")], take_stray_bytes=lambda: b"~")
    decoder.feed(b"abc")
    assert decoder.stray_bytes().sample == b"~"


@pytest.mark.parametrize(
    "play_report",
    [
        lambda _: 1 / 0,
        lambda _: "drawn",
        lambda _: PlayReport("drawn"),
        lambda _: PlayReport("drawn", "dealer"),
        lambda _: PlayReport("face", "player", 3, "As"),
        lambda _: PlayReport("face", "player", 0, "Zz"),
        lambda _: PlayReport("burnt", to_burn=-1),
    ],
)
def test_a_play_report_that_cannot_be_is_an_error_of_the_shoes(play_report):
    driver = guarded(Driver(name="moth", baud=9600, make_decoder=dict, plays="baccarat", play_report=play_report))
    assert driver.play_report(ShoeEvent("unread", mark=b"1")).kind == "error"
    assert driver.play_report(ShoeEvent("connected")) is None
