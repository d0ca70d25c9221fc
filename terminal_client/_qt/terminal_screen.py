"""The object that a terminal's QML sees: the view to draw, and a slot for each kind of touch."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVarTuple

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from _livebank.media.qt_speaker import open_speaker
from _livebank.wording import Voice
from protocol import Credentials
from protocol._client.qt import QtLink
from protocol.replies import Reply, Update
from terminal_client._devices.cash_devices import Fittings
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.cues import Cues
from terminal_client._views.devices import devices_view
from terminal_client._views.dock import Aid, use_aid
from terminal_client._views.screen import ScreenView, screen_view, with_time_passed
from terminal_client._views.seating import Seating
from terminal_client._views.table import spread_cards

from .translation import voice_for
from .view_models import model_type, register

_TICK_MS = 100
_REFRESH_SECONDS = 1.5  # for what changes with no message or touch, such as the clock and the attract screen

Arguments = TypeVarTuple("Arguments")


class TerminalScreen(QObject):
    """Connects one seat to its station."""

    frame_wanted = Signal()
    shown = Signal(object, object)  # the session that is on the screen, and the screen's voice

    def __init__(
        self, credentials: Credentials, language: str, vouchers: Path | None, fittings: Fittings | None = None
    ) -> None:
        super().__init__()
        self._link = QtLink(credentials, self)
        self.seating = Seating(self._link.send, spool=vouchers, language=language, fittings=fittings)
        self.speaker = open_speaker()
        self.behind = False  # only the cards are up to date
        self._cues = Cues()
        self._model = model_type(ScreenView)(self)
        self._link.received.connect(self._receive)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self.refresh()

    view = Property(model_type(ScreenView), lambda self: self._model, constant=True)

    @property
    def controls(self) -> Controls:
        """The controls of the table that is on the screen."""
        return self.seating.front

    @property
    def session(self) -> SeatSession:
        """The session of the table that is on the screen."""
        return self.seating.front.session

    def close(self) -> None:
        """Stop the timer, and close the devices, the sockets and the speaker."""
        self._timer.stop()
        self.seating.devices.close()
        self._link.close()
        self.speaker.close()

    def refresh(self) -> None:
        """Work the whole screen out again, and play any sound that is due."""
        self._refreshed_at = time.monotonic()
        self.behind = False
        self.seating.follow_menu()
        self.controls.follow_session()
        if (cue := self._cues.due(self.seating)) and self.seating.preferences.sound:
            self.speaker.play(cue)
        self._show(screen_view(self.seating))

    def catch_up(self) -> None:
        """Call after each frame: it shows whatever a new card was drawn ahead of."""
        if self.behind:
            self.refresh()

    def _show(self, view: ScreenView) -> None:
        self._view = view
        voice = self._voice()
        self._model.show(view, voice)
        self.shown.emit(self.session, voice)

    def _voice(self) -> Voice:
        game = self.session.game
        return voice_for(self.seating.preferences.language, self.session.currency, game.spec.engine if game else "")

    def _receive(self, messages: list[Reply | Update]) -> None:
        for message in messages:
            self.seating.receive(message)
        # A new card is drawn at once, in a frame of its own. The rest of the screen follows in the next frame.
        cards = spread_cards(self.controls, self.seating.preferences).cards
        table = self._view.table
        if len(cards) > len(table.felt.cards):
            self.behind = True
            self.frame_wanted.emit()
            self._show(self._view._replace(table=table._replace(felt=table.felt._replace(cards=cards))))
        elif not self.behind:
            self.refresh()

    def _tick(self) -> None:
        session = self.session
        before = (session.in_step, len(session.unanswered))
        self.seating.tick()
        changed = self.behind or before != (session.in_step, len(session.unanswered)) or session is not self.session
        changed = changed or devices_view(self.seating.devices) != self._view.devices
        if changed or time.monotonic() - self._refreshed_at > _REFRESH_SECONDS:
            self.refresh()
        else:
            self._show(with_time_passed(self._view, self.seating))

    def _touch(self, action: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Act on a touch and show the outcome. A touch on the attract screen only puts it away."""
        if not self.seating.wake():
            action(*arguments)
        self.refresh()

    # The slots. Each is described by the method that it calls.

    @Slot(int)
    def choose_chip(self, cents: int) -> None:
        self._touch(self.controls.choose_chip, cents)

    @Slot(str)
    def bet(self, wager: str) -> None:
        self._touch(self.controls.bet, wager)

    @Slot(str)
    def use_aid(self, aid: str) -> None:
        self._touch(use_aid, self.seating, Aid(aid))

    @Slot(float, float, bool)
    def point(self, x: float, y: float, lifted: bool) -> None:
        self._touch(self.controls.point, x, y, lifted)

    @Slot(int)
    def choose_neighbours(self, count: int) -> None:
        self._touch(self.controls.calls.choose_neighbours, count)

    @Slot(int, int)
    def move_pointer(self, right: int, down: int) -> None:
        self._touch(self.controls.move_pointer, right, down)

    @Slot()
    def bet_at_pointer(self) -> None:
        self._touch(self.controls.bet_at_pointer)

    @Slot(str)
    def act(self, key: str) -> None:
        self._touch(self.controls.act, key)

    @Slot(str)
    def pick_card(self, card: str) -> None:
        self._touch(self.controls.pick_card, card)

    @Slot(float)
    def slide_amount(self, fraction: float) -> None:
        self._touch(self.controls.slide_amount, fraction)

    @Slot(int)
    def step_amount(self, steps: int) -> None:
        self._touch(self.controls.step_amount, steps)

    @Slot()
    def confirm_amount(self) -> None:
        self._touch(self.controls.confirm_amount)

    @Slot()
    def insist(self) -> None:
        self._touch(self.controls.insist)

    @Slot()
    def go_back(self) -> None:
        self._touch(self.controls.go_back)

    @Slot(str)
    def choose_table(self, table: str) -> None:
        self._touch(self.seating.bring_to_front, table)

    @Slot(str)
    def open_menu(self, key: str) -> None:
        self._touch(self.seating.menu.open, self.controls, key)

    @Slot()
    def uncover(self) -> None:
        self._touch(self.controls.uncover)

    @Slot()
    def wake(self) -> None:
        self.seating.wake()
        self.refresh()

    @Slot()
    def close_menu(self) -> None:
        self._touch(self.seating.menu.close)

    @Slot(str)
    def press_button(self, key: str) -> None:
        self._touch(self.seating.menu.press, key, self.controls)

    @Slot(str)
    def type_key(self, key: str) -> None:
        self._touch(self.seating.menu.type_key, key)


register(TerminalScreen)
