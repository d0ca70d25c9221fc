"""The picture as a Qt screen gets it."""

from contextlib import ExitStack, closing

import pytest

from protocol._client import qt_picture
from protocol._client.qt_picture import LivePicture
from protocol._video import Viewer
from tests.protocol.video.test_watching import Camera


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def watching(qtbot, stack, camera, **how):
    live = stack.enter_context(closing(LivePicture(camera.credentials())))
    live.watch(camera.port, **how)
    qtbot.waitUntil(lambda: camera.send() or not live.image.isNull(), timeout=30_000)
    return live


def test_the_image_is_the_cameras_at_the_size_asked_for_and_goes_with_a_change_of_camera(qtbot, stack):
    live = watching(qtbot, stack, Camera(stack, grey=200), fit=(128, 128))
    assert live.image.size().toTuple() == (128, 64)
    assert live.image.pixelColor(64, 32).green() == pytest.approx(200, abs=4)
    with qtbot.waitSignal(live.changed, timeout=0):
        live.watch(Camera(stack).port)
    assert live.image.isNull()


def test_a_picture_that_has_stopped_goes_even_if_the_viewer_never_says_so(qtbot, stack, monkeypatch):
    monkeypatch.setattr(Viewer, "_tell_if_stale", lambda _: None)
    live = watching(qtbot, stack, Camera(stack))
    qtbot.waitUntil(lambda: live.image.isNull(), timeout=30_000)
    assert live.picture is None


def test_without_the_extra_no_camera_is_asked_for_anything(qapp, stack, monkeypatch):
    monkeypatch.setattr(qt_picture, "has_video", lambda: False)
    monkeypatch.setattr(qt_picture, "Viewer", lambda *_: pytest.fail("a viewer was made"))
    camera = Camera(stack)
    live = stack.enter_context(closing(LivePicture(camera.credentials())))
    live.watch(camera.port)
    assert (live.is_available, live.image.isNull()) == (False, True)
