"""`shoe-reader decode`."""

import json
from itertools import permutations

import pytest
from typer.testing import CliRunner

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.catalogue import twin_of
from hw_sim._devices.twins import AngelEyeTwin
from shoe_reader import ReaderSettings
from shoe_reader._capture import Piece, header_line, piece_line
from shoe_reader._cli import app
from shoe_reader._drivers import BUILT_IN
from tests.commands import run


def decode(path, *options):
    done = CliRunner().invoke(app, ["decode", str(path), *options])
    assert done.exit_code == 0, done.output
    return done.stdout


def test_decode_uses_a_recordings_protocol_and_times(tmp_path):
    pieces = [Piece(seconds=0, link="connected"), Piece(b"As\n", 1.0), Piece(b"As\n", 1.1), Piece(b"As\n", 2.0)]
    path = tmp_path / "recording"
    path.write_bytes(header_line(ReaderSettings(port="x", protocol="line")) + b"".join(map(piece_line, pieces)))
    printed = decode(path)
    assert printed == "connected\ncard As\nnotice the same card was read again\ncard As\n"
    wrong = CliRunner().invoke(app, ["decode", str(path), "--protocol", "bee"])
    assert (wrong.exit_code, wrong.stdout) == (1, "connected\n")
    assert wrong.stderr.endswith("use --protocol line\n")


@pytest.mark.parametrize(("sent", "chosen"), list(permutations([driver.name for driver in BUILT_IN], 2)))
def test_decode_with_any_wrong_protocol_names_the_right_one(tmp_path, sent, chosen):
    (path := tmp_path / "capture").write_bytes(b"".join(map(twin_of(sent).card, ["As", "Kd"])))
    done = CliRunner().invoke(app, ["decode", str(path), "--protocol", chosen])
    assert done.stderr.endswith(f"use --protocol {sent}\n")
    assert done.exit_code == (0 if done.stdout else 1)


def test_decode_takes_a_repeated_line_of_raw_bytes_for_a_second_card(tmp_path):
    (path := tmp_path / "capture").write_bytes(b"As\nAs\n")
    assert decode(path, "--protocol", "line") == "card As\ncard As\n"


def test_decode_shows_the_play_of_a_shoe_that_plays_the_game(tmp_path):
    twin = BaccaratTwin()
    data = twin.new_shoe(burn=True) + b"".join(map(twin.card, ["Ac", "Kd", "4s", "2h", "4d", "3h", "7c"]))
    (path := tmp_path / "capture").write_bytes(data + twin.finish())
    assert decode(path, "--protocol", "angel-eye", "--game", "baccarat").splitlines() == [
        "restarted",
        "burn_shown Ac",
        "burnt Kd (0 more to burn)",
        "drawn player 1",
        "drawn banker 1",
        "drawn player 2",
        "drawn banker 2",
        "overdraw too many cards",
        "overdrawn",
        "cancelled 7c",
        "cleared",
        "face player 1 4s",
        "face banker 1 2h",
        "face player 2 4d",
        "face banker 2 3h",
        "result player player_pair",
    ]


def test_decode_shows_plain_events_for_a_game_that_the_shoe_does_not_play(tmp_path):
    (path := tmp_path / "capture").write_bytes(AngelEyeTwin().card("As"))
    assert decode(path, "--protocol", "angel-eye", "--game", "gameace-blackjack") == "card As\n"


def test_decode_prints_one_json_object_an_event(tmp_path):
    (path := tmp_path / "capture").write_bytes(bytes.fromhex("05 30 53 03 36 30 ff 05 31 44 C0 A2 03 31 34"))
    lines = run("shoe-reader", "decode", "--protocol", "angel-eye", path, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == [{"event": "restarted"}, {"event": "card", "card": "2c"}]
    wrong = run("shoe-reader", "decode", "--protocol", "wasp", path)
    assert (wrong.returncode, wrong.stderr) == (2, '--protocol is "wasp"; use "bee", "angel-eye" or "line"\n')
