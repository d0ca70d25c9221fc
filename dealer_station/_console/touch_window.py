"""A window that scales its stage, and in which every finger works."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QEventPoint, QPalette, QResizeEvent, QTouchEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from _livebank.media.theme import NIGHT

from .key import Key
from .stage import STAGE, Part, put, rescale


class TouchWindow(QWidget):
    """Holds `stage`, centred and as large as fits.

    Qt makes a mouse of the first finger only, so a hand resting on the panel would leave it dead. This window takes
    the touches itself, and presses the key under each finger.
    """

    def __init__(self) -> None:
        super().__init__()
        self._held: dict[int, Key] = {}  # by finger
        self.stage = put(Part(), self, STAGE)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setPalette(QPalette(QColor(NIGHT)))
        self.setMinimumSize((STAGE.size() / 4).toSize())
        self.resize(STAGE.size().toSize())

    def resizeEvent(self, _: QResizeEvent) -> None:
        rescale(self.stage, min(self.width() / STAGE.width(), self.height() / STAGE.height()))
        self.stage.move((self.width() - self.stage.width()) // 2, (self.height() - self.stage.height()) // 2)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return super().event(event)
        if event.type() == QEvent.Type.TouchCancel:
            for finger in list(self._held):
                self._lift(finger, None)
        else:
            for point in event.points():
                key = self._key_at(self.mapFromGlobal(point.globalPosition().toPoint()))
                if point.state() == QEventPoint.State.Pressed and key:
                    self._held[point.id()] = key
                    key.setDown(True)
                elif point.state() == QEventPoint.State.Released:
                    self._lift(point.id(), key)
        event.accept()
        return True

    def _key_at(self, position: QPoint) -> Key | None:
        widget = self.childAt(position)
        return widget if isinstance(widget, Key) and widget.isEnabled() else None

    def _lift(self, finger: int, under_it: Key | None) -> None:
        """A key acts only if the finger leaves the key that it came down on."""
        key = self._held.pop(finger, None)
        if key and isValid(key):
            key.setDown(False)
            if key is under_it:
                key.click()
