"""Captures are made with the twins, and played through the command."""

import json

import pytest

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.twins import AngelEyeTwin, BeeTwin, LineTwin
from hw_sim._replay import run as replaying
from shoe_reader import ReaderSettings
from shoe_reader._capture import Piece, header_line, piece_line
from terminal_client._session.seat_state import PlayedRound
from tests.commands import run

PLAYER_WINS = "9s 8d Kh Qc"
BANKER_WINS = "2s 7c 9s 7h Qd"
TIE = "Ts 2d 6h 3c Ac"


def drawn(twin, cards):
    return b"".join(map(twin.card, cards.split()))


def dealt(twin, cards, **how):
    return drawn(twin, cards) + twin.finish(**how)


@pytest.fixture
def replay(hw_sim, tmp_path):
    def replay(data, *options):
        (tmp_path / "capture").write_bytes(data)
        done = hw_sim("replay", tmp_path / "capture", "--json", *options)
        assert done.returncode == 0, done.stderr
        rounds = list(map(json.loads, done.stdout.splitlines()))
        assert [line["round"] for line in rounds] == list(range(1, len(rounds) + 1))
        return [(" ".join(line["cards"]), line["outcome"]) for line in rounds]

    return replay


def test_a_whole_session_of_a_shoe_that_plays_baccarat(replay, tmp_path):
    twin = BaccaratTwin()
    session = [
        twin.restart() + dealt(twin, BANKER_WINS),
        twin.restart() + dealt(twin, TIE),
        twin.new_shoe(burn=True) + twin.noise + drawn(twin, "3c Jd 2c 4h"),
        dealt(twin, f"{PLAYER_WINS} 5h"),
        drawn(twin, "5c 6c") + twin.restart(),
        dealt(twin, f"{PLAYER_WINS} 2s", keep_overdrawn=True),
        dealt(twin, "7c 9s 7h Qd"),
        drawn(twin, "5c 6c 7c"),
    ]
    options = ("--protocol", "angel-eye", "--game", "baccarat", "--data", tmp_path / "data")
    assert replay(b"".join(session), *options) == [
        (BANKER_WINS, "banker"),
        (TIE, "tie"),
        (PLAYER_WINS, "player"),
        ("", "void"),
        (PLAYER_WINS, "player"),
        (BANKER_WINS, "banker"),
        ("", "void"),
    ]
    assert "5 rounds replayed" in run("dealer-station", "verify", "--data", tmp_path / "data").stdout
    recalled = run("dealer-station", "recall", "--round", 3, "--seat", 1, "--data", tmp_path / "data").stdout
    for step in ("Banker card, face down", "overdrawn card is cancelled", "Player card turned: 9s", "Player wins"):
        assert step in recalled


@pytest.mark.parametrize(
    ("frames_missed", "first"),
    [(2, [(PLAYER_WINS, "player")]), (5, [("8d Kh Qc", "void")]), (8, [])],
    ids=["among the draws", "among the faces", "at the result"],
)
def test_a_capture_may_begin_in_mid_round(replay, frames_missed, first):
    twin = BaccaratTwin()
    data = dealt(twin, PLAYER_WINS)[24 * frames_missed - 3 :] + dealt(twin, TIE)
    assert replay(data, "--protocol", "angel-eye", "--game", "baccarat") == [*first, (TIE, "tie")]


def test_a_round_that_the_shoe_misjudges_is_void_and_one_that_only_lacks_its_result_is_not(replay):
    twin = BaccaratTwin()
    twin.misjudges_next_round = True
    data = dealt(twin, PLAYER_WINS) + dealt(twin, TIE)[: 24 * 10]
    rounds = replay(data, "--protocol", "angel-eye", "--game", "baccarat")
    assert rounds == [(PLAYER_WINS, "void"), (TIE, "tie")]


def test_another_game_with_an_unread_card_a_decision_and_an_unfinished_round(replay):
    twin = BeeTwin()
    data = drawn(twin, "5s 7d") + twin.unread() + drawn(twin, "6h Tc 9c") + drawn(twin, "Ts 7d")
    rounds = replay(data, "--protocol", "bee")
    assert rounds == [("5s 7d 6h Tc 9c", "dealer_17"), ("Ts 7d", "void")]


def test_a_lost_report_voids_the_round_where_the_reader_does_not_say_where_cards_go(replay):
    twin = AngelEyeTwin()
    data = twin.card("Ks") + twin.card("2c")[:0] + twin.card("3c")
    assert replay(data, "--protocol", "angel-eye", "--game", "casino-war") == [("Ks", "void")]


def test_a_capture_that_begins_with_a_new_shoe_has_its_burn_followed(replay):
    data = drawn(BeeTwin(), f"2c 5c 6c {TIE}")
    assert replay(data, "--protocol", "bee", "--game", "baccarat", "--new-shoe") == [(TIE, "tie")]


def test_a_recording_gives_its_protocol_its_unplugs_and_the_times_that_tell_a_second_read(replay):
    reads = [("9s", 1), ("9s", 1.1), ("9s", 2), ("Kh", 3), ("Qc", 4)]
    pieces = [Piece(LineTwin().card(card), seconds) for card, seconds in reads]
    pieces += [Piece(b"2c\n", 5), Piece(b"", 6, "disconnected"), Piece(b"", 7, "connected")]
    data = header_line(ReaderSettings(port="shoe", protocol="line")) + b"".join(map(piece_line, pieces))
    assert replay(data, "--game", "baccarat") == [("9s 9s Kh Qc", "tie"), ("2c", "void")]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (drawn(BeeTwin(), TIE), (), "give --protocol"),
        (drawn(BeeTwin(), TIE), ("--protocol", "angel-eye"), "holds no report of the angel-eye protocol"),
        (b"", ("--protocol", "bee"), "holds no report"),
        (b"17\n", ("--protocol", "bee", "--game", "mystery-card-roulette"), "cannot read every card"),
        (drawn(BeeTwin(), TIE), ("--protocol", "bee", "--data", "."), "is not empty"),
    ],
)
def test_a_capture_that_cannot_be_played_says_why(hw_sim, tmp_path, monkeypatch, data, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "capture").write_bytes(data)
    done = hw_sim("replay", "capture", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_terminal_that_disagrees_with_the_station_fails_the_replay(tmp_path, monkeypatch):
    monkeypatch.setattr(PlayedRound, "wagers", {"player": 1})
    (tmp_path / "capture").write_bytes(drawn(BeeTwin(), TIE))
    with pytest.raises(replaying.BooksDiffer, match="round 1: seat 1's result is not the station's"):
        list(replaying.play(replaying.Replay(tmp_path / "capture", "baccarat", "bee"), print))
