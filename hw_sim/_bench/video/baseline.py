"""The floor of `camera_to_pixel`: a bare encode, send, decode and paint."""

import time
from contextlib import ExitStack, suppress
from pathlib import Path

import av
import shiboken6
import zmq
from av.video.reformatter import VideoReformatter
from PySide6.QtCore import QSize, QSocketNotifier
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickImageProvider, QQuickWindow

from hw_sim._harness.processes import Child
from protocol import Credentials, KeyPair, Link

from .baseline_process import CAPTURED_AT


class _Provider(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self.image = QImage()

    def requestImage(self, name: str, size: QSize, wanted: QSize) -> QImage:
        return self.image


class BareVideo:
    """A baseline `camera` process, and a `window` that paints its pictures at a width and height."""

    def __init__(self, folder: Path, size: tuple[int, int], stack: ExitStack) -> None:
        keys = KeyPair.generate()
        address_file = folder / "bare-video"
        arguments = (f"{__package__}.baseline_process", address_file, keys.secret)
        self.camera = stack.enter_context(Child(*arguments, log=folder / "bare-video.log"))
        while not address_file.exists():
            self.camera.require_running("the baseline")
            time.sleep(0.01)
        address = address_file.read_text()
        link = stack.enter_context(Link(Credentials(address, address, keys.public, KeyPair.generate())))
        link.sockets[0].disconnect(address)
        self._subscriber = link.sockets[1]
        self._size = size
        self._codec = av.CodecContext.create("h264", "r")
        self._codec.thread_count = 1
        self._scaler = VideoReformatter()
        self._provider = _Provider()
        self.captured_at = 0.0  # of the picture that the window has been given
        engine = QQmlApplicationEngine()
        stack.callback(shiboken6.delete, engine)
        engine.addImageProvider("bare", self._provider)
        engine.load(Path(__file__).with_name("Bare.qml"))
        window = engine.rootObjects()[0]
        if not isinstance(window, QQuickWindow):
            raise TypeError("Bare.qml is not a window")
        self.window = window
        QSocketNotifier(self._subscriber.fileno(), QSocketNotifier.Type.Read, engine).activated.connect(self._read)
        self._read()

    def _read(self) -> None:
        """What comes meanwhile waits for the next call, or a busy machine would never get to paint."""
        messages = []
        while int(self._subscriber.get(zmq.EVENTS)) & zmq.POLLIN:
            messages.append(self._subscriber.recv())
        frames = []
        for message in messages:
            with suppress(av.InvalidDataError):  # until the first keyframe
                frames = self._codec.decode(av.Packet(message[CAPTURED_AT.size :]))
        if frames:
            [self.captured_at] = CAPTURED_AT.unpack_from(messages[-1])
            self._show(frames[-1])

    def _show(self, frame: av.VideoFrame) -> None:
        plane = self._scaler.reformat(frame, *self._size, "bgra", threads=1).planes[0]
        self._provider.image = QImage(bytes(plane), *self._size, plane.line_size, QImage.Format.Format_RGB32).copy()
        self.window.setProperty("frame", self.window.property("frame") + 1)
