"""A table seen from above: woven cloth under a lamp, inside a padded rail."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, qRgba

from _livebank.media.theme import NIGHT

from .paints import emblem_drawing, faded, gold_leaf, inset, outwards

_RAIL_WIDTH = 12
_CORNER = 30
_TILE = 128
_REPEAT = 49


def paint_cloth(painter: QPainter, box: QRectF, colour: str, rail: str, lamp: float, emblem: str) -> None:
    """The cloth and its rail, with any `emblem` woven in. `lamp` is where the light falls, from 0 at the left to 1."""
    painter.fillRect(box, QColor(NIGHT))
    cloth = QColor(colour)
    surface = QPainterPath()
    surface.addRoundedRect(inset(box, _RAIL_WIDTH - 1), _CORNER - _RAIL_WIDTH, _CORNER - _RAIL_WIDTH)
    centre = QPointF(box.width() * lamp, box.height() * 0.42)
    light = outwards(
        centre, box.width() * 0.66, (0, cloth.lighter(112)), (0.45, cloth.darker(130)), (1, cloth.darker(290))
    )
    painter.fillPath(surface, light)
    if emblem:
        _paint_damask(painter, inset(box, _RAIL_WIDTH), emblem)
    weave = QBrush(_weave())
    weave.setTransform(painter.transform().inverted()[0])  # one thread to a real pixel, at any size
    painter.fillPath(surface, weave)
    for step in range(10):
        _ring(painter, box, _RAIL_WIDTH + 1.5 * step, QPen(faded("#000000", 0.42 * (1 - step / 10) ** 2), 1.5))
    _paint_rail(painter, box, QColor(rail))


def _paint_damask(painter: QPainter, box: QRectF, emblem: str) -> None:
    drawing = emblem_drawing(emblem, "#000000")
    painter.save()
    painter.setClipRect(box)
    painter.setOpacity(0.085)
    for row in range(int(box.height() // _REPEAT) + 2):
        for column in range(row % 2, int(box.width() // _REPEAT) + 2, 2):
            drawing.render(painter, QRectF(column * _REPEAT - 20, row * _REPEAT - 12, 40, 40))
    painter.restore()


def _paint_rail(painter: QPainter, box: QRectF, leather: QColor) -> None:
    """The padded rail, as rings that grow lighter towards its crown, so that it looks round."""
    for margin in range(1, _RAIL_WIDTH):
        from_crown = abs(margin - _RAIL_WIDTH * 0.45) / (_RAIL_WIDTH * 0.55)
        _ring(painter, box, margin, QPen(leather.lighter(round(150 - 105 * from_crown**1.4)), 2))
    stitches = QPen(faded(leather.lighter(330), 0.45), 0.8)
    stitches.setDashPattern([5, 4])
    _ring(painter, box, _RAIL_WIDTH * 0.45, stitches)
    _ring(painter, box, _RAIL_WIDTH - 0.5, QPen(gold_leaf(box), 1.2))


def _ring(painter: QPainter, box: QRectF, margin: float, pen: QPen) -> None:
    radius = max(4, _CORNER - margin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(box, margin), radius, radius)


@cache
def _weave() -> QImage:
    """A tile of light and dark specks, which lean to a twill."""
    random = Random(0)
    tile = QImage(_TILE, _TILE, QImage.Format.Format_ARGB32)
    for y in range(_TILE):
        for x in range(_TILE):
            speck = random.randint(-13, 9) + (4 if (x + y) % 4 < 2 else -4)
            tile.setPixel(x, y, qRgba(255, 255, 255, speck // 2) if speck > 0 else qRgba(0, 0, 0, -speck))
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
