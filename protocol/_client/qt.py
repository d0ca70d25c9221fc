"""A `Link` under Qt's event loop. Only the two programs with a window import this."""

from PySide6.QtCore import QObject, QSocketNotifier, QTimer, Signal

from protocol._keys import Credentials
from protocol.requests import Request

from .link import Link

_TICK_MS = 100


class QtLink(QObject):
    """A `Link` that emits `received`, with a list of replies and updates, whenever any arrive."""

    received = Signal(list)

    def __init__(self, credentials: Credentials, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._link = Link(credentials)
        self._drain_soon = QTimer(self, singleShot=True, interval=0)
        self._drain_soon.timeout.connect(self._drain)
        self._ticks = QTimer(self, interval=_TICK_MS)  # only a link with a standby needs them
        self._ticks.timeout.connect(self._drain)
        self._notifiers = [QSocketNotifier(s.fileno(), QSocketNotifier.Type.Read, self) for s in self._link.sockets]
        for notifier in self._notifiers:
            notifier.activated.connect(self._drain)
        self._drain_soon.start()

    def send(self, request: Request) -> None:
        """Send a request without waiting, as `Link.send` does."""
        self._link.send(request)
        self._drain_soon.start()  # a send can swallow the edge that would have announced a reply

    def _drain(self) -> None:
        messages = self._link.receive()
        if self._link.has_standby and not self._ticks.isActive():
            self._ticks.start()
        if messages:
            self.received.emit(messages)

    def close(self) -> None:
        """Stop emitting, and close the sockets."""
        self._drain_soon.stop()
        self._ticks.stop()
        for notifier in self._notifiers:
            notifier.setEnabled(False)
        self._link.close()
