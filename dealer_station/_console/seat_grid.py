"""A tile for each seat, or on a large bank for those that need someone."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from _livebank.media.theme import FAINT, INK, PANEL, RULE
from _livebank.wording import Voice
from protocol.replies import SeatRow
from table_games._games import action_title

from .icons import Icon, paint_icon
from .key import Key, Look
from .needs import device_fault, need_of, seats_in_need
from .painting import AMBER, BLUE, GREEN, box, words
from .stage import Part, area_of, cells, discard, put

MOST_SEATS_SHOWN = 56  # any more, and a tile would be smaller than a finger

_TILE_ASPECT = 1.5
_TILES_OF_A_LARGE_BANK = 9
_SUMMARY_HEIGHT = 132


def _state_of(row: SeatRow, voice: Voice) -> tuple[str, Look]:
    """What to say of a seat, and its tile's colours."""

    def on(colour: str) -> Look:
        return Look(colour, RULE, INK if row.online else FAINT, "#d5dae3" if row.online else FAINT)

    if need := need_of(row):
        return need.brief, need.look
    if not row.online:
        return ("Offline, bet stands", on("#3a2114")) if row.staked_cents else ("Offline", on(PANEL))
    if row.deciding:
        return "Deciding", on(AMBER)
    if row.net_cents is not None:
        return voice.money(row.net_cents, signed=True) if row.net_cents else "Even", on(BLUE)
    if row.staked_cents:
        action = action_title(row.last_action.partition(":")[0]) or "Bet"
        return f"{action} {voice.money(row.staked_cents)}", on(GREEN)
    return "No bet", on("#1b2230")


class SeatTile(Key):
    """One seat: its number, what it is doing and its credit. A small tile has only the number and a mark."""

    def __init__(self, row: SeatRow, touched: Callable[[SeatRow], None]) -> None:
        super().__init__(f"Seat {row.seat}", lambda: touched(self.row))
        self.row = row
        self._credit = ""

    def show_seat(self, row: SeatRow, voice: Voice, chosen: bool) -> None:
        """Show the seat as it is now."""
        if not self._credit or row != self.row:
            self.row = row
            self._credit = voice.money(row.hand_pay_cents or row.credit_cents)  # under HAND PAY, what is due
            state, look = _state_of(row, voice)
            self.present(look=look, caption=state)
            self.update()
        self.present(chosen=chosen)

    def paint_face(self, painter: QPainter, area: QRectF, look: Look) -> None:
        row = self.row
        if device_fault(row):
            paint_icon(painter, QRectF(area.right() - 16, area.y() + 1, 18, 18), Icon.WARNING, look.ink)
        if area.width() < 100:
            mark = "!" if need_of(row) else "?" if row.deciding else "•" if row.staked_cents else ""
            words(painter, area.adjusted(-3, 0, 3, 0), f"{row.seat}{mark}", look.ink, size=24, bold=True)
            return
        line = min(area.height() / 3, area.width() / 4.6, 32)
        top = area.center().y() - 1.5 * line
        lines = ((self.text(), 0.82, look.ink), (self.caption, 0.68, look.ink), (self._credit, 0.68, look.accent))
        for n, (text, share, colour) in enumerate(lines):
            place = QRectF(area.x(), top + n * line, area.width(), line)
            words(painter, place, text, colour, size=max(13, line * share), bold=not n)


class SeatTiles(Part):
    """Tiles in the number of columns that makes them largest. A touch emits `touched` with the seat's row."""

    touched = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SeatTile] = []
        self._room = 0

    def present(self, rows: Sequence[SeatRow], voice: Voice, chosen: int | None, room: int) -> None:
        """Show these seats, in a grid with `room` for at least so many."""
        if ([row.seat for row in rows], room) != ([tile.row.seat for tile in self.tiles], self._room):
            self._room = room
            for tile in self.tiles:
                discard(tile)
            places = _places(area_of(self), max(room, len(rows)))
            self.tiles = [
                put(SeatTile(row, self.touched.emit), self, at) for row, at in zip(rows, places, strict=False)
            ]
        for tile, row in zip(self.tiles, rows, strict=True):
            tile.show_seat(row, voice, row.seat == chosen)


def _places(area: QRectF, count: int) -> list[QRectF]:
    aspect = _TILE_ASPECT if count <= 30 else 1

    def tile_height(columns: int) -> float:
        return min(area.width() / columns / aspect, area.height() / ceil(count / columns))

    columns = max(range(1, count + 1), key=tile_height)
    return list(cells(area, columns, ceil(count / columns)))


class SeatGrid(Part):
    """The table's seats. A touch emits `touched` with the seat's row."""

    touched = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self.summary: dict[str, int] = {}  # of a large bank
        self._voice = Voice()
        self._tiles = SeatTiles()
        self._tiles.touched.connect(self.touched)
        self._tiles_top = -1

    def present(self, rows: list[SeatRow], voice: Voice) -> None:
        """Show these seats. Past `MOST_SEATS_SHOWN`, show a summary and only the seats that need attention."""
        summary = {}
        if len(rows) > MOST_SEATS_SHOWN:
            need_staff = seats_in_need(rows)
            cut_off = [row for row in rows if row.staked_cents and not row.online and not need_of(row)]
            summary = {
                "Seats": len(rows),
                "Online": sum(row.online for row in rows),
                "Have bet": sum(row.staked_cents > 0 for row in rows),
                "Deciding": sum(row.deciding for row in rows),
                "Need someone": len(need_staff),
                "Offline with a bet": len(cut_off),
            }
            rows = (need_staff + cut_off)[:_TILES_OF_A_LARGE_BANK]
        if (summary, bool(rows)) != (self.summary, bool(self.rows)):
            self.update()
        self.rows = rows
        self.summary = summary
        self._voice = voice
        self._show_tiles()

    def _show_tiles(self) -> None:
        top = _SUMMARY_HEIGHT if self.summary else 0
        if top != self._tiles_top:
            self._tiles_top = top
            put(self._tiles, self, area_of(self).adjusted(0, top, 0, 0))
        least = 6 if area_of(self).width() < 2 * area_of(self).height() else 15  # or a few tiles would be huge
        self._tiles.present(self.rows, self._voice, None, _TILES_OF_A_LARGE_BANK if self.summary else least)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        places = cells(QRectF(0, 0, area.width(), _SUMMARY_HEIGHT - 6), 3, 2)
        for (name, count), place in zip(self.summary.items(), places, strict=False):
            box(painter, place, PANEL, RULE, 10)
            words(painter, place.adjusted(6, 2, -6, -22), f"{count:,}", size=27, bold=True)
            words(painter, place.adjusted(6, 36, -6, -3), name, FAINT, size=15)
        rest = area.adjusted(0, self._tiles_top, 0, 0)
        box(painter, rest, "#10141c", radius=10)
        if not self.rows:
            words(painter, rest, "No seat needs anyone" if self.summary else "No terminal is enrolled", FAINT, size=20)
