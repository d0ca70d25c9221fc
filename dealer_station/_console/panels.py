"""Panels take the place of the felt and the seats, one at a time. Nothing else is ever covered."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from _livebank.media.theme import GOLD, PANEL

from .key import QUIET, Key
from .painting import BRASS, LEFT, box
from .stage import WORK, Label, Part, discard, put

AREA = QRectF(0, 0, WORK.width(), WORK.height())
TITLE = QRectF(18, 8, 860, 56)
BODY = QRectF(10, 72, 890, 324)
SIDE = QRectF(912, 72, 334, 324)
CLOSE = QRectF(912, 340, 164, 56)  # every panel is left by a key in this place
BESIDE_CLOSE = CLOSE.translated(170, 0)


class Panel(Part):
    """A form, a menu or something to read. It emits `finished` when it is done with."""

    finished = Signal()
    holds_play = False  # the table is paused while it is open

    def __init__(self, title: str, title_place: QRectF = TITLE) -> None:
        super().__init__()
        self.heading = put(Label(title, 24, GOLD, bold=True, align=LEFT), self, title_place)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def must_stay(self) -> bool:
        """Whether it would lose something if another panel took its place."""
        return False

    def start(self) -> None:
        """Called once it has been opened."""

    def follow(self) -> None:
        """Called with any news from the station, while it is open."""

    def take_focus(self) -> None:
        """Called whenever it comes to the front."""
        self.setFocus()

    def add_close_key(self, title: str = "Close") -> Key:
        """Add the key by which it is left."""
        return put(Key(title, self.finish, QUIET), self, CLOSE)

    def finish(self) -> None:
        """Close it."""
        self.finished.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.must_stay:
            self.finish()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        box(painter, area, PANEL, BRASS, 16)


class Panels(Part):
    """The open panels. Only the front one shows, and when it is finished the one behind it is back."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.open_panels: list[Panel] = []  # from the back

    @property
    def front(self) -> Panel | None:
        """The panel on show."""
        return self.open_panels[-1] if self.open_panels else None

    def open(self, panel: Panel) -> None:
        """Show what someone has asked for. It takes the place of the front panel, unless that must stay."""
        if (front := self.front) and not front.must_stay:
            discard(self.open_panels.pop())
        self.add(panel)

    def add(self, panel: Panel) -> None:
        """Put a panel in front of the others, and close none."""
        self.open_panels.append(put(panel, self, AREA))
        panel.finished.connect(lambda: self._remove(panel))
        panel.start()
        self._show_front()

    def follow(self) -> None:
        """Pass on that there is news from the station."""
        for panel in list(self.open_panels):
            panel.follow()

    def _remove(self, panel: Panel) -> None:
        if panel in self.open_panels:
            self.open_panels.remove(panel)
            discard(panel)
            self._show_front()

    def _show_front(self) -> None:
        for panel in self.open_panels:
            panel.setVisible(panel is self.front)
        self.setVisible(self.front is not None)
        if self.front:
            self.front.take_focus()
        self.changed.emit()
