"""The console's window."""

import re
import signal
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from _livebank.wording import Voice
from protocol import Credentials, requests
from protocol._client import UnreadableReply
from protocol._client.qt import open_speaker
from protocol.replies import ConsoleView, Fault, Instruction, NextGame, RemedyOption, Reply, SeatRow, Takings
from shoe_reader._drivers import NOT_UNDERSTOOD
from table_games import SettingsError

from . import round_forms
from .announcements import words_to_announce
from .banner import Banner
from .buttons import Command, Dialog, make_buttons, update_buttons
from .desk import Desk
from .feed import UNREADABLE_ANSWER, Feed
from .felt_view import FeltView
from .forms import button, plain_label
from .painting import STYLE
from .seat_grid import SeatGrid
from .viewers import ChartViewer

_GEOMETRY = re.compile(r"(?P<width>[1-9]\d{2,3})x(?P<height>[1-9]\d{2,3})(?:\+(?P<x>-?\d{1,5})\+(?P<y>-?\d{1,5}))?")
_NOTICE_MS = 30_000
_ALARM_MS = 2000
_MAY_NEED_A_VOID = ("impossible_card", "check_felt", "faces_missing", "result_missing", "shoe_differs", "late_bets")
_NO_STATION = "Do not draw. Bets stand, and the round goes on when the station is back."
_NEEDS_UPDATING = Instruction(
    "STOP: this console needs updating", "It cannot follow this table. Do not draw, and call a supervisor.", "fault"
)


