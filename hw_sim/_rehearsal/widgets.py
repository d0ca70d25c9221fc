"""The look and the labels that the simulated devices' windows share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from _livebank.media.theme import GOLD, INK, NIGHT
from dealer_station._console.painting import EDGE

STYLE = f"""
QWidget {{ background: {NIGHT}; color: {INK}; font-family: Inter; font-size: 18px; }}
QPushButton {{ background: #2b3547; border: 1px solid {EDGE}; border-radius: 10px; min-height: 56px;
               padding: 0 6px; font-size: 17px; font-weight: 600; }}
QPushButton:pressed {{ background: {GOLD}; color: {NIGHT}; }}
"""


def plain_label(text: str, name: str) -> QLabel:
    """A label whose text is never read as markup. `name` selects its style."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(name)
    return label


def steady_label(text: str, name: str) -> QLabel:
    """A label whose text never changes the window's layout."""
    label = plain_label(text, name)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    label.setAlignment(Qt.AlignmentFlag.AlignVCenter)
    return label
