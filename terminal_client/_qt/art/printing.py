"""What is printed on the cloth in gold: a game's logo, and its rules along a curve."""

from math import asin, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from .paints import LETTER_SIZE, emblem_drawing, faded, fitted_text, gold_leaf, lettering, outwards

_PRINT = "#f3dc9a"
_BAND_DEPTH = 42
_WIDE = 4  # a logo this many times as wide as it is high has an emblem at each end


def paint_logo(painter: QPainter, box: QRectF, title: str, large_words: int, style: str, emblem: str) -> None:
    """The title's first `large_words`, over the rest of it in small capitals, with the emblem above or beside them."""
    words = title.split()
    name = " ".join(words[:large_words])
    font = lettering(serif=style in ("roman", "script"), italic=style in ("script", "slanted"))
    beside = box.width() > _WIDE * box.height()
    side = box.height() * (0.8 if beside else 0.42)
    room = box.adjusted(side + 16, 0, -side - 16, 0) if beside else box.adjusted(4, side + 4, -4, 0)
    rest = " ".join(words[large_words:]).upper()
    name_box = QRectF(room.left(), room.top() + 2, room.width(), room.height() * (0.62 if rest else 0.8))
    outline = fitted_text(name.upper() if style in ("capitals", "slanted") else name, font, name_box)
    ink = outline.boundingRect()
    painter.fillPath(outline.translated(0, 0.04 * ink.height()), faded("#000000", 0.5))
    painter.fillPath(outline, gold_leaf(ink))
    if rest:
        _paint_small_line(painter, QRectF(room.left(), ink.bottom(), room.width(), room.height() * 0.32), rest)
    if beside:
        corners = [QPointF(x, box.center().y() - side / 2) for x in (ink.left() - side - 14, ink.right() + 14)]
    else:
        corners = [QPointF(box.center().x() - side / 2, max(0, ink.top() - side - 6))]
    for corner in corners:
        emblem_drawing(emblem).render(painter, QRectF(corner.x(), corner.y(), side, side))


def _paint_small_line(painter: QPainter, box: QRectF, text: str) -> None:
    """Spaced capitals between two rules."""
    letters = QRectF(
        box.left() + box.width() * 0.1, box.top() + box.height() * 0.4, box.width() * 0.8, box.height() / 2
    )
    outline = fitted_text(text, lettering(spacing=30), letters)
    painter.fillPath(outline, QColor(_PRINT))
    ink = outline.boundingRect()
    length = min(4 * ink.height(), ink.left() - box.left() - ink.height())
    for left in (ink.left() - ink.height() - length, ink.right() + ink.height()):
        painter.fillRect(QRectF(left, ink.center().y() - 0.6, length, 1.2), faded(_PRINT, 0.7))


def paint_rules(painter: QPainter, box: QRectF, headline: str, rules: str) -> None:
    """A band that curves round the dealer. Its middle touches the bottom of `box`, and its ends reach the top."""
    half = box.width() / 2
    rise = box.height() - _BAND_DEPTH - 2
    radius = (half**2 + rise**2) / (2 * rise)  # of its inner edge
    centre = QPointF(half, rise + 1 - radius)
    middle = QPointF(half, box.height() / 2)
    shade = outwards(middle, half, (0, faded("#000000", 0.26)), (0.8, faded("#000000", 0.18)), (1, faded("#000000", 0)))
    thread = outwards(middle, half, (0, faded(_PRINT, 0.8)), (0.8, faded(_PRINT, 0.55)), (1, faded(_PRINT, 0)))
    painter.strokePath(_arc(centre, radius + _BAND_DEPTH / 2, half), QPen(QBrush(shade), _BAND_DEPTH))
    for edge in (radius, radius + _BAND_DEPTH):
        painter.strokePath(_arc(centre, edge, half), QPen(QBrush(thread), 1.3))
    large = _curved(headline.upper(), lettering(serif=True, spacing=14), 19, centre, radius + 19, 1.7 * half)
    painter.fillPath(large, QColor("#f7d774"))
    small_font = lettering(spacing=4)
    small_font.setWeight(QFont.Weight.DemiBold)
    painter.fillPath(_curved(rules, small_font, 14, centre, radius + 36, 1.84 * half), QColor("#f6ecd0"))


def _arc(centre: QPointF, radius: float, half_width: float) -> QPainterPath:
    circle = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    half_angle = degrees(asin(half_width / radius))
    arc = QPainterPath()
    arc.arcMoveTo(circle, 270 - half_angle)
    arc.arcTo(circle, 270 - half_angle, 2 * half_angle)
    return arc


def _curved(text: str, font: QFont, size: float, centre: QPointF, radius: float, longest: float) -> QPainterPath:
    """Text that stands on the bottom of a circle. It is made smaller than `size` if it would pass `longest`."""
    metrics = QFontMetricsF(font)
    length = sum(map(metrics.horizontalAdvance, text))
    scale = min(size / LETTER_SIZE, longest / max(1, length))
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    along = -length / 2
    for letter in text:
        advance = metrics.horizontalAdvance(letter)
        glyph = QPainterPath()
        glyph.addText(-advance / 2, 0, font, letter)
        place = QTransform.fromTranslate(centre.x(), centre.y()).rotateRadians(-(along + advance / 2) * scale / radius)
        outline.addPath(place.translate(0, radius).scale(scale, scale).map(glyph))
        along += advance
    return outline
