import json
import subprocess
from contextlib import closing

import pytest

from _livebank.cards import STANDARD_DECK
from hw_sim._devices.cables import PtyCable
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._devices.twins import AngelEyeTwin
from shoe_reader._code_map import load_codes
from shoe_reader._drivers.angel_eye import AngelEyeDecoder
from shoe_reader._drivers.bee import BeeDecoder
from shoe_reader._drivers.line import LineDecoder
from table_games import SettingsError
from tests.commands import command, run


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


def test_a_line_read_twice_is_one_card_only_within_the_interval():
    decoder = LineDecoder(reread_seconds=0.3)
    events = [read(decoder, b"Jk\n", now)[0][0] for now in (5.0, 5.1, 6.0)]
    assert events == ["card", "notice", "card"]


def test_a_code_map_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "codes.toml"
    path.write_bytes('\ufeff[Codes]\r\nd12 = "Q♦"\r\n" 1010 " = "AS"\r\n037 = 17\r\n'.encode())
    events = read(LineDecoder(load_codes(path)), b"D12\r1010\n037\r\nAs\n")
    assert events == [("card", "Qd"), ("card", "As"), ("card", "17"), ("unread", None)]


def test_a_code_for_two_cards_is_refused(tmp_path):
    (path := tmp_path / "codes.toml").write_text('[codes]\nA1 = "As"\na1 = "Ks"\n')
    with pytest.raises(SettingsError, match="stands for both As and Ks"):
        load_codes(path)


def test_decode_prints_one_json_object_an_event(tmp_path):
    (path := tmp_path / "capture").write_bytes(bytes.fromhex("05 30 53 03 36 30 ff 05 31 44 C0 A2 03 31 34"))
    lines = run("shoe-reader", "decode", "--protocol", "angel-eye", path, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [{"event": "restarted"}, {"event": "card", "card": "2c"}]
    wrong = run("shoe-reader", "decode", "--protocol", "wasp", path)
    assert (wrong.returncode, wrong.stderr) == (2, '--protocol is "wasp"; use "bee", "angel-eye" or "line"\n')


def test_teach_writes_a_map_that_watch_reads_by(tmp_path):
    codes = tmp_path / "codes.toml"
    with closing(SimulatedShoe("line", cable := PtyCable(tmp_path / "shoe"))):
        with subprocess.Popen(
            command("shoe-reader", "teach", cable.port, "--out", codes), stdout=-1, text=True
        ) as teach:
            assert [teach.stdout.readline() for _ in range(2)] == ["Scan 2c\n", "connected\n"]
            cable.write(b"".join(b'X"%d\r\n' % number * 2 for number in range(52)))
            assert "Wrote 52 codes" in teach.stdout.read()
        arguments = ("watch", cable.port, "--protocol", "line", "--codes", codes)
        with subprocess.Popen(command("shoe-reader", *arguments), stdout=-1, text=True) as watch:
            assert watch.stdout.readline() == "connected\n"
            cable.write(b'X"40\n')
            line = watch.stdout.readline()
            watch.terminate()
    assert line == f"card {STANDARD_DECK[40]}\n"
