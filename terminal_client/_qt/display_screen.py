"""The object that the big screen's QML sees. It has a view to draw, and no slots."""

import time

from PySide6.QtCore import Property, QObject, QTimer, Signal

from protocol import Credentials
from protocol._client.qt import QtLink
from protocol.replies import Reply, Update
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.header import countdown_view
from terminal_client._views.room.room import RoomView, room_view
from terminal_client._views.room.watch import Watch

from .translation import voice_for
from .view_models import model_type, register

_COUNTDOWN_TICK_MS = 100
_IDLE_TICK_MS = 500
_PAGE_SECONDS = 8


class DisplayScreen(QObject):
    """Follows one table of a station."""

    shown = Signal(object, object)  # the session, and the screen's voice

    def __init__(self, credentials: Credentials, language: str, table: str) -> None:
        super().__init__()
        self.language = language
        self._link = QtLink(credentials, self)
        self._watch = Watch(self._link.send, table)
        self._started_at = time.monotonic()
        self._model = model_type(RoomView)(self)
        self._link.received.connect(self._receive)
        self._timer = QTimer(self, interval=_IDLE_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self.refresh()

    view = Property(model_type(RoomView), lambda self: self._model, constant=True)

    @property
    def session(self) -> SeatSession:
        """The session, which has no seat."""
        return self._watch.session

    def close(self) -> None:
        """Stop the timer, and close the sockets."""
        self._timer.stop()
        self._link.close()

    def refresh(self) -> None:
        """Work the whole screen out again."""
        self._refreshed_for = self._situation()
        self._show(room_view(self._watch, self._page()))

    def _page(self) -> int:
        return int((time.monotonic() - self._started_at) // _PAGE_SECONDS)

    def _situation(self) -> object:
        """A value that changes with all that the screen shows but the countdown, so that a heartbeat is cheap."""
        session = self.session
        return session.in_step, session.trouble, session.position, session.status, session.game, self._page()

    def _show(self, view: RoomView) -> None:
        self._view = view
        game = self.session.game
        voice = voice_for(self.language, self.session.currency, game.spec.engine if game else "")
        self._model.show(view, voice)
        self.shown.emit(self.session, voice)
        interval_ms = _COUNTDOWN_TICK_MS if view.countdown.running else _IDLE_TICK_MS
        if interval_ms != self._timer.interval():
            self._timer.setInterval(interval_ms)

    def _receive(self, messages: list[Reply | Update]) -> None:
        for message in messages:
            self._watch.receive(message)
        self._follow()

    def _tick(self) -> None:
        self.session.tick()
        self._follow()

    def _follow(self) -> None:
        if self._situation() != self._refreshed_for:
            self.refresh()
        else:
            self._show(self._view._replace(countdown=countdown_view(self.session, for_a_room=True)))


register(DisplayScreen)
