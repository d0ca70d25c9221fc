"""The Angel Eye shoe's frames."""

import pytest

from hw_sim._devices.twins import AngelEyeTwin
from shoe_reader._drivers.angel_eye import AngelEyeDecoder


def read(decoder, data, now=0.0):
    return [(event.event, event.card) for event in decoder.feed(data, now)]


@pytest.mark.parametrize(
    ("frame", "event"),
    [
        ("05 30 53 03 36 30", ("restarted", None)),
        ("05 31 44 C0 A2 03 31 34", ("card", "2c")),
        ("05 32 44 D1 9B 03 33 46", ("card", "Jd")),
        ("05 31 44 81 80 03 37 37", ("unread", None)),
        ("05 36 49 81 B2 03 34 46", ("notice", "2s")),
        ("05 39 45 82 03 46 44", ("alarm", None)),
        ("05 34 65 82 03 44 30", ("notice", None)),
    ],
)
def test_angel_eye_frames_from_a_public_capture(frame, event):
    assert read(AngelEyeDecoder(), bytes.fromhex(frame) * 3) == [event]


def test_angel_eye_takes_a_good_copy_after_a_damaged_one():
    good = bytes.fromhex("05 31 44 C0 A2 03 31 34")
    assert read(AngelEyeDecoder(), good.replace(b"\xa2", b"\xa3") + good) == [("card", "2c")]


def test_angel_eye_repeats_do_not_double_a_card_across_a_restart():
    twin = AngelEyeTwin()
    copies = twin.card("As")
    [first] = AngelEyeDecoder().feed(copies[:8])
    assert read(AngelEyeDecoder(first.mark), copies[8:] + twin.card("As")) == [("card", "As")]


def test_angel_eye_reports_a_gap_and_does_not_count_a_card_used_again():
    twin = AngelEyeTwin()
    first, _, third = twin.card("2c"), twin.card("3c"), twin.card("4c")
    events = read(AngelEyeDecoder(), first + third + twin.frame("R", 0xC0, 0xA4) + twin.frame("C"))
    assert events == [("card", "2c"), ("gap", None), ("card", "4c"), ("notice", None), ("cut", None)]
