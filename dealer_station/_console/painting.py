"""The console's colours, and text that is fitted to its box. Painted text is never read as markup."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.card_art import card_svg
from _livebank.media.theme import GOLD, INK, NIGHT, PANEL, RULE

TONES = {"draw": "#157a45", "wait": "#26324a", "act": "#8f6510", "fault": "#b01824"}

STYLE = f"""
QWidget {{ background: {NIGHT}; color: {INK}; font-family: Inter; font-size: 18px; }}
QPushButton {{ background: #2b3547; border: 1px solid #46546e; border-radius: 10px; min-height: 56px;
               padding: 0 6px; font-size: 17px; font-weight: 600; }}
QPushButton:pressed, QPushButton:checked {{ background: {GOLD}; color: {NIGHT}; }}
QPushButton:disabled {{ background: {PANEL}; border-color: {RULE}; color: #5b6475; }}
QPushButton[remedy="true"] {{ background: {INK}; color: {NIGHT}; font-size: 26px; min-height: 84px; }}
QPushButton[small="true"] {{ min-height: 46px; min-width: 46px; padding: 0; }}
QLineEdit, QComboBox {{ background: {PANEL}; border: 1px solid #46546e; border-radius: 8px; min-height: 46px;
                        padding: 0 10px; font-size: 22px; }}
QLineEdit:focus {{ border-color: {GOLD}; }}
QDialog {{ border: 2px solid #46546e; }}
QMenu {{ border: 1px solid #46546e; }}
QMenu::item {{ padding: 11px 28px; }}
QMenu::item:selected {{ background: #2b3547; }}
QLabel#announce {{ color: {GOLD}; font-size: 26px; qproperty-alignment: AlignCenter; }}
QLabel#problem {{ color: #ffab70; }}
"""


def box(painter: QPainter, rect: QRectF, fill: str, edge: str = "", radius: float = 14) -> None:
    """Paint a rounded rectangle, with a border of the colour `edge` if that is given."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(edge or fill))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def words(painter: QPainter, rect: QRectF, text: str, colour: str = INK, *, bold: bool = False) -> None:
    """Paint one centred line of text, as large as `rect` allows."""
    font = QFont(painter.font())
    font.setBold(bold)
    font.setPixelSize(max(8, int(rect.height() * 0.76)))
    wide = QFontMetricsF(font).horizontalAdvance(text)
    if wide > rect.width():
        font.setPixelSize(max(8, int(font.pixelSize() * rect.width() / wide * 0.97)))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)


@cache
def face(card: str) -> QSvgRenderer:
    """The picture of a card, ready to paint."""
    return QSvgRenderer(QByteArray(card_svg(card).encode()))