class Console(QWidget):
    """The window for one table: the instruction, the felt, the seats and the buttons.

    It keeps no state of the game, and shows whatever its `feed` last heard. An empty `table` is the station's first.
    """

    def __init__(self, credentials: Credentials, table: str = "") -> None:
        super().__init__()
        self.feed = Feed(credentials, table, self)
        self.banner = Banner()
        self.felt = FeltView()
        self.seats = SeatGrid()
        self.heading = plain_label()
        self.health = plain_label()
        self.notice = plain_label(name="problem")
        self.risk = plain_label()
        self.announce = plain_label(name="announce")
        self._voice = Voice()
        self._fault: Fault | None = None
        self._remedies = QHBoxLayout()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.clear)
        self.alarm = QTimer(self, interval=_ALARM_MS)
        self.speaker = open_speaker()
        self.alarm.timeout.connect(lambda: self.speaker.play("fault"))
        self.seats.touched.connect(self._answer_call)
        self._sounded_draw: int | None = None  # the count of draws at the last call to draw; None if not drawing
        self._table_file_news = ""
        self._buttons = make_buttons(self, self._command, self._open)
        self._lay_out()
        self.feed.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        self.setWindowTitle("Livebank console")
        self.setStyleSheet(STYLE)
        self.resize(1280, 720)
        top = QHBoxLayout()
        middle = QHBoxLayout()
        footer = QHBoxLayout()
        bottom = QHBoxLayout()
        for label in (self.heading, self.health, self.notice, self.announce):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.health.setAlignment(Qt.AlignmentFlag.AlignRight)
        top.addWidget(self.heading, 3)
        top.addWidget(self.health, 2)
        footer.addWidget(self.notice, 1)
        footer.addWidget(self.risk)
        middle.addWidget(self.felt, 3)
        middle.addWidget(self.seats, 2)
        for widget in self._buttons.values():
            bottom.addWidget(widget)
        page = QVBoxLayout(self)
        page.addLayout(top)
        page.addWidget(self.banner, 3)
        page.addWidget(self.announce)
        page.addLayout(self._remedies)
        page.addLayout(middle, 6)
        page.addLayout(footer)
        page.addLayout(bottom)

    def _refresh(self) -> None:
        view = self.feed.view
        self.felt.present(view)
        self._show_fault(view.fault if view else None)
        update_buttons(self._buttons, view)
        if view:
            self._voice = Voice(currency=view.currency)
            self._tell_table_file_news(view.next_game)
            self.announce.setText(words_to_announce(view, self.felt.onlooker))
            self.banner.present(view.instruction, view.remaining_ms, view.status.window_ms)
            self.seats.present(view.seats, self._voice)
            self.heading.setText(_heading(view))
            self.health.setText(_health(view))
            self.risk.setText(_risk(view, self._voice))
        else:
            no_station = Instruction("STOP: no station", self.feed.halted or _NO_STATION, "fault")
            self.banner.present(_NEEDS_UPDATING if self.feed.needs_updating else no_station)
            self.health.clear()
            self.announce.clear()
        self._sound(view)

    def _tell_table_file_news(self, game: NextGame) -> None:
        news = "Working out the house edge of the new table file…" if game.checking else game.warning
        if news != self._table_file_news:
            self._table_file_news = news
            self._tell(news)

    def _sound(self, view: ConsoleView | None) -> None:
        """Play one sound for each card to draw, another when drawing stops, and an alarm while a fault lasts."""
        tone = self.banner.instruction.tone
        drawing = view and tone != "fault" and not view.status.paused and view.status.phase in ("burn", "dealing")
        draw = view.status.draws if view and drawing else None
        if tone == "fault":
            has_seen_the_table = bool(self.heading.text())  # a console that is still connecting stays quiet
            if has_seen_the_table and not self.alarm.isActive():
                self.speaker.play("fault")
                self.alarm.start()
        else:
            self.alarm.stop()
            if draw != self._sounded_draw:
                self.speaker.play("stop" if draw is None else "draw")
        self._sounded_draw = draw

    def _answer_call(self, row: SeatRow) -> None:
        if row.calling:
            self._command(lambda _: requests.Attended(row.seat))

    def _show_fault(self, fault: Fault | None) -> None:
        if fault == self._fault:
            return
        self._fault = fault
        self.seats.setVisible(not fault)
        while item := self._remedies.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        if fault:
            for option in fault.remedies:
                title = f"{option.title} (supervisor)" if option.supervisor else option.title
                self._remedies.addWidget(button(title, partial(self._remedy, fault, option), "remedy"))
            if fault.kind == "shoe_differs" or not fault.remedies:
                correct = partial(self._open, round_forms.correct)
                self._remedies.addWidget(button("Correct a card (supervisor)", correct, "remedy"))
            if fault.kind in _MAY_NEED_A_VOID:
                self._remedies.addWidget(button("Void (supervisor)", partial(self._open, round_forms.void), "remedy"))

    def _remedy(self, fault: Fault, option: RemedyOption) -> None:
        if option.action == "enter":
            self._open(partial(round_forms.enter_card, fault, option))
        elif option.supervisor:
            self._open(partial(round_forms.approve, fault, option))
        else:
            self._command(lambda _: requests.Remedy(fault.id, option.action))

    def _command(self, make: Command) -> None:
        if self.feed.view and not self.feed.busy:
            self.feed.command(make(self.feed.view), self._answered)

    def _answered(self, reply: Reply) -> None:
        if reply.refusal:
            self._tell(reply.refusal.message)
        elif isinstance(reply, UnreadableReply):
            self._tell(UNREADABLE_ANSWER)
        elif isinstance(reply.answer, Takings):
            ChartViewer(self, reply.answer, self._voice).show()

    def _open(self, dialog: Dialog) -> None:
        if view := self.feed.view:
            # Not modal, and low on the seats' side, so that the dealer keeps the instruction and their buttons.
            form = dialog(Desk(self, self.feed, view, self._voice, self.seats.chosen, self._tell))
            form.adjustSize()
            form.move(self.geometry().bottomRight() - form.rect().bottomRight())
            form.show()

    def _tell(self, message: str) -> None:
        self.notice.setText(message)
        self._notice_timer.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Silence the console, and close its connection."""
        self.alarm.stop()
        self.feed.close()
        self.speaker.close()
        super().closeEvent(event)


def _heading(view: ConsoleView) -> str:
    return "  ·  ".join(filter(None, (view.name, view.spec.title, f"Round {view.status.round}", view.status.dealer)))


def _health(view: ConsoleView) -> str:
    last_hand = ", last hand" if view.status.last_hand else ""
    shoe = f"{view.shoe_left} cards{last_hand}  ·  " if view.cut_card_shoe else ""
    state = "● connected" if view.reader.up else "✕ NOT CONNECTED"
    if view.reader.detail == NOT_UNDERSTOOD.detail:
        state = "✕ NOT UNDERSTOOD"
    return f"{shoe}Reader ({view.reader.protocol}): {state}"


def _risk(view: ConsoleView, voice: Voice) -> str:
    meter = "" if view.status.meter_cents is None else f"Meter {voice.money(view.status.meter_cents)}  ·  "
    cap = "" if view.max_payout_cents is None else f", cap {voice.money(view.max_payout_cents)}"
    return f"{meter}Worst case {voice.money(view.worst_case_cents)}{cap}"


def run(credentials: Credentials, table: str, *, windowed: bool = False, geometry: str = "") -> int:
    """Show a console until it is closed, and return the exit status.

    It fills the screen unless it is `windowed` or has a `geometry`, which is WxH or WxH+X+Y. Raises `SettingsError`
    for any other.
    """
    place = _GEOMETRY.fullmatch(geometry)
    if geometry and not place:
        raise SettingsError(f"--geometry is {geometry!r}; write it as WxH or WxH+X+Y, such as 1280x720+0+0")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["dealer-station"])
    console = Console(credentials, table)
    if place:
        console.resize(int(place["width"]), int(place["height"]))
        if place["x"]:
            console.move(int(place["x"]), int(place["y"]))
    if windowed or place:
        console.show()
    else:
        console.showFullScreen()
    return app.exec()
