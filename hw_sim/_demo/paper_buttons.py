"""Buttons that look like a play note and like a printed ticket."""

import re

import barcode
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from _livebank.media.theme import FAINT, PANEL, RULE
from dealer_station._console.painting import TONES, box, words
from hw_sim._devices.paper import PaperTicket

NOTE_COLOURS = {1_00: "#cfd9bd", 5_00: "#d9c6dc", 20_00: "#b5dcc0", 100_00: "#b9d3e8"}

_PRINT = "#1b1d1c"
_PAPER = "#fbfaf5"


class _PaperButton(QAbstractButton):
    """It is painted at `size`, and scaled to fit."""

    def __init__(self, name: str, size: QRectF) -> None:
        super().__init__()
        self._size = size
        self.setObjectName(name)
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(int(size.width() * 0.7), int(size.height() * 0.7))

    def paintEvent(self, _: QPaintEvent) -> None:
        scale = min(self.width() / self._size.width(), self.height() / self._size.height())
        scale *= 0.97 if self.isDown() else 1
        with QPainter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-self._size.center())
            self._paint(painter, self._size)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        raise NotImplementedError


class NoteButton(_PaperButton):
    """A note of one of the values in `NOTE_COLOURS`."""

    def __init__(self, cents: int) -> None:
        self._value = f"${cents // 100}"
        super().__init__(self._value, QRectF(0, 0, 210, 96))
        self._colour = NOTE_COLOURS[cents]

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        dark = QColor(self._colour).darker(260).name()
        box(painter, whole, self._colour, radius=4)
        box(painter, whole.adjusted(6, 6, -6, -6), self._colour, dark, radius=2)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in (8, 12, 16):
            painter.drawEllipse(QPointF(30, 42), radius, radius)
            painter.drawEllipse(QPointF(180, 42), radius, radius)
        words(painter, QRectF(52, 14, 106, 54), self._value, dark, bold=True)
        words(painter, QRectF(10, 68, 190, 18), "PLAY MONEY", dark)


class TicketButton(_PaperButton):
    """The fields that a TCL printer was sent, laid out as on a casino's ticket."""

    def __init__(self) -> None:
        super().__init__("Ticket", QRectF(0, 0, 780, 330))
        self._shown: tuple[PaperTicket | None, bool] = (None, False)

    def present(self, ticket: PaperTicket | None, *, is_spent: bool) -> None:
        """Show this ticket, or an empty chute."""
        if (ticket, is_spent) != self._shown:
            self._shown = (ticket, is_spent)
            self.update()

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        ticket, is_spent = self._shown
        if not ticket:
            box(painter, whole, PANEL, RULE)
            words(painter, QRectF(0, 148, 780, 32), "Your ticket will come out here", FAINT)
            return
        validation, *venue, _, date, time, serial, in_words, figures, expiry, machine = ticket.lines
        box(painter, whole, _PAPER, radius=4)
        words(painter, QRectF(60, 10, 680, 28), "  ·  ".join(venue), _PRINT)
        words(painter, QRectF(60, 38, 680, 46), "CASH-OUT TICKET", _PRINT, bold=True)
        _paint_barcode(painter, ticket.number, QRectF(190, 90, 420, 72))
        words(painter, QRectF(60, 166, 680, 24), f"VALIDATION  {validation}", _PRINT)
        words(painter, QRectF(60, 192, 680, 22), f"{date}    {time}    {serial}", _PRINT)
        words(painter, QRectF(60, 218, 680, 22), in_words, _PRINT)
        words(painter, QRectF(60, 240, 680, 56), figures, _PRINT, bold=True)
        words(painter, QRectF(60, 298, 330, 20), f"Expires: {expiry}" if expiry[0].isdigit() else expiry, _PRINT)
        words(painter, QRectF(410, 298, 330, 20), machine, _PRINT)
        if is_spent:
            stamp = QRectF(600, 240, 160, 48)
            box(painter, stamp, _PAPER, TONES["fault"], radius=6)
            words(painter, stamp.adjusted(10, 6, -10, -6), "IN THE BOX", TONES["fault"], bold=True)
        painter.translate(14, 330)  # the number is on the leading edge too
        painter.rotate(-90)
        words(painter, QRectF(0, 0, 330, 24), validation, _PRINT)


def _paint_barcode(painter: QPainter, number: str, place: QRectF) -> None:
    [modules] = barcode.get("itf", number).build()
    width = place.width() / len(modules)
    for bar in re.finditer("1+", modules):
        left = place.left() + width * bar.start()
        painter.fillRect(QRectF(left, place.top(), width * len(bar[0]), place.height()), QColor(_PRINT))
