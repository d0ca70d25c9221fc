import os
import signal
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.commands import command, run


def group_is_gone(process):
    try:
        os.killpg(process.pid, 0)
    except ProcessLookupError:
        return True
    return False


@pytest.mark.parametrize("game", ["spanish-21", "mystery-card-roulette"])
def test_the_headless_demo_prints_each_round_and_can_be_run_again_on_its_data(tmp_path, game):
    first, second = (
        run("hw-sim", "demo", "--headless", "--rounds", 3, "--game", game, "--data", tmp_path) for _ in "12"
    )
    assert (first.returncode, second.returncode) == (0, 0)
    assert [done.stdout.count("\nRound ") for done in (first, second)] == [3, 3]
    assert "Round 1:" in first.stdout
    assert "Round 1:" not in second.stdout


def test_the_demo_keeps_out_of_a_real_stations_data(bank):
    done = run("hw-sim", "demo", "--headless", "--data", bank.folder.path)
    assert (done.returncode, "the demo did not make" in done.stderr) == (2, True)


@pytest.mark.parametrize("send", [os.killpg, os.kill])
def test_ctrl_c_ends_every_process_of_the_windowed_demo(send):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("hw-sim", "demo"), start_new_session=True, **pipes) as demo:
        assert "you have seat 1" in demo.stdout.readline()
        send(demo.pid, signal.SIGINT)
        assert (demo.stderr.read(), demo.wait()) == ("", 0)
    assert group_is_gone(demo)


def test_a_wheel_works_outside_the_checkout(tmp_path):
    root = Path(__file__).parents[2]
    assert run("python", "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, root).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    assert run("python", "-c", "import hw_sim; print(hw_sim.__file__)", **outside).stdout.startswith(str(site))
    done = run("hw-sim", "screenshots", "pictures", "--game", "gameace-blackjack", **outside)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "pictures" / "gameace-blackjack-result.png").stat().st_size > 50_000
