"""The icons of the terminal's buttons, as strokes in a box of 24 by 24."""

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

_CIRCLE = "M12 2a10 10 0 1 0 .01 0"
_CHIP = _CIRCLE + "M12 2v3M12 19v3M2 12h3M19 12h3"

_ICONS = {
    "back": "M20 12H5M11 5l-7 7 7 7",
    "call": "M3 18h18M4.5 18a7.5 7.5 0 0 1 15 0M12 10.5V7M9.5 7h5M3 21.5h18M4 7L2.5 5.5M20 7l1.5-1.5",
    "cards": "M10 3h10v15H10zM10 6.5L3 8.5l3.5 13L16 19M15 7.5l2 3-2 3-2-3z",
    "cash-out": "M2 4h20v5h-4M2 4v5h4M6 7h12v14H6zM12 10.5v7M9 14.5l3 3 3-3",
    "clear": "M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15M10 10v7M14 10v7",
    "close": "M5 5l14 14M19 5L5 19",
    "down": "M5 8.5l7 7 7-7",
    "favourites": "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
    "help": _CIRCLE + "M9 9.3c0-4 6-4 6 0 0 2.2-3 2.2-3 4.7M12 17.5v.01",
    "history": "M3 12a9 9 0 1 0 3-6.7L3 8M3 3.5V8h4.5M12 7.5V12l3.5 2",
    "language": _CIRCLE + "M2 12h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20",
    "limits": "M3.5 19a10 10 0 1 1 17 0M12 14l4.5-5.5M12 13a1 1 0 1 0 .01 0",
    "link": "M10 14l4-4M10.5 7l2-2a4.5 4.5 0 0 1 6.5 6.5l-2 2M13.5 17l-2 2A4.5 4.5 0 0 1 5 12.5l2-2",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "motion": "M16 7a5 5 0 1 0 .01 0M4 8h4M2 12h5M4 16h4",
    "ready": "M4 12.5l5.5 5.5L20 6.5",
    "remove": _CHIP + "M8.5 12h7",
    "results": "M9 6h12M9 12h12M9 18h12M4 6h.5M4 12h.5M4 18h.5",
    "settings": "M3 7h9M18 7h3M15 4a3 3 0 1 0 .01 0M3 17h3M12 17h9M9 14a3 3 0 1 0 .01 0",
    "sound": "M3 9h4l5-4.5v15L7 15H3zM15.5 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.3 3 3.3 9 0 12",
    "timer": "M12 5a8.5 8.5 0 1 0 .01 0M9 2h6M12 9v4.5l3 2",
    "tip": _CHIP + "M12 15.5c-6-3.5-2.5-8 0-5 2.5-3 6 1.5 0 5",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
    "up": "M5 15.5l7-7 7 7",
    "voucher": "M2 6h20v12H2zM6 9.5v5M9 9.5v5M11.5 9.5v5M15 9.5v5M18 9.5v5",
}


def paint_icon(painter: QPainter, box: QRectF, name: str, colour: str) -> None:
    """One icon. Raises `KeyError` for a name that has none."""
    pen = f'stroke="{colour}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg viewBox="0 0 24 24"><path d="{_ICONS[name]}" fill="none" {pen}/></svg>'
    QSvgRenderer(QByteArray(svg.encode())).render(painter, box)
