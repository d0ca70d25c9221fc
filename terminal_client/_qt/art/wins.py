"""The artwork of a result: a hand's ribbon, and a win's plaque, title, rays and coins."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPolygonF

from .paints import downwards, emblem_drawing, faded, fitted_text, gold_leaf, inset, lettering, outwards

# For each look of a `Verdict`: the colours of the top, the bottom and the edge.
_RIBBONS = {
    "prize": ("#ffe9a3", "#d9a02e", "#fff8dc"),
    "win": ("#1fa560", "#0b6336", "#f7d774"),
    "plain": ("#44516a", "#232b3b", "#c9d1e0"),
    "loss": ("#6b1c22", "#380d11", "#b9868a"),
}
_STAR = "M0 -50L12 -16H48L19 6L30 40L0 19L-30 40L-19 6L-48 -16H-12Z"
_RAYS = 20


def paint_ribbon(painter: QPainter, box: QRectF, look: str) -> None:
    """A ribbon with forked ends."""
    top, bottom, edge = _RIBBONS[look]
    cloth = box.adjusted(2, 1, -2, -4)
    notch = QPointF(cloth.height() * 0.3, cloth.height() / 2)
    corners = [cloth.topLeft(), cloth.topRight(), cloth.bottomRight() - notch, cloth.bottomRight(), cloth.bottomLeft()]
    ribbon = QPolygonF([*corners, cloth.topLeft() + notch])
    painter.setBrush(faded("#000000", 0.4))
    painter.drawPolygon(ribbon.translated(0, 3))
    painter.setPen(QPen(QColor(edge), 1.4))
    painter.setBrush(downwards(cloth.top(), cloth.bottom(), (0, top), (1, bottom)))
    painter.drawPolygon(ribbon)


def paint_plaque(painter: QPainter, box: QRectF) -> None:
    """Black lacquer in a gold frame, with a margin of 10 for its glow."""
    plaque = inset(box, 10)
    radius = min(28, plaque.height() / 2)
    painter.setBrush(faded("#ffd76a", 0.07))
    for spread in range(2, 11, 2):
        painter.drawRoundedRect(inset(plaque, -spread), radius + spread, radius + spread)
    painter.setPen(QPen(QBrush(gold_leaf(plaque)), 3))
    painter.setBrush(downwards(plaque.top(), plaque.bottom(), (0, "#2c2210"), (0.5, "#0d0a05"), (1, "#1d1508")))
    painter.drawRoundedRect(plaque, radius, radius)


def paint_title(painter: QPainter, box: QRectF, text: str) -> None:
    """Raised gold letters."""
    depth = box.height() * 0.06
    outline = fitted_text(text, lettering(serif=True, spacing=3), inset(box, 2 * depth))
    edge = QPen(
        QColor("#3d2503"), depth * 1.3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    for drop in (depth, 0):
        painter.strokePath(outline.translated(0, drop), edge)
    painter.fillPath(outline.translated(0, depth * 0.6), QColor("#9a6a14"))
    painter.fillPath(outline, gold_leaf(outline.boundingRect()))


def paint_rays(painter: QPainter, box: QRectF, glow: str, opacity: float, top: float, bottom: float) -> None:
    """A sunburst on a ground of `glow`. It thins above `top` and below `bottom`, to leave the controls in sight."""
    reach = box.width() * 0.58
    centre = QPointF(box.center().x(), (top + bottom) / 2 + 30)
    ground = QColor(glow)
    painter.fillRect(box, outwards(centre, reach, (0, "#ffb43c"), (0.3, ground), (1, ground.darker(520))))
    circle = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
    rays = QPainterPath()
    for ray in range(_RAYS):
        rays.moveTo(centre)
        rays.arcTo(circle, (ray + 0.25) * 360 / _RAYS, 180 / _RAYS)
    painter.fillPath(rays, outwards(centre, reach, (0, faded("#ffd76a", 0.6)), (1, faded(ground.lighter(150), 0))))
    thin = faded(ground, 0.3 if top else opacity)
    solid = faded(ground, opacity)
    edges = ((top, thin), (top + 16, solid), (bottom - 16, solid), (bottom, thin))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(box, downwards(0, box.height(), *((y / box.height(), colour) for y, colour in edges)))


def paint_coin(painter: QPainter, box: QRectF) -> None:
    """A gold coin with a star on it."""
    painter.setPen(QPen(QColor("#7a5210"), 1.2))
    painter.setBrush(gold_leaf(box))
    painter.drawEllipse(inset(box, 1))
    painter.setBrush(downwards(box.top(), box.bottom(), (0, "#b9821e"), (1, "#e9bd52")))
    painter.drawEllipse(inset(box, box.width() * 0.13))
    emblem_drawing(_STAR, "#fff3c4").render(painter, inset(box, box.width() * 0.2))
