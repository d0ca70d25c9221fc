"""The colours, gradients and lettering that the pictures share."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QLinearGradient, QRadialGradient

Stop = tuple[float, QColor | str]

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
    return downwards(box.top(), box.bottom(), (0, "#fff3c4"), (0.45, "#efc75e"), (0.6, "#d9a63a"), (1, "#f2d27a"))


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
