"""The console's line to the station: the latest view of the table, and commands with their answers."""

import time
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from protocol import Credentials
from protocol._client import Courier
from protocol._client.qt import QtLink
from protocol.replies import ConsoleView, Reply, Update
from protocol.requests import Approval, Body, Look

_LOOK_MS = 200
_SILENCE_SECONDS = 2.5


class Feed(QObject):
    changed = Signal()

    def __init__(self, credentials: Credentials, table: str, parent: QObject) -> None:
        super().__init__(parent)
        self.view: ConsoleView | None = None  # none while the station is silent
        self.halted = ""
        self._link = QtLink(credentials, self)
        self._courier = Courier(self._link.send, time.monotonic, table)
        self._callbacks: deque[Callable[[Reply], None]] = deque()
        self._heard_at = 0.0
        self._link.received.connect(self._receive)
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def command(self, body: Body, then: Callable[[Reply], None], approval: Approval | None = None) -> None:
        self._callbacks.append(then)
        self._courier.post(body, approval)

    @property
    def busy(self) -> bool:
        return bool(self._callbacks)

    def _look(self) -> None:
        self._courier.send_once(Look())

    def _tick(self) -> None:
        self._courier.tick()
        if self.view:
            self._look()
            if time.monotonic() - self._heard_at > _SILENCE_SECONDS:
                self.view = None
                self.changed.emit()

    def _receive(self, messages: list[Reply | Update]) -> None:
        look = False
        for message in messages:
            if isinstance(message, Update):
                look = not message.halted
                if message.halted:
                    self.view, self.halted = None, message.halted
            elif isinstance(message.answer, ConsoleView):
                self.view, self.halted, self._heard_at = message.answer, "", time.monotonic()
            elif self._courier.answered_by(message):
                self._callbacks.popleft()(message)
                look = True
            elif message.refusal and not self.view:
                self.halted = message.refusal.message
        if look:
            self._look()
        self.changed.emit()

    def close(self) -> None:
        self._timer.stop()
        self._link.close()
