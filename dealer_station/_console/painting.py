"""The console's colours, and text that is fitted to its box. Painted text is never read as markup."""

from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.card_art import card_svg
from _livebank.media.theme import INK

GREEN = "#157a45"
BLUE = "#26324a"
AMBER = "#8f6510"
RED = "#b01824"
VIOLET = "#7442b0"
EDGE = "#46546e"
BRASS = "#7a6330"
TONES = {"draw": GREEN, "wait": BLUE, "act": AMBER, "fault": RED}

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

_SMALLEST_TEXT = 8


def box(painter: QPainter, rect: QRectF, fill: str, edge: str = "", radius: float = 14, edge_width: float = 1) -> None:
    """Paint a rounded rectangle that is lit from above, with a border of the colour `edge` if that is given."""
    shading = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shading.setColorAt(0, QColor(fill).lighter(112))
    shading.setColorAt(1, QColor(fill).darker(116))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(edge or fill), edge_width))
    painter.setBrush(shading)
    inset = edge_width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def words(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str = INK,
    *,
    size: float = 0,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
) -> None:
    """Paint text at `size` pixels, or as much smaller as it takes to fit. With no `size` it fills the height."""
    if text:
        flags = align.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
        fitted = fitted_size(text, rect.width(), rect.height(), int(size or rect.height() * 0.76), bold, flags)
        painter.setFont(font(fitted, bold))
        painter.setPen(QColor(colour))
        painter.drawText(rect, flags, text)


@lru_cache(4096)
def fitted_size(text: str, width: float, height: float, size: int, bold: bool, flags: int) -> int:
    """The largest size, up to `size`, at which all of the text is inside the box."""
    for trial in range(size, _SMALLEST_TEXT, -1):
        needed = QFontMetricsF(font(trial, bold)).boundingRect(QRectF(0, 0, width, height), flags, text)
        if needed.width() <= width and needed.height() <= height:
            return trial
    return _SMALLEST_TEXT


def font(size: int, bold: bool = False) -> QFont:
    """The console's type. It is not hinted, so that a line's width is in proportion at every scale."""
    made = QFont("Inter")
    made.setPixelSize(size)
    made.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


@cache
def face(card: str) -> QSvgRenderer:
    """The picture of a card, ready to paint."""
    return QSvgRenderer(QByteArray(card_svg(card).encode()))
