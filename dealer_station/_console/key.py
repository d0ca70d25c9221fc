"""The console's button."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from _livebank.media.theme import FAINT, GOLD, INK, NIGHT, PANEL, RULE

from .icons import Icon, paint_icon
from .painting import EDGE, GREEN, RED, box, words
from .stage import area_of, scale_of


@dataclass(frozen=True)
class Look:
    """A key's colours, and the size of its title."""

    fill: str = "#2b3547"
    edge: str = EDGE
    ink: str = INK
    accent: str = FAINT  # of its icon and caption
    size: int = 19


PLAIN = Look()
DIGIT = Look(size=28)
QUIET = Look("#1b2230", RULE)
GO = Look(GREEN, "#3fae74", accent=INK, size=23)
DANGER = Look(RED, "#e5535d", accent=INK, size=23)
DUE = Look(GOLD, "#fff0bd", NIGHT, NIGHT)  # the one to touch now
REMEDY = Look("#e4e0d4", INK, NIGHT, "#4a4f5a", size=26)
_DISABLED = Look(PANEL, "#202735", "#626c7f", "#4c5566")


class Key(QPushButton):
    """A button that calls `action`, and never takes the focus from a field.

    An `icon` stands over the title, or with `icon_only` in its place. A `caption` is a smaller line under the title.
    """

    def __init__(
        self,
        title: str,
        action: Callable[[], object],
        look: Look = PLAIN,
        *,
        icon: Icon | None = None,
        icon_only: bool = False,
        caption: str = "",
    ) -> None:
        super().__init__(title)
        self.look = look
        self.caption = caption
        self.chosen = False
        self._icon = icon
        self._icon_only = icon_only
        self.setObjectName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: action())

    def present(
        self,
        title: str | None = None,
        look: Look | None = None,
        *,
        caption: str | None = None,
        icon: Icon | None = None,
        chosen: bool | None = None,
    ) -> None:
        """Change whatever is given."""
        before = (self.look, self.caption, self._icon, self.chosen)
        self.look = look or self.look
        self.caption = self.caption if caption is None else caption
        self._icon = icon or self._icon
        self.chosen = self.chosen if chosen is None else chosen
        if title is not None:
            self.setText(title)
        if before != (self.look, self.caption, self._icon, self.chosen):
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 58)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        look = self.look if self.isEnabled() else replace(_DISABLED, size=self.look.size)
        fill = QColor(look.fill).lighter(150).name() if self.isDown() else look.fill
        area = area_of(self)
        with QPainter(self) as painter:
            painter.scale(scale_of(self), scale_of(self))
            marked = self.chosen or self.isDown()
            box(painter, area, fill, GOLD if marked else look.edge, 10, 3.5 if marked else 1)
            self.paint_face(painter, area.adjusted(6, 3, -6, -3), look)

    def paint_face(self, painter: QPainter, area: QRectF, look: Look) -> None:
        """Paint what is on the key."""
        middle = area.center()
        if self._icon and self._icon_only:
            paint_icon(painter, QRectF(middle.x() - 14, middle.y() - 14, 28, 28), self._icon, look.ink)
            return
        line = look.size * 1.3
        if self._icon:
            side = min(40.0, area.height() - line - 5)
            top = middle.y() - (side + line + 2) / 2
            paint_icon(painter, QRectF(middle.x() - side / 2, top, side, side), self._icon, look.accent)
            area = QRectF(area.x(), top + side + 2, area.width(), line)
        elif self.caption:
            top = middle.y() - (line + 19) / 2
            words(painter, QRectF(area.x(), top + line, area.width(), 19), self.caption, look.accent, size=15)
            area = QRectF(area.x(), top, area.width(), line)
        words(painter, area, self.text(), look.ink, size=look.size, bold=True, wrap=True)
