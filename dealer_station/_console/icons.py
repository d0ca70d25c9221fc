"""The console's icons, as strokes in a box of 24 by 24."""

from enum import Enum
from functools import cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

_RING = "M12 2.5a9.5 9.5 0 1 0 .01 0"
_CARD = "M7 3h10a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 17 21H7a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 7 3"


class Icon(Enum):
    """Each value is an SVG path."""

    PAUSE = "M8.5 5v14M15.5 5v14"
    PLAY = "M7 4.5l12 7.5-12 7.5z"
    CLOCK = _RING + "M12 7v5l3.5 2"
    TICK = "M4.5 12.5l5 5 10-11"
    CROSS = "M6 6l12 12M18 6L6 18"
    INFO = _RING + "M12 11v6M12 7.5v.01"
    WARNING = "M12 3l10 17.5H2zM12 10v4.5M12 17.5v.01"
    UNREAD_CARD = _CARD + "M9.5 9.5c0-3.5 5-3.5 5 0 0 2-2.5 2-2.5 4M12 17v.01"
    CUT_CARD = _CARD + "M2 16L22 8"
    SHOE = "M2.5 19h19V7H10zM13 7l-6 12M17.5 7l-6 12"
    PLUS = _RING + "M12 8v8M8 12h8"
    CASH = "M2.5 6.5h19v11h-19zM12 9.5a2.5 2.5 0 1 0 .01 0M6 12v.01M18 12v.01"
    TABLE = "M2 6h20c0 8-4 12-10 12S2 14 2 6M7 10c1.5 5 8.5 5 10 0"
    TICKET = "M2.5 6.5h19v11h-19zM6.5 10v4M9.5 10v4M13.5 10v4M17.5 10v4"
    DRAWER = "M3 10h18v9H3zM3 10l3-5h12l3 5M10 14.5h4"
    NO_CAMERA = "M3 7h12v10H3zM15 11l6-3.5v9L15 13M3 3l18 18"
    SHIELD = "M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6zM8.5 12l2.5 2.5 4.5-5"
    PERSON = "M12 3.5a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0"
    ERASE = "M8 5h13v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6"
    SHIFT = "M12 4l8 9h-4.5v7h-7v-7H4z"
    FIRST = "M6 5v14M18 5l-8 7 8 7"
    BACK = "M15.5 5l-8 7 8 7"
    NEXT = "M8.5 5l8 7-8 7"
    LAST = "M18 5v14M6 5l8 7-8 7"


def paint_icon(painter: QPainter, rect: QRectF, icon: Icon, colour: str) -> None:
    """Paint `icon` to fill the square `rect`."""
    _drawing(icon, colour).render(painter, rect)


@cache
def _drawing(icon: Icon, colour: str) -> QSvgRenderer:
    stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{icon.value}" {stroke}/></svg>'
    return QSvgRenderer(QByteArray(svg.encode()))
