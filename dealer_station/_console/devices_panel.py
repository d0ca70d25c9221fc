"""Every seat's validator and printer."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from _livebank.media.theme import INK
from protocol.replies import SeatRow

from .desk import Desk
from .key import QUIET, Key, Look
from .needs import device_fault, need_of
from .painting import AMBER, LEFT, RED, RIGHT, words
from .panels import BESIDE_CLOSE, BODY, CLOSE, Panel
from .seat_panel import SeatPanel, device_words
from .stage import Label, cells, put
from .tasks.validators import has_box_to_count

_TILES = QRectF(BODY.x(), BODY.y() - 8, 1236, 268)
_A_PAGE = 12
_LOOKS = (Look(RED, accent=INK), Look(AMBER, accent=INK), QUIET)  # by `_urgency`


def _urgency(row: SeatRow) -> int:
    """0 for a fault or a case, 1 for a warning or a box to count, and otherwise 2."""
    devices = row.devices
    if not devices or device_fault(row) or (devices.intent and devices.intent.doubt):
        return 0
    return 1 if "warning" in (devices.validator, devices.printer) or has_box_to_count(row) else 2


def _state_of(row: SeatRow) -> str:
    if need := need_of(row):
        return need.brief
    if has_box_to_count(row):
        return "Box to count"
    return "" if row.online else "Offline"


class _Tile(Key):
    row: SeatRow | None = None

    def show_seat(self, row: SeatRow | None) -> None:
        self.setVisible(row is not None)
        if row and row != self.row:
            self.row = row
            self.present(f"Seat {row.seat}", _LOOKS[_urgency(row)])
            self.update()

    def paint_face(self, painter: QPainter, area: QRectF, look: Look) -> None:
        if not self.row or not self.row.devices:
            return
        title, *lines = cells(area.adjusted(6, 2, -6, -2), 1, 3, 0)
        words(painter, title, self.text(), size=20, bold=True, align=LEFT)
        words(painter, title, _state_of(self.row), size=16, bold=True, align=RIGHT)
        for line, (name, state) in zip(lines, device_words(self.row.devices).items(), strict=True):
            words(painter, line, f"{name}  ·  {state}", look.accent, size=16, align=LEFT)


class DevicesPanel(Panel):
    """A tile for each seat that has a device, those in trouble first. A touch opens the seat."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Validators and printers")
        self._desk = desk
        self._page = 0
        places = cells(_TILES, 4, 3)
        self._tiles = [put(_Tile("", partial(self._open, index)), self, place) for index, place in enumerate(places)]
        self.count = put(Label(size=20, align=LEFT), self, QRectF(18, CLOSE.y(), 880, CLOSE.height()))
        self._more = put(Key("More", self._turn_page), self, BESIDE_CLOSE)
        self.add_close_key()

    def start(self) -> None:
        self.follow()

    def follow(self) -> None:
        rows = sorted((row for row in self._desk.feed.seats if row.devices), key=_urgency)
        pages = max(1, ceil(len(rows) / _A_PAGE))
        self._page %= pages
        shown = rows[self._page * _A_PAGE :]
        for index, tile in enumerate(self._tiles):
            tile.show_seat(shown[index] if index < len(shown) else None)
        self._more.setEnabled(pages > 1)
        in_trouble = sum(_urgency(row) == 0 for row in rows)
        count = f"Seats with devices: {len(rows):,}  ·  With a fault or a case: {in_trouble:,}"
        self.count.present(f"{count}  ·  Page {self._page + 1} of {pages}")

    def _turn_page(self) -> None:
        self._page += 1
        self.follow()

    def _open(self, index: int) -> None:
        if row := self._tiles[index].row:
            self._desk.at(row.seat).start(SeatPanel)
