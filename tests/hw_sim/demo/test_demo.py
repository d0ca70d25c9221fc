import os
import signal
import subprocess
from itertools import count
from types import SimpleNamespace

import pytest

from _livebank.wording import Voice
from dealer_station._camera.evidence import evidence_of, shelf_of
from dealer_station._setup.data_folder import DataFolder
from hw_sim._demo.dealt_table import DealtTable
from hw_sim._demo.demo import _wait_for_the_player
from protocol import requests
from protocol._video import extra
from tests.commands import command


def group_is_gone(process):
    try:
        os.killpg(process.pid, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.mark.parametrize("game", ["spanish-21", "mystery-card-roulette"])
def test_the_headless_demo_prints_each_round_and_can_be_run_again_on_its_data(hw_sim, tmp_path, game):
    first, second = (hw_sim("demo", "--headless", "--rounds", 3, "--game", game, "--data", tmp_path) for _ in "12")
    assert (first.returncode, second.returncode) == (0, 0)
    assert [done.stdout.count("\nRound ") for done in (first, second)] == [3, 3]
    assert "Round 1:" in first.stdout
    assert "Round 1:" not in second.stdout


def test_with_video_the_first_round_and_the_last_are_recorded_with_their_margins_and_hashed(hw_sim, tmp_path):
    done = hw_sim("demo", "--headless", "--video", "--rounds", 2, "--game", "mystery-card-roulette", "--data", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    folder = DataFolder(tmp_path)
    for number in (1, 2):
        with evidence_of(folder, shelf_of(folder, "1"), "1", number) as evidence:
            clip = evidence.clip
        # A busy machine may skip some frames. A margin that was not filmed would be two seconds.
        assert not [flaw for flaw in clip.flaws if flaw.trouble != "unrecorded" or flaw.to_ms - flaw.from_ms > 1500]
        assert clip.checked


def test_video_without_the_extra_says_what_to_install(hw_sim, monkeypatch):
    monkeypatch.setattr(extra, "has_video", lambda: False)
    done = hw_sim("demo", "--headless", "--video")
    assert (done.returncode, "video extra" in done.stderr) == (2, True)


def test_no_bot_bets_until_the_person_has(bank):
    table = DealtTable(bank, bank.rig, "Table 1", Voice(), brisk=True, rounds=None)
    turns = count()

    def all_open():
        if next(turns) == 10:
            bank.terminals[1].place_bets({"main": 5_00})
        bank.settle()
        return True

    _wait_for_the_player(bank, [table], SimpleNamespace(all_open=all_open), patience_seconds=600)
    assert [row.seat for row in bank.look().seats if row.staked_cents] == [1]


def test_the_persons_ready_starts_the_deal_since_the_bots_are_ready_too(bank):
    table = DealtTable(bank, bank.rig, "Table 1", Voice(), brisk=False, rounds=None)
    for bot in table.players._bots.values():
        bot._think_seconds = 0
    person = bank.terminals[1]
    bank.settle()
    person.place_bets({"main": 5_00})
    bank.wait(lambda: table.advance() and all(bot._ready_in_round for bot in table.players._bots.values()))
    assert person.seconds_left > 2
    person._courier.post(requests.Ready(person.status.round))
    bank.wait(lambda: not person.unanswered and (person.seconds_left or 0) <= 2)


def test_the_demo_keeps_out_of_a_real_stations_data(hw_sim, bank):
    done = hw_sim("demo", "--headless", "--data", bank.folder.path)
    assert (done.returncode, "the demo did not make" in done.stderr) == (2, True)


@pytest.mark.parametrize(("send", "video"), [(os.killpg, "--video"), (os.kill, "--no-video")])
def test_ctrl_c_ends_every_process_of_the_windowed_demo(send, video):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("hw-sim", "demo", video), start_new_session=True, **pipes) as demo:
        assert "Starting the station" in demo.stdout.readline()
        assert "you have seat 1" in demo.stdout.readline()
        send(demo.pid, signal.SIGINT)
        assert (demo.stderr.read(), demo.wait()) == ("", 0)
    assert group_is_gone(demo)
