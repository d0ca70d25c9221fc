"""All that the twin sees but the cards: the room, the dealer and the table. It is laid out at 1280 by 720."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient, QTransform

from _livebank.media.card_art import ASPECT
from _livebank.wording import Voice
from table_games import Game
from table_games._engine import PLAY_WIDTH
from table_games._games import design_of

from .lying import in_zone, zones_of

PICTURE = QRectF(0, 0, 1280, 720)
SHOE = QPointF(1010, 186)  # its mouth, where the dealer's hand waits

_SHIRT = "#e9e6df"
_SKIN = "#c8946c"
_PRINT = "#99f3dc9a"
_DEALING_SHOULDER = QPointF(775, -40)
_RESTING_SHOULDER = QPointF(505, -40)


def _polygon(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def _felt_to_picture() -> QTransform:
    """The camera looks down at the table from the players' side."""
    transform = QTransform()
    felt = _polygon((0, 0), (PLAY_WIDTH, 0), (PLAY_WIDTH, 400), (0, 400))
    QTransform.quadToQuad(felt, _polygon((150, 222), (1130, 222), (1240, 630), (40, 630)), transform)
    return transform


FELT_TO_PICTURE = _felt_to_picture()


def lettering(pixels: int) -> QFont:
    """The bold type of everything that is written in the picture."""
    font = QFont("Inter")
    font.setPixelSize(pixels)
    font.setBold(True)
    return font


def paint_scenery(painter: QPainter, game: Game[Any]) -> None:
    """Everything that stands still."""
    painter.fillRect(PICTURE, _lit(QPointF(640, 0), 760, QColor("#4a2a24"), QColor("#0b0809")))
    _paint_dealer(painter)
    _paint_table(painter, game)
    _paint_chip_tray(painter)
    _paint_shoe(painter)
    _paint_arm(painter, _RESTING_SHOULDER, QPointF(392, 70), QPointF(410, 166))


def paint_dealing_arm(painter: QPainter, hand: QPointF) -> None:
    """The arm that goes from the shoe to each card's place."""
    elbow = _DEALING_SHOULDER + (hand - _DEALING_SHOULDER) * 0.45 + QPointF(34, 8)
    _paint_arm(painter, _DEALING_SHOULDER, elbow, hand)


def _lit(lamp: QPointF, reach: float, near: QColor, far: QColor) -> QRadialGradient:
    light = QRadialGradient(lamp, reach)
    light.setColorAt(0, near)
    light.setColorAt(1, far)
    return light


def _stroke(painter: QPainter, colour: str, width: float, *points: QPointF) -> None:
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(points))
    painter.setPen(Qt.PenStyle.NoPen)


def _fill(painter: QPainter, colour: str, *corners: tuple[float, float]) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon(_polygon(*corners))


def _paint_dealer(painter: QPainter) -> None:
    _fill(painter, "#17161c", (490, 0), (790, 0), (762, 130), (518, 130))
    _fill(painter, _SHIRT, (596, 0), (684, 0), (640, 58))
    painter.setBrush(QColor("#d9b45a"))
    for y in (68, 88):
        painter.drawEllipse(QPointF(640, y), 4, 4)
    painter.drawRoundedRect(QRectF(700, 22, 52, 15), 3, 3)


def _paint_table(painter: QPainter, game: Game[Any]) -> None:
    design = design_of(game)
    top = QPainterPath()
    top.addRoundedRect(QRectF(-110, -170, PLAY_WIDTH + 220, 640), 130, 130)
    cloth = QColor(design.colour)
    painter.save()
    painter.setTransform(FELT_TO_PICTURE, combine=True)
    painter.fillPath(top, _lit(QPointF(PLAY_WIDTH / 2, 170), 720, cloth.lighter(125), cloth.darker(190)))
    painter.strokePath(top, QPen(QColor("#a8863a"), 36))
    painter.strokePath(top, QPen(QColor(design.rail), 31))
    painter.setPen(QPen(QColor(_PRINT), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for zone in zones_of(game).values():
        for place in in_zone(zone, [None] * (zone.slots or 2)):
            painter.drawRoundedRect(QRectF(place.x, place.y, place.height * ASPECT, place.height), 8, 8)
    painter.setFont(lettering(24))
    for place_name, zone in zones_of(game).items():
        under = QRectF(zone.x, zone.y + zone.card_height + 4, zone.width, 32)
        painter.drawText(under, Qt.AlignmentFlag.AlignCenter, Voice().render(zone.title or place_name).upper())
    painter.restore()


def _paint_chip_tray(painter: QPainter) -> None:
    _fill(painter, "#15151a", (486, 136), (794, 136), (800, 196), (480, 196))
    colours = ("#1d1d22", "#6a3aa8", "#1d8a4a", "#1d8a4a", "#c62f2f", "#c62f2f", "#c62f2f", "#2f63c6", "#dcdcdc")
    for row, colour in enumerate(colours):
        for chip in range(10):
            edge = QRectF(493 + row * 33, 142 + chip * 5, 29, 4.2)
            painter.fillRect(edge, QColor(colour))
            painter.fillRect(QRectF(edge.x() + (row * 7 + chip * 11) % 24, edge.y(), 5, 4.2), QColor("#e8e8e8"))


def _paint_shoe(painter: QPainter) -> None:
    _fill(painter, "#0c0c10", (986, 152), (1086, 104), (1176, 122), (1176, 160), (1066, 220), (980, 196))
    _fill(painter, "#2c2c35", (990, 150), (1086, 104), (1176, 122), (1078, 172))
    _fill(painter, "#8a1f2b", (1000, 162), (1066, 178), (1058, 208), (994, 191))


def _paint_arm(painter: QPainter, shoulder: QPointF, elbow: QPointF, hand: QPointF) -> None:
    """`hand` is where the fingers end."""
    along = hand - elbow
    along /= max(1, QPointF.dotProduct(along, along) ** 0.5)
    across = QPointF(-along.y(), along.x())
    wrist = hand - along * 62
    shadow = QPointF(6, 14)
    _stroke(painter, "#38000000", 50, shoulder + shadow, elbow + shadow, hand - along * 24 + shadow)
    _stroke(painter, _SKIN, 42, wrist, hand - along * 38)
    for finger in (-15, -5, 5, 15):
        _stroke(
            painter,
            _SKIN,
            10.5,
            hand - along * 36 + across * finger,
            hand - along * abs(finger) / 2 + across * finger * 1.2,
        )
    _stroke(painter, _SHIRT, 52, shoulder, elbow, wrist - along * 22)
