"""`Theme`, from which every QML file takes its colours and its scale."""

from PySide6.QtCore import Property, QObject, Slot
from PySide6.QtGui import QColor
from PySide6.QtQml import QmlElement, QmlSingleton

from _livebank.media.theme import FAINT, GOLD, INK, NIGHT, PANEL, RULE
from terminal_client._views.tone import Tone

from .view_models import QML_MODULE

# `QmlElement` reads these two.
QML_IMPORT_NAME = QML_MODULE
QML_IMPORT_MAJOR_VERSION = 1

_TONE_COLOURS: dict[Tone, str] = {"turn": GOLD, "win": "#62e69a", "loss": "#d9dde6", "alert": "#ffab70"}


def _constant(name: str) -> Property:
    colour = QColor(name)
    return Property(QColor, lambda _: colour, constant=True)


@QmlElement
@QmlSingleton
class Theme(QObject):
    """The colours and the scale. Each QML engine makes one of its own."""

    night = _constant(NIGHT)
    panel = _constant(PANEL)
    rule = _constant(RULE)
    ink = _constant(INK)
    faint = _constant(FAINT)
    gold = _constant(GOLD)

    @Slot(str, result=QColor)
    def tone_colour(self, tone: Tone) -> QColor:
        """The colour of text in this tone."""
        return QColor(_TONE_COLOURS.get(tone, INK))

    @Slot(float, float, result=float)
    def zoom(self, width: float, height: float) -> float:
        """In a window of this size, the real pixels to one of the 1280 by 720 in which everything is laid out."""
        return max(0.25, min(width / 1280, height / 720))
