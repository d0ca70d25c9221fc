import os
import signal
import subprocess

import pytest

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


def test_the_demo_keeps_out_of_a_real_stations_data(hw_sim, bank):
    done = hw_sim("demo", "--headless", "--data", bank.folder.path)
    assert (done.returncode, "the demo did not make" in done.stderr) == (2, True)


@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_ctrl_c_ends_every_process_of_the_windowed_demo(send):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("hw-sim", "demo"), start_new_session=True, **pipes) as demo:
        assert "you have seat 1" in demo.stdout.readline()
        send(demo.pid, signal.SIGINT)
        assert (demo.stderr.read(), demo.wait()) == ("", 0)
    assert group_is_gone(demo)
