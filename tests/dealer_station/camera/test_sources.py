import socket
import threading
import time
import traceback
from itertools import islice
from types import SimpleNamespace

import av
import pytest

from dealer_station._camera import capture
from dealer_station._camera.shots import CameraFault, Shot
from dealer_station._camera.sources import CaptureTimer, shots_from
from dealer_station._camera.station_time import StationTime
from dealer_station._setup.table_file import table_from
from tests.films import picture, write_film

PASSWORD = "s3cret"


def camera(source, **keys):
    return table_from({"game": "casino-war", "reader": {"port": "x"}, "camera": {"source": str(source)} | keys}).camera


def test_a_file_plays_over_and_over_and_no_faster_than_its_own_pace(tmp_path):
    shots = list(islice(shots_from(camera(write_film(tmp_path / "a:b.mp4", [20, 120, 220], rate=30))), 7))
    greys = [int(shot.picture.to_ndarray(format="rgb24")[0, 0, 0]) for shot in shots]
    assert greys == pytest.approx([20, 120, 220] * 2 + [20], abs=6)
    assert shots[-1].captured_at - shots[0].captured_at > 4 / 30


def test_a_source_that_is_missing_or_is_no_video_says_so(tmp_path):
    (tmp_path / "text.mp4").write_text("no video")
    for source, why in (("gone.mp4", "No such file"), ("text.mp4", "Invalid data"), ("/dev/video-none", "No such")):
        with pytest.raises(CameraFault, match=f"{source}: {why}"):
            next(shots_from(camera(tmp_path / source)))


def test_a_refused_connection_leaves_the_password_in_no_exception_or_log(capfd, caplog):
    av.logging.set_level(av.logging.TRACE)
    with socket.socket() as not_listening, pytest.raises(CameraFault, match="Connection refused") as raised:
        not_listening.bind(("127.0.0.1", 0))
        next(shots_from(camera(f"rtsp://admin:{PASSWORD}@127.0.0.1:{not_listening.getsockname()[1]}/a")))
    assert raised.value.__context__ is None
    assert PASSWORD not in "".join([*traceback.format_exception(raised.value), *capfd.readouterr(), caplog.text])


def test_frames_that_waited_in_a_queue_keep_their_age():
    timer = CaptureTimer()
    assert timer.captured_at(0, now=100) == 100
    assert timer.captured_at(0.1, now=102) == pytest.approx(100.1, abs=0.01)
    assert timer.captured_at(2.1, now=102.1) == pytest.approx(102.1)
    with pytest.raises(CameraFault, match="fell behind"):
        timer.captured_at(2.2, now=106)


def test_a_camera_whose_clock_runs_slow_does_not_come_to_seem_late():
    timer = CaptureTimer()
    assert max(now - timer.captured_at(now * 0.9999, now) for now in range(100, 20_000)) < 0.01


def test_the_stations_time_is_followed_through_a_step_but_not_through_a_slow_answer():
    clock = StationTime()
    clock.correct(5_000_000, asked_at=10, answered_at=10.002)
    clock.correct(5_001_000, asked_at=11, answered_at=11.9)
    assert clock.at_ms(12) == pytest.approx(5_002_000, abs=2)
    clock.correct(9_000_000, asked_at=13, answered_at=13)
    assert clock.at_ms(14) == 9_001_000


def captured(sources, is_lower_wanted=False, **keys):
    """What a capture sends and records, from sources that it opens in turn."""
    sent, recorded, stopping = [], [], threading.Event()
    publisher = SimpleNamespace(run="run", publish=sent.append, is_lower_wanted=is_lower_wanted)
    remaining = iter([*sources, lambda: stopping.set() or []])
    part = capture.Capture(
        camera("a.mp4", **keys), lambda: next(remaining)(), publisher, StationTime(), recorded.append
    )
    part.run(stopping)
    return sent, recorded


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(capture, "RETRY_SECONDS", 0)


def test_a_source_is_opened_again_however_it_fails_and_its_words_are_not_repeated(caplog):
    def breaks():
        yield Shot(picture(1))
        raise ValueError(f"rtsp://admin:{PASSWORD}@cam")

    sent, _ = captured([breaks, lambda: [Shot(picture(2), time.monotonic() + 0.1)]])
    assert [frame.is_key for frame in sent] == [True, True]
    assert "ValueError" in caplog.text and PASSWORD not in caplog.text


def test_a_large_fast_source_is_brought_down_to_the_size_and_rate_with_a_keyframe_each_second():
    shots = [Shot(picture(n, 200, 150), 100 + n / 60) for n in range(120)]
    sent, recorded = captured([lambda: shots], size="128x72", frame_rate=10)
    assert {frame.size for frame in recorded} == {(96, 72)} and 20 <= len(recorded) <= 22
    assert sum(frame.is_key for frame in sent) in (2, 3) and not any(frame.lower for frame in sent)


def test_the_lower_size_is_sent_as_well_once_somebody_wants_it():
    sent, recorded = captured([lambda: [Shot(picture(1))]], is_lower_wanted=True, size="64x48")
    assert ([frame.lower for frame in sent], len(recorded)) == ([False, True], 1)
