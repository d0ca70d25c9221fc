"""What the console sounds like."""

from PySide6.QtCore import QObject, QTimer

from _livebank.media.qt_speaker import open_speaker

from .feed import Feed
from .header import reader_trouble

_ALARM_MS = 2000
_REMINDER_MS = 20_000


class Sounds(QObject):
    """One sound for each card to draw and another when drawing stops, and an alarm while a fault lasts.

    A hand pay, or a reader that is lost at an open table, sounds the alarm now and then until it is seen to.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speaker = open_speaker()
        self.alarm = QTimer(self, interval=_ALARM_MS)
        self.reminder = QTimer(self, interval=_REMINDER_MS)
        self._has_seen_the_table = False  # one that is still connecting has no alarm, and nor has a cashier's
        self._sounded_draw: int | None = None  # the count of draws at the last call to draw; None if not drawing
        for timer in (self.alarm, self.reminder):
            timer.timeout.connect(lambda: self.speaker.play("fault"))

    def follow(self, feed: Feed) -> None:
        """Play whatever the latest news calls for."""
        view = feed.view
        self._has_seen_the_table |= view is not None
        held = not feed.latest or (view is not None and view.instruction.tone == "fault")
        drawing = view and not held and not view.status.paused and view.status.phase in ("burn", "dealing")
        draw = view.status.draws if view and drawing else None
        if not held and draw != self._sounded_draw:
            self.speaker.play("stop" if draw is None else "draw")
        self._sounded_draw = draw
        self._repeat(self.alarm, held and self._has_seen_the_table)
        self._repeat(self.reminder, not held and _wants_seeing_to(feed))

    def _repeat(self, timer: QTimer, wanted: bool) -> None:
        if not wanted:
            timer.stop()
        elif not timer.isActive():
            self.speaker.play("fault")
            timer.start()

    def close(self) -> None:
        """Fall silent for good."""
        self.alarm.stop()
        self.reminder.stop()
        self.speaker.close()


def _wants_seeing_to(feed: Feed) -> bool:
    view = feed.view
    reader_is_lost = view is not None and bool(reader_trouble(view)) and view.status.phase != "closed"
    return reader_is_lost or any(row.hand_pay_cents for row in feed.seats)
