"""Bet spots, in a shape for each kind of wager."""

from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from .paints import faded, gold_leaf, outwards


def paint_spot(painter: QPainter, box: QRectF, shape: str, lit: bool) -> None:
    """A `SpotShape` that is as high as `box`, less a margin of 8 for its glow. It is `lit` while it takes chips."""
    radius = box.height() / 2 - 8
    painter.translate(box.center())
    outline = QTransform.fromScale(radius, radius).map(_outline(shape))
    if lit:
        for width in (14, 10, 6):
            painter.strokePath(outline, _pen(QBrush(faded("#ffe08a", 0.07)), width))
    well = outwards(QPointF(), radius * 1.2, (0, faded("#000000", 0.14)), (1, faded("#000000", 0.4)))
    painter.fillPath(outline, well)
    ink = QBrush(gold_leaf(outline.boundingRect())) if lit else QBrush(faded("#f3dc9a", 0.6))
    painter.strokePath(outline, _pen(ink, 2.6 if lit else 1.8))
    painter.strokePath(QTransform.fromScale(0.87, 0.87).map(outline), _pen(QBrush(faded("#f3dc9a", 0.4)), 0.9))


def _pen(ink: QBrush, width: float) -> QPen:
    return QPen(ink, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _outline(shape: str) -> QPainterPath:
    """A shape's outline, which reaches from -1 at the top to 1 at the bottom."""
    path = QPainterPath()
    match shape:
        case "square":
            path.addRoundedRect(QRectF(-1.05, -0.92, 2.1, 1.84), 0.2, 0.2)
        case "diamond":
            path.addPolygon(_polygon(4, across=1.5, down=1.04))
        case "hexagon":
            path.addPolygon(_polygon(6, across=1.22, down=1.1))
        case "octagon":
            path.addPolygon(_polygon(8, across=1.1, down=1.05, turn=pi / 8))
        case "shield":
            path.moveTo(0, -1)
            path.quadTo(0.5, -0.76, 1.05, -0.84)
            path.cubicTo(1.14, 0.2, 0.8, 0.72, 0, 1.02)
            path.cubicTo(-0.8, 0.72, -1.14, 0.2, -1.05, -0.84)
            path.quadTo(-0.5, -0.76, 0, -1)
        case "rosette":
            angles = [tau * step / 168 for step in range(168)]
            reaches = [0.9 + 0.12 * abs(cos(7 * angle)) for angle in angles]
            path.addPolygon(QPolygonF([QPointF(cos(a), sin(a)) * r for a, r in zip(angles, reaches, strict=True)]))
        case _:
            path.addEllipse(QPointF(), 1.0, 1.0)
    path.closeSubpath()
    return path


def _polygon(sides: int, across: float, down: float, turn: float = 0) -> QPolygonF:
    angles = (turn + tau * side / sides for side in range(sides))
    return QPolygonF([QPointF(across * cos(angle), down * sin(angle)) for angle in angles])
