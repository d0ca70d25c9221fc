"""What a table's console and a cashier's have in common."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QCloseEvent

from protocol.replies import Instruction, SeatRow

from .banner import Banner
from .desk import Desk, Task
from .feed import Feed
from .header import Header, cautions
from .panels import Panels
from .seat_grid import SeatGrid
from .seat_panel import SeatPanel
from .sounds import Sounds
from .stage import HEADER, STRIP, WORK, Part, put
from .strip import Attention, News, Notice
from .tasks import money
from .touch_window import TouchWindow

_NOTICE = QRectF(STRIP.x(), STRIP.y(), 740, STRIP.height())
_ATTENTION = STRIP.adjusted(_NOTICE.width() + 10, 0, 0, 0)


class ConsoleWindow(TouchWindow):
    """The header, the banner, the seats, the panels and the strip. A subclass places the rest, and adds to `refresh`.

    It keeps no state of the game, and shows whatever its `feed` last heard. `work` is what a panel covers.
    """

    def __init__(self, open_feed: Callable[["ConsoleWindow"], Feed], header: Header) -> None:
        super().__init__()
        self.feed = open_feed(self)
        self.sounds = Sounds(self)
        self.header = put(header, self.stage, HEADER)
        self.banner = Banner()
        self.work = put(Part(), self.stage, WORK)
        self.seats = SeatGrid()
        self.panels = put(Panels(), self.stage, WORK)
        self.caution = put(Notice(), self.stage, _NOTICE)  # it stands under the notice, and is back when that fades
        self.notice = put(Notice(fades=True), self.stage, _NOTICE)
        attention = Attention(QRectF(0, 0, _ATTENTION.width(), _ATTENTION.height()), self._attend)
        self.attention = put(attention, self.stage, _ATTENTION)
        self.desk = Desk(self.feed, self.panels, self.notice.tell)
        self.panels.hide()
        self.panels.changed.connect(lambda: self.work.setVisible(not self.panels.front))
        self.seats.touched.connect(lambda row: self.desk.at(row.seat).start(SeatPanel))
        self.feed.changed.connect(self.refresh)
        self.setWindowTitle("Livebank console")

    def starting(self, task: Task) -> Callable[[], None]:
        """What a key of the bar does: it starts `task`, at the seat whose panel is open if there is one."""
        return partial(self._start, task)

    def _start(self, task: Task) -> None:
        front = self.panels.front
        self.desk.at(front.seat if isinstance(front, SeatPanel) else None).start(task)

    def _attend(self, row: SeatRow) -> None:
        self.desk.at(row.seat).start(money.hand_pay if row.hand_pay_cents else SeatPanel)

    def refresh(self) -> None:
        """Show the latest news."""
        feed = self.feed
        if feed.view:
            self.setWindowTitle(f"Livebank console: {feed.view.name}")
        self.header.present(feed.latest, feed.voice)
        self.caution.tell(" ".join(cautions(feed.latest)) if feed.latest else "", News.CAUTION)
        self.seats.present(feed.seats, feed.voice)
        self.seats.setEnabled(feed.latest is not None)
        self.attention.present(feed.seats if feed.latest else [], feed.view, feed.voice)
        self.panels.follow()
        self.sounds.follow(feed)

    def why_stopped(self, advice: str) -> Instruction:
        """The banner while there is no view. `advice` says what not to do meanwhile."""
        if self.feed.needs_updating:
            detail = f"It cannot follow this station. {advice} Call a supervisor."
            return Instruction("STOP: this console needs updating", detail, "fault")
        if self.feed.halted:
            return Instruction("STOP: play is held", f"{advice} {self.feed.halted}", "fault")
        return Instruction("STOP: no station", f"{advice} Bets stand, and play goes on when it is back.", "fault")

    def closeEvent(self, event: QCloseEvent) -> None:
        """Silence the console, and close its connection."""
        self.sounds.close()
        self.feed.close()
        super().closeEvent(event)
