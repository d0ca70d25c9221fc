"""The colours, gradients and lettering that the pictures share."""

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainterPath, QRadialGradient, QTransform
from PySide6.QtSvg import QSvgRenderer

Stop = tuple[float, QColor | str]

_GOLD_LEAF = ((0, "#fff3c4"), (0.45, "#efc75e"), (0.6, "#d9a63a"), (1, "#f2d27a"))
_SERIFS = ["P052", "Palatino Linotype", "Noto Serif", "DejaVu Serif"]
LETTER_SIZE = 100  # lettering is drawn at this size, and scaled to fit


def faded(colour: QColor | str, opacity: float) -> QColor:
    """`colour`, with an opacity from 0 to 1."""
    see_through = QColor(colour)
    see_through.setAlphaF(opacity)
    return see_through


def downwards(top: float, bottom: float, *stops: Stop) -> QLinearGradient:
    """A gradient from `top` to `bottom`."""
    gradient = QLinearGradient(0, top, 0, bottom)
    for position, colour in stops:
        gradient.setColorAt(position, QColor(colour))
    return gradient


def outwards(centre: QPointF, radius: float, *stops: Stop) -> QRadialGradient:
    """A gradient from `centre` to `radius`."""
    gradient = QRadialGradient(centre, radius)
    for position, colour in stops:
        gradient.setColorAt(position, QColor(colour))
    return gradient


def gold_leaf(box: QRectF) -> QLinearGradient:
    """Polished gold, lit from above."""
    return downwards(box.top(), box.bottom(), *_GOLD_LEAF)


def inset(box: QRectF, margin: float) -> QRectF:
    """`box`, smaller by `margin` on every side."""
    return box.adjusted(margin, margin, -margin, -margin)


def lettering(*, serif: bool = False, italic: bool = False, spacing: float = 0) -> QFont:
    """A bold font of `LETTER_SIZE`. Whatever face the machine has for it, the text is measured and made to fit."""
    font = QFont(_SERIFS if serif else ["Inter"])
    font.setStyleHint(QFont.StyleHint.Serif if serif else QFont.StyleHint.SansSerif)
    font.setPixelSize(LETTER_SIZE)
    font.setWeight(QFont.Weight.Bold if serif else QFont.Weight.ExtraBold)
    font.setItalic(italic)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return font


def fitted_text(text: str, font: QFont, box: QRectF) -> QPainterPath:
    """The outline of one line of text, as large as fits in `box`, and in the middle of it."""
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addText(0, 0, font, text)
    ink = outline.boundingRect()
    if ink.isEmpty():
        return outline
    scale = min(box.width() / ink.width(), box.height() / ink.height())
    place = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(scale, scale)
    return place.translate(-ink.center().x(), -ink.center().y()).map(outline)


def emblem_drawing(emblem: str, colour: str = "url(#gold)") -> QSvgRenderer:
    """A `Logo`'s emblem, in gold leaf unless it is given a colour."""
    stops = "".join(f'<stop offset="{position}" stop-color="{gold}"/>' for position, gold in _GOLD_LEAF)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-55 -55 110 110">'
        f'<linearGradient id="gold" x1="0" y1="0" x2="0" y2="1">{stops}</linearGradient>'
        f'<path d="{emblem}" fill="{colour}" fill-rule="evenodd"/></svg>'
    )
    return QSvgRenderer(QByteArray(svg.encode()))
