"""A table's console."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QCloseEvent

from _livebank.media.theme import GOLD
from protocol import Credentials, requests
from protocol.replies import ConsoleView, Instruction, Reply, Summary
from table_games import Seat
from table_games._games import build_game

from .announcements import words_to_announce
from .bar import Bar
from .fault_panel import FaultPanel
from .feed import Feed
from .felt_view import FeltView, as_hands
from .header import Header, TableSign, reader_trouble
from .hold import Hold
from .icons import Icon
from .key import DUE, Key
from .live_video import LiveVideo
from .panels import AREA
from .stage import BANNER, BAR, SAY, VIDEO, Label, put
from .strip import News
from .tasks import table
from .window import ConsoleWindow

_FELT = QRectF(0, 0, 740, AREA.height())
_SEATS = AREA.adjusted(_FELT.width() + 10, 0, 0, 0)
_SIGN_IN = QRectF(90, 138, 270, 130)
_OPEN_TABLE = _SIGN_IN.translated(290, 0)
_HELD = Instruction("HELD by a supervisor", "Do not draw. Play goes on when the form is closed.", "act")


class Console(ConsoleWindow):
    """The instruction, the felt, the seats and the keys of one table. An empty `table_id` is the station's first."""

    def __init__(self, credentials: Credentials, table_id: str = "") -> None:
        super().__init__(partial(Feed, credentials, table_id), Header())
        put(self.banner, self.stage, BANNER)
        put(self.seats, self.work, _SEATS)
        self.sign = put(TableSign(), self.stage, VIDEO)
        self.video = put(LiveVideo(credentials), self.stage, VIDEO)
        self.video.hide()
        self.announce = put(Label(size=25, colour=GOLD), self.stage, SAY)
        self.felt = put(FeltView(), self.work, _FELT)
        self._bar = put(Bar(self.starting), self.stage, BAR)
        large = replace(DUE, size=30)
        self._sign_in = put(Key("Sign in", self.starting(table.sign_in), large, icon=Icon.PERSON), self.felt, _SIGN_IN)
        opening = Key("Open table", lambda: self.desk.send(requests.Open()), large, icon=Icon.TABLE)
        self._open_table = put(opening, self.felt, _OPEN_TABLE)
        self._hold = Hold(self.feed, self.notice.tell)
        self._onlooker: Seat[Any] | None = None  # a seat with no bets that has followed the round
        self._followed: object = None  # the game and the events that it has followed
        self._was_open = False
        self._table_file_news = ""
        self.panels.changed.connect(self._hold_if_wanted)
        self.refresh()

    def _hold_if_wanted(self) -> None:
        self._hold.want(any(panel.holds_play for panel in self.panels.open_panels))

    def refresh(self) -> None:
        view = self.feed.view
        if view and view.fault and not any(isinstance(panel, FaultPanel) for panel in self.panels.open_panels):
            self.panels.add(FaultPanel(self.desk))
        super().refresh()
        self._hold.follow()
        self._bar.present(view, is_held=self._hold.wanted)
        self._show_felt(view)
        if not view:
            self.banner.present(self.why_stopped("Do not draw."))
            self.announce.present("")
            return
        is_held = self._hold.wanted and view.status.paused and not view.fault
        self.banner.present(_HELD if is_held else view.instruction, view.remaining_ms, view.status.window_ms)
        self.announce.present(words_to_announce(view, self._onlooker))
        self.sign.present(view, self.feed.voice)
        self.video.watch(view.status.video)
        self._tell_table_file_news(view)
        self._summarise_at_closing(view)

    def _show_felt(self, view: ConsoleView | None) -> None:
        followed = view and (view.spec, view.events)
        if followed != self._followed:
            self._followed = followed
            self._onlooker = build_game(view.spec).replay({}, view.events) if view else None
        is_closed = view is not None and view.status.phase == "closed"
        when_empty = "Waiting for the station" if not view else "" if is_closed else "No cards on the felt"
        self.felt.present(as_hands(self._onlooker.hands()) if self._onlooker else [], when_empty)
        self.felt.warn(reader_trouble(view) if view else "")
        has_dealer = bool(view and view.status.dealer)
        for key, is_next in ((self._sign_in, not has_dealer), (self._open_table, has_dealer)):
            key.setVisible(is_closed)
            key.setEnabled(is_closed and is_next)

    def _tell_table_file_news(self, view: ConsoleView) -> None:
        game = view.next_game
        news = "Working out the house edge of the new table file…" if game.checking else game.warning
        if news != self._table_file_news:
            self._table_file_news = news
            self.notice.tell(news, News.NOTE)

    def _summarise_at_closing(self, view: ConsoleView) -> None:
        is_open = view.status.phase != "closed"
        if self._was_open and not is_open and view.allowed is not None:  # an earlier station has no summary
            self.feed.command(requests.Summarise(), self._show_summary)
        self._was_open = is_open

    def _show_summary(self, reply: Reply) -> None:
        if isinstance(reply.answer, Summary):
            self.panels.add(table.summary_sheet(self.desk, reply.answer))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.video.live.close()
        super().closeEvent(event)
