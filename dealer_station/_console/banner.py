"""The one large instruction."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.media.theme import INK
from protocol.replies import Instruction

from .painting import TONES, box, words


class Banner(QWidget):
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

    def paintEvent(self, _: QPaintEvent) -> None:
        """Paint the headline, the detail under it, and any countdown."""
        width = self.width()
        height = self.height()
        said = self.instruction
        margin = width * (0.11 if self._window_ms else 0.03)
        with QPainter(self) as painter:
            box(painter, QRectF(self.rect()), TONES[said.tone], radius=18)
            top = 0.07 if said.detail else 0.2
            words(painter, QRectF(margin, height * top, width - 2 * margin, height * 0.6), said.headline, bold=True)
            words(painter, QRectF(margin, height * 0.68, width - 2 * margin, height * 0.21), said.detail)
            if self._window_ms:
                seconds = str(ceil(self._remaining_ms / 1000))
                words(painter, QRectF(width - margin + 8, height * 0.28, margin - 24, height * 0.4), seconds, bold=True)
                left = (width - 40) * self._remaining_ms / self._window_ms
                box(painter, QRectF(20, height - 14, left, 6), INK, radius=3)
