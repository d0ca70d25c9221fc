"""The object that the QML sees: values and lists to draw, and a slot for each kind of touch."""

import time
from math import ceil
from pathlib import Path
from typing import Any

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from protocol import Credentials
from protocol._client.qt import QtLink, open_speaker
from protocol.replies import Reply, Update
from terminal_client._session.controls import Controls
from terminal_client._session.seat_session import SeatSession
from terminal_client._views import Item, roulette
from terminal_client._views.compose import LISTS, cards_on_felt, compose
from terminal_client._views.cues import Cues
from terminal_client._views.seating import Seating

from .keyed_model import KeyedModel, plain
from .translation import speak

_TICK_MS = 100


class Screen(QObject):
    changed = Signal()
    ticked = Signal()
    frame_wanted = Signal()
    sheet_changed = Signal()

    def __init__(self, credentials: Credentials, vouchers: Path | None = None, only_table: str = "") -> None:
        super().__init__()
        self._link = QtLink(credentials, self)
        self.seating = Seating(self._link.send, spool=vouchers, only_table=only_table)
        self.speaker, self._cues = open_speaker(), Cues()
        self._big_screen = bool(only_table)
        self._refreshed_at = 0.0
        self.behind = False  # only the cards are up to date
        self.models = {name: KeyedModel(self) for name in (*LISTS, "tabs")}
        self._values: Item = {}
        self._sheet: Item = {}
        self._countdown: Item = {"seconds": 0, "fraction": 0.0, "running": False}
        self._link.received.connect(self._receive)
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._refresh()

    @property
    def controls(self) -> Controls:
        return self.seating.front

    @property
    def session(self) -> SeatSession:
        return self.seating.front.session

    def close(self) -> None:
        self._timer.stop()
        self._link.close()
        self.speaker.close()

    def _receive(self, messages: list[Reply | Update]) -> None:
        for message in messages:
            self.seating.receive(message)
        # A new card gets a frame to itself, and what follows from it takes the next.
        cards = cards_on_felt(self.controls, self.seating.preferences, self._big_screen)
        if len(cards) > len(self.models["cards"].items):
            self.behind = True
            self.frame_wanted.emit()
            self.models["cards"].show(cards)
        elif not self.behind:
            self._refresh()

    def catch_up(self) -> None:
        if self.behind:
            self._refresh()

    def _tick(self) -> None:
        session = self.session
        before = session.in_step, len(session.unanswered)
        self.seating.tick()
        changed = self.behind or before != (session.in_step, len(session.unanswered))
        if changed or time.monotonic() - self._refreshed_at > 1.5:
            self._refresh()
        else:
            self._count_down()

    def _refresh(self) -> None:
        preferences, self._refreshed_at = self.seating.preferences, time.monotonic()
        self.behind = False
        game = self.session.game
        speak(preferences.language, self.session.currency, game.spec.engine if game else "")
        self.controls.follow()
        if (cue := self._cues.due(self.seating)) and preferences.sound:
            self.speaker.play(cue)
        values, lists = compose(self.controls, preferences, self._big_screen)
        for name, items in lists.items():
            self.models[name].show(items)
        if values != self._values:
            self._values = values
            self.changed.emit()
        if (sheet := self.seating.sheet.shown()) != self._sheet:
            self._sheet = sheet
            self.sheet_changed.emit()
        self._count_down()

    def _count_down(self) -> None:
        self.models["tabs"].show(self.seating.tabs())
        status, left = self.session.status, self.session.seconds_left
        countdown = self._countdown | {"running": False}
        if self.session.in_step and status and left is not None and status.phase != "result":
            countdown = {"seconds": ceil(left), "fraction": left * 1000 / status.window_ms, "running": True}
        if countdown != self._countdown:
            self._countdown = countdown
            self.ticked.emit()

    values = Property("QVariantMap", lambda self: plain(self._values), notify=changed)  # type: ignore[arg-type]
    sheet = Property("QVariantMap", lambda self: plain(self._sheet), notify=sheet_changed)  # type: ignore[arg-type]
    countdown = Property("QVariantMap", lambda self: self._countdown, notify=ticked)  # type: ignore[arg-type]

    @Slot(str, result=QObject)
    def model(self, name: str) -> QObject:
        return self.models[name]

    @Slot(str)
    @Slot(str, "QVariant")
    def touch(self, what: str, value: Any = None) -> None:
        controls, slip = self.controls, self.controls.slip
        match "" if self.seating.touched() else what:
            case "chip":
                controls.chip = int(value)
            case "spot":
                controls.bet(value)
            case "undo":
                slip.undo()
            case "clear":
                slip.clear()
            case "rebet":
                slip.rebet()
            case "action":
                controls.act(value)
            case "card":
                controls.pick(value)
            case "slide":
                controls.slide_amount(value)
            case "step":
                controls.step_amount(int(value))
            case "confirm":
                controls.confirm_amount()
            case "cancel":
                controls.for_less = None
            case "arrow" if game := self.session.game:
                dx, dy = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[value]
                controls.pointed_at = roulette.next_to(controls.pointed_at, dx, dy, game.wagers())
            case "pointed" if controls.pointed_at:
                controls.bet(controls.pointed_at)
            case "language":
                self.seating.preferences.language = value
            case "table":
                self.seating.front = self.seating.tables[value]
            case "sheet":
                self.seating.menu.touch(value, self.session)
            case "key":
                self.seating.menu.sheet.press(value)
        self._refresh()

    @Slot(float, float, bool)
    def point(self, x: float, y: float, lifted: bool) -> None:
        """A finger on the roulette layout. It bets where it is lifted, so it can slide to the right edge first."""
        self.seating.touched()
        game = self.session.game
        wager = roulette.wager_at(x, y, game.wagers()) if game and not self.session.seat else ""
        self.controls.pointed_at = "" if lifted else wager
        if lifted and wager:
            self.controls.bet(wager)
        self._refresh()
