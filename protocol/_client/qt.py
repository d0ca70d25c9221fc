"""A `Link` under Qt's event loop, and a speaker. Only the two programs with a window import this."""

from PySide6.QtCore import QObject, QSocketNotifier, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from _livebank.media.speaker import Speaker
from protocol._keys import Credentials
from protocol.requests import Request

from .link import Link


class QtLink(QObject):
    received = Signal(list)

    def __init__(self, credentials: Credentials, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._link = Link(credentials)
        self._again = QTimer(self, singleShot=True, interval=0)
        self._again.timeout.connect(self._drain)
        self._notifiers = [QSocketNotifier(s.fileno(), QSocketNotifier.Type.Read, self) for s in self._link.sockets]
        for notifier in self._notifiers:
            notifier.activated.connect(self._drain)
        self._again.start()

    def send(self, request: Request) -> None:
        self._link.send(request)
        self._again.start()  # a send can swallow the edge that would have announced a reply

    def _drain(self) -> None:
        if messages := self._link.receive():
            self.received.emit(messages)

    def close(self) -> None:
        self._again.stop()
        for notifier in self._notifiers:
            notifier.setEnabled(False)
        self._link.close()


def open_speaker() -> Speaker:
    """What is not on a screen is not to be heard either."""
    return Speaker(backends=() if QGuiApplication.platformName() == "offscreen" else None)
