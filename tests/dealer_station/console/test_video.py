"""The console's live picture, and a supervisor's hold on footage."""

import pytest

from dealer_station._console.live_video import NO_PICTURE
from hw_sim._demo.filming import TWIN
from protocol import requests
from tests.dealer_station.console.operating import Operator

pytest.importorskip("av")

CAMERA = {"source": "twin", "size": "160x90", "frame_rate": 5, "bit_rate": "100k", "leave_free": "1 GB"}


def test_the_picture_is_covered_when_it_stops_and_a_rounds_footage_is_held(qtbot, make_bank):
    bank = make_bank(camera=CAMERA)
    operator = Operator(qtbot, bank)
    console, video = operator.console, operator.console.video
    operator.until(video.isVisible)
    assert video.cover == NO_PICTURE and "$5 to $500" in console.header.heading
    covered = video.grab().toImage()
    camera = bank._start_camera(TWIN)
    operator.until(lambda: not video.cover and video.grab().toImage() != covered)
    camera.kill()
    operator.until(lambda: "The camera has no picture: its process is not running." in console.caution.text())
    assert video.grab().toImage() == covered

    for task, reason, verb, is_held in [
        ("Hold", "Player's dispute", "Hold it", True),
        ("Release", "Dispute settled", "Release it", False),
    ]:
        operator.touch("Supervisor", f"{task} footage", "Next", reason)
        operator.approve()
        operator.touch(verb)
        assert bank.command(requests.Recall(1)).answer.footage_held == is_held
