"""A real terminal and big screen, watching the real camera process."""

import time
from contextlib import closing

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from hw_sim import Bank
from protocol import Credentials, requests
from protocol._client import qt_picture
from terminal_client._qt.window import Options, TerminalWindow
from tests.films import write_film
from tests.terminal_client.qt.conftest import Player
from tests.terminal_client.qt.test_big_screen import looking_on

GREYS = {"1": 200, "2": 90}


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    """Tables 1 and 2 have a camera each, which shows one grey. Table 3 has none."""
    folder = tmp_path_factory.mktemp("films")
    table = {"game": "gameace-blackjack", "shoe": {"shuffle": "continuous"}}
    films = [write_film(folder / f"{grey}.mp4", [grey] * 10) for grey in GREYS.values()]
    cameras = [{"source": str(film), "size": "64x48", "frame_rate": 10, "record": False} for film in films]
    with Bank(*(table | {"camera": camera} for camera in cameras), table) as bank:
        bank.cameras = {}
        for rig in reversed(bank.rigs[:2]):
            bank.rig = rig
            bank.cameras[bank.rig.id] = bank._start_camera()
        bank.enrol(1, 1000_00)
        yield bank


@pytest.fixture
def seat(qtbot, bank, request):
    options = Options(video=getattr(request, "param", "auto"))
    with closing(TerminalWindow(Credentials.load(bank.enrol(1)), options)) as terminal:
        terminal.window.show()
        player = Player(qtbot, bank, terminal)
        player.until(lambda: player.find("table 1") and player.find("table 3"))
        player.tap("table 1")
        player.catch_up()
        yield player


def grey_on(screen):
    """Under the caption of the picture's place, as it is painted. None if that is not a grey."""
    place = screen.find("video")
    middle = place.mapToScene(QPointF(place.width() / 2, place.height() * 0.25)).toPoint()
    colour = screen.window.grabWindow().pixelColor(middle)
    return round(colour.green(), -1) if colour.saturation() < 20 else None


def until_it_shows(screen, table):
    screen.until(lambda: screen.find("video badge") and grey_on(screen) == GREYS[table])


def until_its_size_is(screen, lower):
    live = screen.terminal.video.live
    screen.until(lambda: live.picture and live.picture.lower == lower)


def test_the_picture_is_that_of_the_table_in_view_and_a_table_with_no_camera_has_its_sign(seat):
    until_it_shows(seat, "1")
    seat.tap("table 2")
    assert grey_on(seat) != GREYS["1"]
    until_it_shows(seat, "2")
    seat.tap("table 3")
    assert seat.find("sign") and not seat.find("video")
    assert seat.terminal.video.live.picture is None


def test_a_touch_enlarges_it_at_full_size_and_no_touch_on_it_reaches_a_bet_spot(seat):
    until_its_size_is(seat, lower=True)
    seat.tap("video")
    until_its_size_is(seat, lower=False)
    assert seat.find("video").width() > 850
    spot = seat.find("spot main")
    point = spot.mapToScene(QPointF(spot.width() / 2, spot.height() / 2)).toPoint()
    for _ in range(2):
        QTest.touchEvent(seat.window, seat.device).press(0, point).commit()
        QTest.touchEvent(seat.window, seat.device).release(0, point).commit()
    seat.catch_up()
    assert (seat.find("video").width(), seat.session.bets) == (288, {})


def test_an_enlarged_picture_makes_way_for_a_decision(seat, bank):
    seat.touch("spot main")
    seat.tap("video")
    assert seat.find("video").width() > 850
    seat.deal("Ts 7d 6h Tc")
    assert seat.session.offers() and seat.find("video").width() == 288
    bank.command(requests.Void(seat.session.status.round, "the test is over"), supervised=True)


@pytest.mark.parametrize(("seat", "lower"), [("lower", True), ("full", False)], indirect=["seat"])
def test_a_size_can_be_chosen_for_both_places(seat, lower):
    live = seat.terminal.video.live
    until_its_size_is(seat, lower)
    seat.tap("video")
    seat.until(lambda: live.picture and live.picture.height > 400)
    assert live.picture.lower == lower


@pytest.mark.parametrize("seat", ["off"], indirect=True)
def test_with_video_off_there_is_only_the_sign(seat):
    assert seat.session.status.video.port and seat.find("sign") and not seat.find("video")


def test_without_the_extra_there_is_only_the_sign(qtbot, bank, monkeypatch):
    monkeypatch.setattr(qt_picture, "has_video", lambda: False)
    with looking_on(qtbot, bank) as display:
        assert display.session.status.video.port and display.find("sign") and not display.find("video")


def test_a_picture_that_stops_is_covered_within_a_second_and_comes_back_by_itself(qtbot, bank):
    with looking_on(qtbot, bank) as display:
        until_it_shows(display, "1")
        assert display.text("game under video") == bank.game.spec.title
        display.check_layout()
        bank.cameras["1"].kill()
        a_second_later = time.monotonic() + 1
        while time.monotonic() < a_second_later:
            qtbot.wait(20)
        qtbot.wait(20)  # whatever was due by then, however busy the machine is
        assert (display.text("video cover"), display.find("video badge")) == ("Live video has stopped", None)
        assert grey_on(display) is None
        bank.cameras["1"].start()
        until_it_shows(display, "1")
