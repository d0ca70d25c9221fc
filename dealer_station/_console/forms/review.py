"""The last step of a form: what is about to be done, to be read before it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from _livebank.media.theme import FAINT, GOLD, INK, NIGHT, RULE
from dealer_station._console.icons import Icon, paint_icon
from dealer_station._console.painting import LEFT, RED, RIGHT, box, words
from dealer_station._console.stage import Part

_WARNING_HEIGHT = 52
_LONG_WARNING = 110
_NARROW = 600
_MOST_ROWS_IN_ONE_COLUMN = 6


@dataclass(frozen=True)
class Review:
    """A `lead` line, an optional large `figure`, and `rows` of names and values.

    A figure with a `flag` stands out, under those words. A `warning` is a reason to think again.
    """

    lead: str
    figure: str = ""
    rows: Sequence[tuple[str, str]] = ()
    flag: str = ""
    warning: str = ""


class ReviewSheet(Part):
    """Shows a `Review`."""

    def __init__(self) -> None:
        super().__init__()
        self.review = Review("")

    def present(self, review: Review) -> None:
        """Show this one."""
        if review != self.review:
            self.review = review
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        review = self.review
        box(painter, area, NIGHT, RULE, 12)
        area = area.adjusted(12, 12, -12, -12)
        if review.warning:
            height = _WARNING_HEIGHT * (2 if len(review.warning) > _LONG_WARNING else 1)
            band = QRectF(area.x(), area.bottom() - height, area.width(), height)
            box(painter, band, RED, radius=10)
            paint_icon(painter, QRectF(band.x() + 12, band.center().y() - 15, 30, 30), Icon.WARNING, INK)
            words(painter, band.adjusted(54, 2, -8, -2), review.warning, size=21, bold=True, align=LEFT, wrap=True)
            area.setBottom(band.top() - 8)
        if review.figure:
            _paint_figure(painter, QRectF(area.x(), area.y(), 440, area.height()), review)
            _paint_rows(painter, area.adjusted(464, 0, -8, 0), review.rows, centred=True)
        else:
            lead = QRectF(area.x() + 8, area.y() - 4, area.width() - 16, 40 if review.rows else area.height())
            words(painter, lead, review.lead, size=24 if review.rows else 30, bold=True, wrap=True)
            _paint_rows(painter, area.adjusted(8, 40, -8, 0), review.rows, centred=False)


def _paint_figure(painter: QPainter, area: QRectF, review: Review) -> None:
    ink = NIGHT if review.flag else INK
    box(painter, area, GOLD if review.flag else "#1b2230", RULE, 10)
    x, width, middle = area.x() + 14, area.width() - 28, area.center().y()
    words(painter, QRectF(x, middle - 96, width, 50), review.lead, ink, size=34, bold=True, wrap=True)
    words(painter, QRectF(x, middle - 44, width, 96), review.figure, ink if review.flag else GOLD, size=74, bold=True)
    words(painter, QRectF(x, middle + 58, width, 34), review.flag, ink, size=23, bold=True)


def _paint_rows(painter: QPainter, area: QRectF, rows: Sequence[tuple[str, str]], *, centred: bool) -> None:
    columns = 1 if len(rows) <= _MOST_ROWS_IN_ONE_COLUMN or area.width() < _NARROW else 2
    down = max(1, ceil(len(rows) / columns))
    height = min(58.0, area.height() / down)
    width = (area.width() + 28) / columns - 28
    top = area.center().y() - height * down / 2 if centred else area.y()
    for index, (name, value) in enumerate(rows):
        column, row = divmod(index, down)
        line = QRectF(area.x() + column * (width + 28), top + row * height, width, height)
        words(painter, line.adjusted(0, 0, -width * 0.68, 0), name, FAINT, size=19, align=LEFT, wrap=True)
        words(
            painter,
            line.adjusted(width * 0.33, 0, 0, 0),
            value,
            size=23 if columns == 1 else 21,
            bold=True,
            align=RIGHT,
            wrap=True,
        )
        if row < down - 1:
            painter.fillRect(QRectF(line.x(), line.bottom(), width, 1), QColor(RULE))
