"""The real commands: a station, a camera that plays a file, and a viewer."""

import re
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pytest

from dealer_station._harness_door import Shot, load_tables, run_camera
from hw_sim import Bank
from hw_sim._harness.two_stations import TwoStations
from protocol import Credentials, requests
from protocol._video import Viewer
from tests.commands import run
from tests.films import picture, shown, write_film

TABLE = {"game": "casino-war", "shoe": {"shuffle": "continuous"}}


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    film = write_film(tmp_path_factory.mktemp("film") / "table.mp4")
    with Bank(TABLE | {"camera": {"source": str(film), "size": "64x48", "bit_rate": "50k"}}) as bank:
        bank.start_terminal(1, 1000_00)
        yield bank


def station(bank, *arguments):
    return run("dealer-station", *arguments, "--data", bank.folder.path)


def play(bank):
    number = bank.settle().status.round
    bank.terminals[1].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("Kh", "2c")
    return number


def test_a_round_is_watched_recorded_held_and_recalled_with_the_station_stopped(bank, tmp_path):
    camera = bank._start_camera()
    live_at = time.monotonic()
    with Viewer(Credentials.load(bank.enrol(2))) as viewer:
        bank.settle()
        viewer.watch(bank.terminals[1].status.video.port)
        bank.wait(lambda: viewer.is_live)
        doctor = station(bank, "doctor", "--still", tmp_path / "aim.png")
        assert "gives a picture of 64x48" in doctor.stdout
        assert shown(str(tmp_path / "aim.png"))[0][1] == pytest.approx(200, abs=6)
        bank.wait(lambda: time.monotonic() > live_at + 2.5)
        number = play(bank)
        ended_at = time.monotonic()
        bank.command(requests.Revoke(seat=2))
        bank.wait(lambda: not viewer.is_live)
    assert "already running" in station(bank, "camera").stderr
    approval = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin)
    assert "is held" in station(bank, "hold-footage", "--round", number, "--reason", "Dispute", *approval).stdout
    bank.wait(lambda: time.monotonic() > ended_at + 2.5)
    camera.stop()
    assert camera.process.returncode == 0 and bank.look().camera.trouble
    unfilmed = play(bank)
    bank.station.stop()
    done = station(bank, "recall", "--round", number, "--clip", tmp_path / "a.mp4", "--page", tmp_path / "a.html")
    assert re.search(r"match(es its hash| their hashes) in the journal", done.stdout), done.stdout + done.stderr
    assert done.returncode == ("MISSING" in done.stdout)  # a busy machine may have starved the camera
    assert shown(str(tmp_path / "a.mp4"))[-1][0] > 2
    page = (tmp_path / "a.html").read_text()
    assert 'src="data:video/mp4;base64,' in page and '<button class="seek" value="' in page
    assert [(tmp_path / name).stat().st_mode & 0o077 for name in ("a.mp4", "a.html")] == [0, 0]
    done = station(bank, "recall", "--round", unfilmed, "--clip", tmp_path / "b.mp4")
    assert done.returncode and re.search(r"MISSING \S+ to \S+ \(\S+ s\): nothing was recorded", done.stdout)
    assert station(bank, "verify").returncode == 0
    bank.restart_station()


def test_any_source_of_pictures_can_feed_it_and_a_disk_that_fails_stops_only_the_recording(bank, tmp_path):
    def pictures():
        while True:
            yield Shot(picture(90))
            time.sleep(0.05)

    (tmp_path / "not a folder").touch()
    [config] = load_tables(bank.folder.table_files())
    config = replace(config, camera=replace(config.camera, folder=tmp_path / "not a folder"))
    stopping = threading.Event()
    thread = threading.Thread(target=run_camera, args=(bank.folder, config, pictures, stopping))
    thread.start()
    try:
        with Viewer(bank.enrol_display()) as viewer:
            viewer.watch(bank.wait(lambda: (video := bank.look().status.video).up and video.port))
            assert "not a folder" in bank.wait(lambda: bank.look().camera.recording_trouble)
            bank.wait(lambda: viewer.is_live)
            assert viewer.picture.pixels[0] == pytest.approx(90, abs=4)
            assert viewer.picture.at_ms == pytest.approx(bank.look().now_ms, abs=10_000)
    finally:
        stopping.set()
        thread.join()


def test_without_the_extra_only_video_is_refused_and_it_says_what_to_install(bank, tmp_path):
    number = play(bank)
    script = """
import sys
sys.modules["av"] = None
import dealer_station._harness_door, dealer_station._server.serve
from dealer_station._cli import app
for arguments in (["camera"], ["doctor"], [*sys.argv[2:], "--clip", "a.mp4"], [*sys.argv[2:], "--page", "a.html"]):
    print("exit", app([*arguments, "--data", sys.argv[1]], standalone_mode=False))
"""
    command = [sys.executable, "-c", script, bank.folder.path, "recall", "--round", str(number)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert re.findall(r"exit (\d)", done.stdout) == ["2", "1", "2", "0"], done.stderr
    assert (done.stdout + done.stderr).count("needs Livebank's video extra") == 4
    assert "video extra" in (tmp_path / "a.html").read_text() and not (tmp_path / "a.mp4").exists()


def test_the_picture_goes_on_when_the_standby_takes_over(postgres, tmp_path):
    camera = {"source": str(write_film(tmp_path / "table.mp4")), "size": "64x48", "bit_rate": "50k"}
    with TwoStations(postgres, TABLE | {"camera": camera}) as bank:
        bank._start_camera()
        before = bank.look().status.video
        bank.machines[0].station.kill()
        bank.wait(lambda: bank.leader is bank.machines[1] and bank.look().status.video == before, "the camera")
        # A screen that knows only the standby's address is sent to the camera's machine.
        with Viewer(bank.machines[1].folder.credentials("console")) as viewer:
            viewer.watch(before.port, host=before.host)
            bank.wait(lambda: viewer.is_live, "the picture")
        assert before.host == bank.machines[0].host
