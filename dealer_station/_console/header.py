"""The top of the console: a line about the table and its reader, and the table's sign."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from _livebank.media.theme import FAINT, GOLD, INK, PANEL
from _livebank.wording import Voice
from protocol.replies import CageView, ConsoleView
from shoe_reader._drivers import NOT_UNDERSTOOD
from table_games._engine import Limit

from .icons import Icon, paint_icon
from .painting import BRASS, LEFT, RED, RIGHT, box, words
from .stage import Part


def reader_trouble(view: ConsoleView) -> str:
    """What is wrong with the card reader, or nothing."""
    if view.reader.detail == NOT_UNDERSTOOD.detail:
        return "CARD READER NOT UNDERSTOOD: call a supervisor"
    return "" if view.reader.up else "CARD READER NOT CONNECTED: check its cable"


def cautions(view: ConsoleView | CageView) -> list[str]:
    """What a supervisor should know of, though play goes on."""
    found = []
    if view.stations and view.stations.handing_over:
        found.append("The standby takes over once every table is between rounds.")
    elif view.stations and view.stations.warning:
        found.append(f"{view.stations.warning}. Call a supervisor.")
    if isinstance(view, CageView):
        return found
    if view.camera and view.camera.trouble:
        found.append(f"The camera has no picture: {view.camera.trouble}.")
    elif view.camera and view.camera.recording_trouble:
        found.append(f"The camera is not recording: {view.camera.recording_trouble}.")
    return found


def limit_text(limit: Limit, voice: Voice) -> str:
    """A wager's limits: `$5 to $500`."""
    return " to ".join(voice.money(cents, short=True) for cents in (limit.min_cents, limit.max_cents))


class Header(Part):
    """Names the table, the round, the dealer and any leading station. It turns red while the reader is lost."""

    def __init__(self, heading: str = "") -> None:
        super().__init__()
        self.heading = heading
        self.health = ""
        self.trouble = ""

    def present(self, view: ConsoleView | CageView | None, voice: Voice) -> None:
        """Show `view`. With none, the table keeps its name, and nothing is said of the reader."""
        if isinstance(view, ConsoleView):
            shown = (_heading(view, voice), _health(view), reader_trouble(view))
        else:
            shown = (self.heading, _leader(view) if view else "", "")
        if shown != (self.heading, self.health, self.trouble):
            self.heading, self.health, self.trouble = shown
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, QColor(RED if self.trouble else PANEL))
        painter.fillRect(QRectF(0, area.bottom() - 1, area.width(), 1), QColor(BRASS))
        words(painter, QRectF(16, 0, 700, area.height()), self.heading, size=17, align=LEFT)
        right = QRectF(730, 0, 506, area.height())
        if self.trouble:
            words(painter, right, self.trouble, size=20, bold=True, align=RIGHT)
            paint_icon(painter, QRectF(1244, 5, 24, 24), Icon.WARNING, INK)
        elif self.health:
            words(painter, right.adjusted(0, 0, 8, 0), self.health, FAINT, size=17, align=RIGHT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#3fd68a"))
            painter.drawEllipse(QPointF(1258, area.center().y()), 6, 6)


def _heading(view: ConsoleView, voice: Voice) -> str:
    dealer = f"Dealer {view.status.dealer}" if view.status.dealer else "No dealer"
    parts = [view.name, f"Round {view.status.round}", dealer]
    if view.status.video:  # which has the sign's place
        parts.append(f"{view.spec.title}, {limit_text(next(iter(view.spec.limits.values())), voice)}")
    return "   ·   ".join(parts)


def _leader(view: ConsoleView | CageView) -> str:
    return f"Station {view.stations.leader} leads" if view.stations else ""


def _health(view: ConsoleView) -> str:
    last_hand = ", last hand" if view.status.last_hand else ""
    shoe = f"{view.shoe_left} cards{last_hand}   ·   " if view.cut_card_shoe else ""
    leader = f"{_leader(view)}   ·   " if view.stations else ""
    return f"{leader}{shoe}Reader ({view.reader.protocol}) connected"


@dataclass(frozen=True)
class _Signboard:
    game: str = "Livebank"
    limits: str = ""
    meter: str = ""


class TableSign(Part):
    """The game, its limits and any jackpot."""

    def __init__(self) -> None:
        super().__init__()
        self.board = _Signboard()

    def present(self, view: ConsoleView, voice: Voice) -> None:
        """Show the table of `view`."""
        meter = "" if view.status.meter_cents is None else f"Jackpot {voice.money(view.status.meter_cents)}"
        board = _Signboard(view.spec.title, limit_text(next(iter(view.spec.limits.values())), voice), meter)
        if board != self.board:
            self.board = board
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        box(painter, area, "#17140e", BRASS, 16)
        inner = area.adjusted(12, 0, -12, 0)
        if not self.board.limits:
            words(painter, inner, self.board.game.upper(), GOLD, size=22, bold=True)
            return
        top = 5 if self.board.meter else 12
        words(painter, QRectF(12, top, inner.width(), 42), self.board.game.upper(), GOLD, size=15, bold=True, wrap=True)
        painter.fillRect(QRectF(area.center().x() - 40, top + 45, 80, 1), QColor(BRASS))
        words(painter, QRectF(12, top + 49, inner.width(), 34), self.board.limits, size=26, bold=True)
        words(painter, QRectF(12, 87, inner.width(), 20), self.board.meter, GOLD, size=15)
