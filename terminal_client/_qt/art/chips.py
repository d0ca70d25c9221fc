"""Chips, alone and in piles."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from .paints import downwards, faded, fitted_text, inset, lettering

Chip = tuple[str, str]  # its colour, and the value that is printed on it

_IVORY = "#f4f1e8"
_INSERTS = 6


def paint_chip(painter: QPainter, box: QRectF, colour: str) -> None:
    """A chip from above, with nothing printed on it."""
    clay = QColor(colour)
    size = box.width()
    _paint_rim(painter, inset(box, 0.5), clay, QColor(_IVORY), 0)
    painter.setPen(QPen(faded("#ffffff", 0.75), size * 0.016))
    painter.setBrush(downwards(box.top(), box.bottom(), (0, clay.darker(150)), (1, clay.darker(112))))
    painter.drawEllipse(inset(box, size * 0.165))
    painter.setPen(QPen(faded("#000000", 0.45), 0.8))
    gloss = ((0, faded("#ffffff", 0.22)), (0.5, faded("#ffffff", 0)), (1, faded("#000000", 0.16)))
    painter.setBrush(downwards(box.top(), box.bottom(), *gloss))
    painter.drawEllipse(inset(box, 0.5))


def _paint_rim(painter: QPainter, box: QRectF, clay: QColor, inserts: QColor, turn: int) -> None:
    painter.setPen(QPen(clay.darker(190), 0.7))
    painter.setBrush(clay)
    painter.drawEllipse(box)
    depth = box.width() * 0.12
    painter.setPen(QPen(inserts, depth, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    for insert in range(_INSERTS):
        painter.drawArc(inset(box, depth / 2 + 0.3), 16 * (turn + 19 + insert * 360 // _INSERTS), 16 * 22)


def paint_stack(painter: QPainter, box: QRectF, colours: Sequence[str], values: Sequence[str], one_pile: bool) -> None:
    """Every chip of a stake, largest first, in a box that is twice a chip's size.

    Each value has a pile of its own, unless they are to be in `one_pile`. That has the largest chips on top.
    """
    size = box.width() / 2
    chips = list(zip(colours, values, strict=True))
    piles = [list(pile) for _, pile in groupby(chips)]
    if one_pile or len(piles) < 2:
        _paint_pile(painter, box.center(), size, chips[::-1])
        return
    diameter = size * (0.8 if len(piles) < 5 else 0.64)
    in_front = len(piles) if len(piles) == 2 else len(piles) // 2
    rows = ((piles[in_front:], -0.24), (piles[:in_front], 0.14 if len(piles) > 2 else 0))
    for row, down in rows:
        step = min(diameter * 0.9, (1.7 * size - diameter) / max(1, len(row) - 1))
        for index, pile in reversed(list(enumerate(row))):
            offset = QPointF((index - (len(row) - 1) / 2) * step, down * size)
            _paint_pile(painter, box.center() + offset, diameter, pile)


def _paint_pile(painter: QPainter, centre: QPointF, diameter: float, chips: Sequence[Chip]) -> None:
    """One pile of `chips`, from the bottom. It leans, so that its tag does not hide the lower ones."""
    if not chips:
        return
    thickness = diameter * min(0.08, 0.3 / len(chips))
    lean = thickness * 0.9
    left = centre.x() - diameter / 2 - lean * (len(chips) - 1) / 2
    box = QRectF(left, centre.y() - diameter / 2 + thickness, diameter, diameter)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("#000000", 0.2))
    for spread in (1, 2.5):
        painter.drawEllipse(inset(box, -spread).translated(1, 2))
    for level, (colour, _) in enumerate(chips):
        _paint_rim(painter, box, QColor(colour).darker(125), QColor(_IVORY).darker(125), 23 * level)
        box.translate(lean if level < len(chips) - 1 else 0, -thickness)
    colour, value = chips[-1]
    paint_chip(painter, box, colour)
    face = box.adjusted(diameter * 0.23, diameter * 0.345, -diameter * 0.23, -diameter * 0.345)
    painter.fillPath(fitted_text(value, lettering(), face), QColor(_IVORY))
