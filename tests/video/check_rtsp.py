"""The camera process against an independent RTSP server. `make test-video` runs these, and `make test` does not."""

import signal
import time

import pytest

from hw_sim import Bank
from protocol._video import Viewer
from tests.commands import run
from tests.video.rtsp_server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rtsp")) as server:
        yield server


@pytest.fixture(scope="module")
def bank(server):
    camera = {"source": server.url(), "size": "160x90", "bit_rate": "100k", "betting_needs_video": True}
    with Bank({"game": "casino-war", "shoe": {"shuffle": "continuous"}, "camera": camera}) as bank:
        bank.camera = bank._start_camera()
        yield bank


@pytest.fixture
def viewer(bank):
    with Viewer(bank.enrol_display()) as viewer:
        viewer.watch(bank.look().status.video.port)
        bank.wait(lambda: viewer.is_live, "the picture")
        yield viewer


def shows(viewer, grey):
    return viewer.is_live and abs(viewer.picture.pixels[0] - grey) < 8


def test_the_server_is_on_loopback_only_and_its_picture_reaches_a_viewer(server, bank, viewer):
    assert server.listening_on() == [("127.0.0.1", server.port)]
    server.grey = 60
    bank.wait(lambda: shows(viewer, 60))


def test_the_camera_comes_back_by_itself_after_the_server_restarts(server, bank, viewer):
    server.kill()
    bank.wait(lambda: not viewer.is_live and bank.look().status.video.awaited)
    bank.wait(lambda: "Connection refused" in bank.look().camera.trouble)
    server.grey = 120
    server.start()
    bank.wait(lambda: shows(viewer, 120) and not bank.look().status.hold)
    assert bank.camera.running


def test_a_server_that_hangs_does_not_look_alive(server, bank, viewer):
    server.process.send_signal(signal.SIGSTOP)
    try:
        bank.wait(lambda: not viewer.is_live and not bank.look().status.video.up)
        bank.wait(lambda: "no picture came in time" in bank.look().camera.trouble)
    finally:
        server.process.send_signal(signal.SIGCONT)
    server.grey = 180
    bank.wait(lambda: shows(viewer, 180))


def test_frames_that_queued_while_the_camera_process_stood_still_are_not_shown_as_live(server, bank):
    greys = []
    with Viewer(bank.enrol_display(), lambda: viewer.is_live and greys.append(viewer.picture.pixels[0])) as viewer:
        viewer.watch(bank.look().status.video.port)
        server.grey = 40
        bank.wait(lambda: shows(viewer, 40))
        bank.camera.process.send_signal(signal.SIGSTOP)
        try:
            time.sleep(0.7)
            server.grey = 220
            time.sleep(1.3)
            assert not viewer.is_live
            greys.clear()
        finally:
            bank.camera.process.send_signal(signal.SIGCONT)
        bank.wait(lambda: shows(viewer, 220))
    assert min(greys) > 200


@pytest.mark.parametrize(
    ("url", "found"),
    [
        ({}, "gives a picture of 160x90"),
        ({"password": "s3c-wrong"}, "refused the user name or password"),
        ({"path": "s3c-other"}, "no stream at that path"),
    ],
)
def test_doctor_says_what_is_wrong_and_shows_no_password(server, bank, tmp_path, url, found):
    table = f'game = "casino-war"\nreader.port = "{tmp_path}/none"\nnetwork = {{requests_port = 0, broadcast_port = 0}}'
    (tmp_path / "table.toml").write_text(f'{table}\ncamera = {{source = "{server.url(**url)}", port = 0}}\n')
    (tmp_path / "table.toml").chmod(0o644)
    done = run("dealer-station", "doctor", "--data", tmp_path, "--still", tmp_path / "aim.jpg")
    assert found in done.stdout and "chmod 600" in done.stdout
    assert "s3c" not in done.stdout + done.stderr and (tmp_path / "aim.jpg").exists() == (not url)


def test_after_all_that_only_the_table_file_and_its_private_copy_hold_the_password(bank, tmp_path):
    done = run("dealer-station", "backup", tmp_path / "copy", "--data", bank.folder.path)
    assert done.returncode == 0 and "s3c" not in done.stdout + done.stderr
    for folder in (bank.folder.path, tmp_path / "copy"):
        files = (path for path in folder.rglob("*") if path.is_file())
        holding = {path.name for path in files if b"admin:s3c" in path.read_bytes()}
        assert holding == {"table.toml", "last-good.json"}
    assert (tmp_path / "copy" / "table.toml").stat().st_mode & 0o077 == 0
