"""A tile for each seat, or on a large bank for those that need someone. A touch chooses it and answers its call."""

from math import ceil

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.money import show_money
from protocol.replies import SeatRow
from table_games._games import action_title

from .painting import FAINT, GOLD, INK, PANEL, RULE, TONES, box, words

MOST_SEATS_SHOWN = 150

_TILE_ASPECT = 1.5
_TILES_OF_A_LARGE_BANK = 12
_SUMMARY_HEIGHT = 64


def seat_state(row: SeatRow) -> tuple[str, str]:
    """What to say of a seat, and its tile's colour."""
    if row.locked:
        return "Locked", TONES["fault"]
    if row.hand_pay_cents:
        return f"Hand pay {show_money(row.hand_pay_cents)}", TONES["fault"]
    if row.calling:
        return "Calling", "#7442b0"
    if not row.online:
        return "Offline, bet stands" if row.staked_cents else "Offline", "#3a2114" if row.staked_cents else PANEL
    if row.deciding:
        return "Deciding", TONES["act"]
    if row.net_cents is not None:
        return show_money(row.net_cents, signed=True) if row.net_cents else "Push", TONES["wait"]
    if row.staked_cents:
        action = action_title(row.last_action.partition(":")[0]) or "Bet"
        return f"{action} · {show_money(row.staked_cents)}", TONES["draw"]
    return "No bet", PANEL


def _needs_someone(row: SeatRow) -> bool:
    return row.locked or row.calling or row.hand_pay_cents > 0


class SeatGrid(QWidget):
    touched = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self.summary: list[str] = []  # of a large bank
        self.chosen: int | None = None

    def present(self, rows: list[SeatRow]) -> None:
        summary = []
        if len(rows) > MOST_SEATS_SHOWN:
            needy, online = [row for row in rows if _needs_someone(row)], sum(row.online for row in rows)
            cut_off = [row for row in rows if row.staked_cents and not row.online and not _needs_someone(row)]
            summary = [
                f"{online:,} of {len(rows):,} online  ·  {sum(row.staked_cents > 0 for row in rows):,} have bet",
                f"Needing someone: {len(needy):,}  ·  Offline with a bet: {len(cut_off):,}",
            ]
            rows = (needy + cut_off)[:_TILES_OF_A_LARGE_BANK]
        if (rows, summary) != (self.rows, self.summary):
            self.rows, self.summary = rows, summary
            self.update()

    def tiles(self) -> list[tuple[SeatRow, QRectF]]:
        count, top = (_TILES_OF_A_LARGE_BANK, _SUMMARY_HEIGHT) if self.summary else (max(6, len(self.rows)), 0)

        def tile_height(columns: int) -> float:
            return min(self.width() / columns / _TILE_ASPECT, (self.height() - top) / ceil(count / columns))

        columns = max(range(1, count + 1), key=tile_height)
        width, height = self.width() / columns, (self.height() - top) / ceil(count / columns)
        gap = min(6.0, height / 12)
        return [
            (row, QRectF(n % columns * width + gap, top + n // columns * height, width - gap, height - gap))
            for n, row in enumerate(self.rows)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = next((row for row, tile in self.tiles() if tile.contains(event.position())), None)
        self.chosen = row.seat if row else None
        if row:
            self.touched.emit(row)
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for n, text in enumerate(self.summary):
                words(painter, QRectF(0, 30 * n, self.width(), 28), text, FAINT if n else INK)
            if not (self.rows or self.summary):
                words(painter, QRectF(0, self.height() / 2 - 14, self.width(), 28), "No terminal is enrolled", FAINT)
            for row, tile in self.tiles():
                state, colour = seat_state(row)
                box(painter, tile, colour, GOLD if row.seat == self.chosen else RULE, min(12.0, tile.height() / 5))
                if tile.height() < 56:
                    mark = "!" if _needs_someone(row) else "?" if row.deciding else ""
                    words(painter, tile.adjusted(1, 0, -1, 0), f"{row.seat}{mark}", INK if row.online else FAINT)
                    continue
                line = min(tile.height() / 3.4, tile.width() / 6)
                top = tile.center().y() - 1.5 * line
                for n, text in enumerate((f"Seat {row.seat}", state, show_money(row.credit_cents))):
                    rect = QRectF(tile.x() + 6, top + n * line, tile.width() - 12, line * (0.75 if n else 0.95))
                    words(painter, rect, text, "#d5dae3" if n == 2 else INK, bold=not n)
