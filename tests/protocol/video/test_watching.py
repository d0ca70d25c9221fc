"""A real publisher and real viewers on loopback, with tiny frames that the test sends by hand."""

import threading
import time
from contextlib import ExitStack, closing
from fractions import Fraction

import numpy as np
import pytest
import zmq

from protocol import Credentials, KeyPair
from protocol._client.link import connect
from protocol._video import LIVE_SECONDS, Frame, Publisher, Viewer
from protocol._video.camera_clock import CameraClock
from protocol._video.messages import Echo, Watch, decode_from_camera, encode
from protocol._video.publisher import CONNECTIONS_A_KEY

av = pytest.importorskip("av")

STATION = KeyPair.generate()


def h264(width, greys):
    """A keyframe, and the frames that follow from it."""
    codec = av.CodecContext.create("libx264", "w")
    codec.width, codec.height, codec.pix_fmt, codec.time_base = width, width // 2, "yuv420p", Fraction(1, 30)
    codec.options = {"preset": "ultrafast", "tune": "zerolatency"}
    pictures = (av.VideoFrame.from_ndarray(np.full((width // 2, width, 3), grey, np.uint8), "rgb24") for grey in greys)
    return [bytes(packet) for picture in pictures for packet in codec.encode(picture)]


class Camera:
    def __init__(self, stack, grey=200, port=0):
        self.publisher = stack.enter_context(closing(Publisher(STATION, "127.0.0.1", port)))
        self.publisher.listen()
        self.port = self.publisher.port
        self.keys = set()
        self.stack = stack
        self.number = 0
        self.data = {False: h264(64, [grey])[0], True: h264(32, [grey])[0]}

    def credentials(self, admitted=True):
        keys = KeyPair.generate()
        if admitted:
            self.keys.add(keys.public)
            self.publisher.admit(self.keys)
        return Credentials("tcp://127.0.0.1:1", "tcp://127.0.0.1:2", STATION.public, keys)

    def viewer(self, credentials=None, **more):
        viewer = self.stack.enter_context(Viewer(credentials or self.credentials(), **more))
        viewer.watch(self.port)
        return viewer

    def socket(self, credentials):
        return self.stack.enter_context(closing(connect(credentials, zmq.DEALER, f"tcp://127.0.0.1:{self.port}")))

    def send(self, age=0.0):
        self.number += 1
        for lower, data in self.data.items():
            frame = Frame(self.publisher.run, self.number, time.monotonic() - age, self.number, data, True, lower)
            self.publisher.publish(frame)

    def film_until(self, condition, age=0.0):
        give_up_at = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < give_up_at
            self.send(age)
            time.sleep(0.02)

    def film_for(self, viewer, frames):
        last = self.number + frames
        self.film_until(lambda: viewer.picture and viewer.picture.at_ms >= last)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def camera(stack):
    return Camera(stack)


def test_a_viewer_gets_the_picture_at_either_size_and_scaled_to_fit(camera):
    viewer = camera.viewer()
    camera.film_until(lambda: viewer.is_live)
    picture = viewer.picture
    assert (picture.width, picture.height, picture.lower) == (64, 32, False)
    assert list(picture.pixels[:4]) == pytest.approx([200, 200, 200, 255], abs=4)
    assert not camera.publisher.is_lower_wanted
    viewer.watch(camera.port, lower=True)
    camera.film_until(lambda: viewer.picture.lower)
    assert viewer.picture.width == 32 and camera.publisher.is_lower_wanted
    viewer.watch(camera.port, fit=(100, 100))
    camera.film_until(lambda: not viewer.picture.lower and (viewer.picture.width, viewer.picture.height) == (100, 50))


def test_a_camera_is_found_at_the_host_that_it_names_wherever_the_station_is(camera):
    credentials = camera.credentials()
    viewer = camera.viewer(credentials.at_host("127.0.0.2").with_keys(credentials.keys))
    viewer.watch(camera.port, "no host at all")
    until = camera.number + 5
    camera.film_until(lambda: camera.number > until)
    assert not viewer.is_live
    viewer.watch(camera.port, "127.0.0.1")
    camera.film_until(lambda: viewer.is_live)


def test_a_picture_that_has_stopped_is_not_live_and_the_screen_is_told(camera):
    told_stale = threading.Event()
    viewer = camera.viewer(on_change=lambda: viewer.is_live or told_stale.set())
    camera.film_until(lambda: viewer.is_live)
    stopped_at = time.monotonic()
    while (asked_at := time.monotonic()) and viewer.is_live:
        assert asked_at < stopped_at + LIVE_SECONDS < stopped_at + 1
        time.sleep(0.01)
    assert told_stale.wait(30) and viewer.picture


def test_old_frames_that_keep_coming_are_never_shown(camera):
    viewer = camera.viewer()
    camera.film_until(lambda: camera.publisher.watchers and camera.number > 30, age=1)
    assert not viewer.is_live and not viewer.picture
    camera.film_until(lambda: viewer.is_live)


@pytest.mark.parametrize("lead", [-1e6, 0, 1e6])
def test_a_frames_age_does_not_depend_on_the_two_clocks_agreeing(lead):
    clock = CameraClock()
    frame = Frame("run", 1, lead + 102, 0, b"")
    assert clock.earliest_capture(frame) < 0
    clock.hear(Echo("run", asked_at=95, answered_at=lead + 100))  # the question was held up for five seconds
    assert clock.earliest_capture(frame) == pytest.approx(97, abs=0.01)
    clock.hear(Echo("run", asked_at=101, answered_at=lead + 101.1))
    assert clock.earliest_capture(frame) == pytest.approx(101.9, abs=0.01)
    assert clock.earliest_capture(Frame("another run", 1, lead + 102, 0, b"")) < 0


def test_after_a_lost_frame_nothing_is_decoded_until_a_keyframe():
    from protocol._video.decoder import Decoder

    frames = [Frame("run", n, 0, 0, data, n == 0) for n, data in enumerate(h264(64, [0, 50, 100, 150]))]
    decoder = Decoder()
    assert decoder.newest(frames[1:]) is None
    assert decoder.newest(frames[:2])[0].number == 1
    assert decoder.newest(frames[3:]) is None
    assert decoder.newest([Frame("run", 9, 0, 0, b"junk", True)]) is None
    assert decoder.newest(frames)[0].number == 3


def test_another_tables_picture_is_never_shown_for_this_one(camera, stack):
    other = Camera(stack, grey=30)
    credentials = camera.credentials()
    other.publisher.admit([credentials.keys.public])
    viewer = camera.viewer(credentials)
    camera.film_until(lambda: viewer.is_live)
    viewer.watch(other.port)
    assert not viewer.is_live and not viewer.picture
    other.film_until(lambda: viewer.is_live)
    assert viewer.picture.pixels[0] < 40


def test_only_enrolled_keys_watch_and_revoking_one_costs_the_others_nothing(camera):
    stranger = camera.viewer(camera.credentials(admitted=False))
    revoked_credentials = camera.credentials()
    revoked = camera.viewer(revoked_credentials)
    other = camera.viewer()
    camera.film_until(lambda: revoked.is_live and other.is_live)
    connections = dict(camera.publisher._gate._by_user_id)
    camera.publisher.admit(camera.keys - {revoked_credentials.keys.public})
    last = camera.number
    camera.film_for(other, 10)
    assert revoked.picture.at_ms <= last and not stranger.picture
    [kept] = camera.publisher._gate._by_user_id
    assert kept in connections


def test_a_viewer_comes_back_by_itself_when_the_camera_has_restarted(stack):
    with ExitStack() as first_stack:
        first = Camera(first_stack)
        credentials = first.credentials()
        viewer = stack.enter_context(Viewer(credentials))
        viewer.watch(first.port)
        first.film_until(lambda: viewer.is_live)
    second = Camera(stack, grey=30, port=first.port)
    second.publisher.admit([credentials.keys.public])
    second.film_until(lambda: viewer.is_live and viewer.picture.pixels[0] < 40)


def test_a_viewer_that_has_stalled_is_sent_no_more(camera):
    camera.socket(camera.credentials()).send(encode(Watch(0)))
    camera.film_until(lambda: camera.publisher.watchers)
    camera.film_until(lambda: not camera.publisher.watchers)


@pytest.mark.parametrize("parts", [[b"junk"], [bytes(300)], [encode(Watch(0))] * 2, [encode(Watch(0))]])
def test_a_key_that_sends_junk_or_floods_is_cut_off_and_others_watch_on(camera, parts):
    viewer = camera.viewer()
    credentials = camera.credentials()
    socket = camera.socket(credentials)

    def is_cut_off():
        for _ in range(50):
            if socket.poll(0, zmq.POLLOUT):
                socket.send_multipart(parts)
        return "cut off" in camera.publisher.breaches().get(credentials.keys.public, "")

    camera.film_until(is_cut_off)
    camera.film_for(viewer, 3)


def test_a_key_has_only_so_many_connections(camera):
    credentials = camera.credentials()
    sockets = [camera.socket(credentials) for _ in range(CONNECTIONS_A_KEY + 1)]
    for socket in sockets:
        socket.send(encode(Watch(7)))
    camera.film_until(lambda: "connections" in camera.publisher.breaches().get(credentials.keys.public, ""))
    camera.film_until(lambda: sum(bool(socket.poll(0)) for socket in sockets) == CONNECTIONS_A_KEY)
    assert {decode_from_camera(socket.recv()).asked_at for socket in sockets if socket.poll(0)} == {7}
