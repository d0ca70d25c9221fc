"""The console is laid out once, on a stage of 1280 by 720, which is scaled to fill its window.

Every widget is given its place by `put`, in the stage's units, and paints in those units.
"""

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.media.theme import INK

from .painting import CENTRE, words

W = TypeVar("W", bound=QWidget)

STAGE = QRectF(0, 0, 1280, 720)
HEADER = QRectF(0, 0, 1280, 36)
BANNER = QRectF(12, 42, 1046, 113)
VIDEO = QRectF(1068, 42, 200, 112.5)
SAY = QRectF(12, 156, 1256, 34)
WORK = QRectF(12, 191, 1256, 406)  # the felt and the seats, or else a panel
STRIP = QRectF(12, 603, 1256, 48)
BAR = QRectF(12, 657, 1256, 58)


def put(child: W, parent: QWidget, place: QRectF) -> W:
    """Show `child` at a place in `parent`, and return it."""
    if child.parentWidget() is not parent:
        child.setParent(parent)
    child.setProperty("place", place)
    rescale(child, scale_of(parent))
    child.show()
    return child


def rescale(widget: QWidget, scale: float) -> None:
    """Size a widget that has been `put`, and all that it holds, at `scale` pixels to the unit."""
    place: QRectF = widget.property("place")
    widget.setProperty("scale", scale)
    widget.setGeometry(QRect(*(round(side * scale) for side in (place.x(), place.y(), place.width(), place.height()))))
    for child in widget.children():
        if isinstance(child, QWidget) and child.property("place"):
            rescale(child, scale)


def scale_of(widget: QWidget) -> float:
    """Pixels to the unit. It is 1 for a widget that is on no stage."""
    return float(widget.property("scale") or 1)


def area_of(widget: QWidget) -> QRectF:
    """The widget's own rectangle, in units."""
    scale = scale_of(widget)
    return QRectF(0, 0, widget.width() / scale, widget.height() / scale)


def cells(area: QRectF, columns: int, rows: int, gap: float = 6) -> Iterator[QRectF]:
    """The cells of a grid that fills `area`, row by row."""
    across = (area.width() + gap) / columns
    down = (area.height() + gap) / rows
    for row in range(rows):
        for column in range(columns):
            yield QRectF(area.x() + column * across, area.y() + row * down, across - gap, down - gap)


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and delete it once the event in hand has been dealt with."""
    widget.hide()
    widget.deleteLater()


class Part(QWidget):
    """A piece of the screen. A subclass paints in `paint`."""

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(scale_of(self), scale_of(self))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, area_of(self))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint in the stage's units. A plain `Part` only holds others."""


class Label(Part):
    """Text that wraps, and shrinks if it must."""

    def __init__(
        self, text: str = "", size: int = 18, colour: str = INK, *, bold: bool = False, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        super().__init__()
        self._text = text
        self._size = size
        self._colour = colour
        self._bold = bold
        self._align = align

    def text(self) -> str:
        """What it says."""
        return self._text

    def present(self, text: str) -> None:
        """Say something else."""
        if text != self._text:
            self._text = text
            self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        words(painter, area, self._text, self._colour, size=self._size, bold=self._bold, align=self._align, wrap=True)
