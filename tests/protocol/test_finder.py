"""How a client chooses among a floor's stations, and keeps what it learns of them."""

import json

from protocol import Credentials, KeyPair
from protocol._client import KeyFile
from protocol._client.finder import Finder

A, B, C, D, E = ((f"tcp://{host}:1", f"tcp://{host}:2") for host in "abcde")


def following_a():
    finder = Finder([A, B], 3.5, now=0)
    finder.connected(0)
    finder.heard(10, expects_more=True)
    return finder


def test_it_leaves_a_silent_leader_after_the_silence_and_a_closed_one_at_once():
    finder = following_a()
    assert (finder.should_move(13.4), finder.should_move(13.5)) == (False, True)
    finder.closed()
    finder.heard(10, expects_more=True)  # its last messages are read after the close
    assert finder.should_move(10)


def test_the_standby_is_given_time_to_start_before_a_frozen_leader_is_tried_again():
    finder = following_a()
    finder.move(20)
    assert (finder.current, finder.should_move(21.9), finder.should_move(22)) == (B, False, True)
    finder.move(22)
    assert (finder.current, finder.should_move(22.4)) == (A, True)


def test_a_caller_that_waits_for_nothing_stays():
    finder = following_a()
    finder.heard(10, expects_more=False)
    assert not finder.should_move(1000)
    finder.asked(1000)
    finder.asked(1003)
    assert finder.should_move(1003.5)


def test_with_one_station_there_is_nowhere_to_go():
    assert not Finder([A], 3.5, now=0).should_move(1000)


def test_a_key_file_is_as_the_first_release_wrote_it_until_there_is_a_standby(tmp_path):
    keys = KeyPair.generate()
    Credentials(*A, keys.public, keys).save(path := tmp_path / "seat.key")
    assert list(json.loads(path.read_text())) == ["requests_address", "broadcast_address", "station_key", "keys"]
    KeyFile.open(path).knowing([A, B]).write_back()
    assert Credentials.load(path).stations == [A, B]
    assert path.stat().st_mode & 0o077 == 0


def test_stations_that_have_been_replaced_are_forgotten_in_time():
    keys = KeyPair.generate()
    known = Credentials(*A, keys.public, keys)
    for station in (B, C, D, E):
        known = known.knowing([station])
    assert known.stations == [A, E, D, C]
