"""The table's handle and win for each half hour."""

from itertools import count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from _livebank.media.theme import FAINT, GOLD, RULE
from _livebank.wording import Voice
from dealer_station._console.painting import LEFT, RIGHT, words
from dealer_station._console.panels import Panel
from protocol.replies import Takings

_PLOT = QRectF(112, 78, 1126, 226)
_HANDLE = "#4a72b8"
_MOST_STEPS = 5


def axis_marks(least_cents: int, most_cents: int) -> range:
    """Round amounts, evenly spaced, that take in both of these and zero."""
    steps = (digit * 10**power for power in count(2) for digit in (1, 2, 5))
    bottom = min(0, least_cents)
    top = max(1, most_cents)
    step = next(step for step in steps if step * _MOST_STEPS >= top - bottom)
    return range(bottom // step * step, top + step, step)


class ChartViewer(Panel):
    """A bar for each period's handle, and one beside it for its win, which hangs down where the house lost."""

    def __init__(self, takings: Takings, voice: Voice) -> None:
        super().__init__("The last ten hours")
        self._periods = takings.periods
        self._voice = voice
        _, handles, wins = zip(*takings.periods, strict=True)
        self.marks = axis_marks(min(wins), max(*handles, *wins))
        self.legend = {_HANDLE: f"Handle {voice.money(sum(handles))}", GOLD: f"House win {voice.money(sum(wins))}"}
        self.add_close_key()

    def _y(self, cents: int) -> float:
        return _PLOT.bottom() - _PLOT.height() * (cents - self.marks[0]) / (self.marks[-1] - self.marks[0])

    def paint(self, painter: QPainter, area: QRectF) -> None:
        super().paint(painter, area)
        for cents in self.marks:
            y = self._y(cents)
            painter.fillRect(QRectF(_PLOT.x(), y, _PLOT.width(), 1), QColor(RULE if cents else FAINT))
            label = self._voice.money(cents, short=True)
            words(painter, QRectF(8, y - 11, _PLOT.x() - 16, 22), label, FAINT, size=16, align=RIGHT)
        pitch = _PLOT.width() / len(self._periods)
        for index, (time, handle, win) in enumerate(self._periods):
            left = _PLOT.x() + index * pitch
            words(painter, QRectF(left, _PLOT.bottom() + 6, pitch - 2, 20), time, FAINT, size=15)
            for offset, cents, colour in ((0.1, handle, _HANDLE), (0.5, win, GOLD)):
                bar = QRectF(left + offset * pitch, self._y(0), 0.38 * pitch, self._y(cents) - self._y(0))
                painter.fillRect(bar.normalized(), QColor(colour))
        for index, (colour, text) in enumerate(self.legend.items()):
            left = _PLOT.x() + index * 380
            painter.fillRect(QRectF(left, 358, 20, 20), QColor(colour))
            words(painter, QRectF(left + 30, 348, 330, 40), text, size=23, bold=True, align=LEFT)
