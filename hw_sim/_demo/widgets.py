"""The window, the look and the labels that the simulated devices share."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QLabel, QSizePolicy, QWidget

from _livebank.geometry import Geometry
from _livebank.media.theme import GOLD, INK, NIGHT
from dealer_station._console.painting import EDGE

STYLE = f"""
QWidget {{ background: {NIGHT}; color: {INK}; font-family: Inter; font-size: 18px; }}
QPushButton {{ background: #2b3547; border: 1px solid {EDGE}; border-radius: 10px; min-height: 56px;
               padding: 0 6px; font-size: 17px; font-weight: 600; }}
QPushButton:pressed {{ background: {GOLD}; color: {NIGHT}; }}
"""


class ScaledWindow(QGraphicsView):
    """Shows a panel, under its title, at whatever size the window has. With no `place`, that is the panel's own."""

    closed = Signal()

    def __init__(self, panel: QWidget, place: Geometry | None = None) -> None:
        super().__init__()
        self.setWindowTitle(panel.windowTitle())
        scene = QGraphicsScene(self)
        scene.addWidget(panel)
        self.setScene(scene)
        self.setBackgroundBrush(QColor(NIGHT))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        place = place or Geometry(panel.width(), panel.height())
        self.resize(place.width, place.height)
        if place.corner:
            self.move(*place.corner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
        super().closeEvent(event)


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
