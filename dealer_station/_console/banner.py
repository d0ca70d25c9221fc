"""The one large instruction."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from _livebank.media.theme import GOLD, INK
from protocol.replies import Instruction

from .icons import Icon, paint_icon
from .painting import TONES, box, words
from .stage import Part

_URGENT_SECONDS = 5
_FULL_TURN = 360 * 16  # Qt's angles are in sixteenths of a degree


class Banner(Part):
    """The instruction, on the colour of its tone, with a countdown while a window is open."""

    def __init__(self) -> None:
        super().__init__()
        self.instruction = Instruction("", "", "wait")
        self._remaining_ms = 0
        self._window_ms = 0

    def present(self, instruction: Instruction, remaining_ms: int = 0, window_ms: int = 0) -> None:
        """Show an instruction. With a `window_ms`, also show how much of that window remains."""
        if (instruction, remaining_ms, window_ms) != (self.instruction, self._remaining_ms, self._window_ms):
            self.instruction = instruction
            self._remaining_ms = remaining_ms
            self._window_ms = window_ms
            self.setAccessibleName(instruction.headline)
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        said = self.instruction
        colour = TONES[said.tone]
        box(painter, area, colour, QColor(colour).lighter(160).name(), 16)
        margin = 116 if self._window_ms or said.tone == "fault" else 24
        lines = area.adjusted(margin, 0, -margin, 0)
        if said.detail:
            words(painter, lines.adjusted(0, 0, 0, -36), said.headline, size=62, bold=True)
            words(painter, lines.adjusted(0, 72, 0, -4), said.detail, size=24, wrap=True)
        else:
            words(painter, lines, said.headline, size=72, bold=True)
        if said.tone == "fault":
            paint_icon(painter, QRectF(28, area.center().y() - 34, 68, 68), Icon.WARNING, INK)
        elif self._window_ms:
            self._paint_countdown(painter, QRectF(area.right() - 104, area.center().y() - 43, 86, 86))

    def _paint_countdown(self, painter: QPainter, ring: QRectF) -> None:
        seconds = ceil(self._remaining_ms / 1000)
        colour = GOLD if seconds <= _URGENT_SECONDS else INK
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.setPen(QPen(QColor(255, 255, 255, 40), 7))
        painter.drawEllipse(ring)
        painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, _FULL_TURN // 4, _FULL_TURN * min(self._remaining_ms, self._window_ms) // self._window_ms)
        words(painter, ring.adjusted(12, 12, -12, -12), str(seconds), colour, size=42, bold=True)
