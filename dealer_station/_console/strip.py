"""The strip above the buttons: how the last command went, and which seat needs someone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QPainter

from _livebank.media.theme import FAINT, INK
from _livebank.wording import Voice
from protocol.replies import ConsoleView, SeatRow

from .icons import Icon, paint_icon
from .key import DANGER, DUE, Key, Look
from .needs import need_of, seats_in_need
from .painting import AMBER, BLUE, GREEN, LEFT, RED, RIGHT, box, words
from .stage import Label, Part, put

_NOTICE_MS = 15_000
_FLASH_MS = 800
_HAND_PAY = Look(DUE.fill, DUE.edge, DUE.ink, size=23)


class News(Enum):
    """The kinds of notice, each with a colour and a sign of its own."""

    DONE = (GREEN, Icon.TICK)
    REFUSED = (RED, Icon.CROSS)
    CAUTION = (AMBER, Icon.WARNING)
    NOTE = (BLUE, Icon.INFO)


class Notice(Part):
    """A message on the colour of its `kind`. One that `fades` is cleared after a while."""

    def __init__(self, *, fades: bool = False) -> None:
        super().__init__()
        self.kind = News.NOTE
        self._text = ""
        self._fades = fades
        self._timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(lambda: self.tell(""))

    def text(self) -> str:
        """What it says."""
        return self._text

    def tell(self, text: str, kind: News = News.DONE) -> None:
        """Show a message, or with no `text` nothing."""
        if (text, kind) != (self._text, self.kind):
            self._text = text
            self.kind = kind
            self.update()
        if text and self._fades:
            self._timer.start()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._text:
            colour, icon = self.kind.value
            box(painter, area, QColor(colour).darker(130).name(), QColor(colour).lighter(150).name(), 10)
            paint_icon(painter, QRectF(12, area.center().y() - 13, 26, 26), icon, INK)
            words(painter, area.adjusted(48, 3, -8, -3), self._text, size=19, align=LEFT, wrap=True)


class Attention(Part):
    """A key for the seat that most needs someone, which flashes for a hand pay. Otherwise it shows the round's risk.

    `attend` is called with that seat when the key is touched.
    """

    def __init__(self, area: QRectF, attend: Callable[[SeatRow], None]) -> None:
        super().__init__()
        self._seat: SeatRow | None = None
        self.risk = put(Label(size=17, colour=FAINT, align=RIGHT), self, area.adjusted(0, 0, -6, 0))
        self.key = put(Key("", lambda: attend(self._seat) if self._seat else None), self, area)
        self.key.hide()
        self._flash = QTimer(self, interval=_FLASH_MS)
        self._flash.timeout.connect(lambda: self.key.present(look=DANGER if self.key.look == _HAND_PAY else _HAND_PAY))

    def present(self, rows: Sequence[SeatRow], view: ConsoleView | None, voice: Voice) -> None:
        """Show which of `rows` need someone, or else the risk at the table of `view`."""
        waiting = seats_in_need(rows)
        self._seat = row = waiting[0] if waiting else None
        self.risk.present(_risk(view, voice) if view and not row else "")
        self.key.setVisible(row is not None)
        need = need_of(row) if row else None
        more = f"  (and {len(waiting) - 1:,} more)" if len(waiting) > 1 else ""
        if row and row.hand_pay_cents:
            self.key.present(f"HAND PAY: seat {row.seat}, {voice.money(row.hand_pay_cents)}{more}")
            if not self._flash.isActive():
                self.key.present(look=_HAND_PAY)
                self._flash.start()
            return
        self._flash.stop()
        if row and need:
            self.key.present(f"Seat {row.seat}: {need.brief}{more}", replace(need.look, size=21))


def _risk(view: ConsoleView, voice: Voice) -> str:
    cap = "" if view.max_payout_cents is None else f", cap {voice.money(view.max_payout_cents)}"
    meter_cents = view.status.meter_cents if view.status.video else None  # otherwise it is on the sign
    meter = "" if meter_cents is None else f"Jackpot {voice.money(meter_cents)}   ·   "
    return f"{meter}Worst case {voice.money(view.worst_case_cents)}{cap}"
