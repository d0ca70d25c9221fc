"""A tile for each seat, or on a large bank for those that need someone. A touch chooses it and answers its call."""

from math import ceil

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from _livebank.media.theme import FAINT, GOLD, INK, PANEL, RULE
from _livebank.wording import Voice
from protocol.replies import SeatRow
from table_games._games import action_title

from .painting import TONES, box, words

MOST_SEATS_SHOWN = 150

_TILE_ASPECT = 1.5
_TILES_OF_A_LARGE_BANK = 12
_SUMMARY_HEIGHT = 64


def _state_of(row: SeatRow, voice: Voice) -> tuple[str, str]:
    """What to say of a seat, and its tile's colour."""
    if row.locked:
        return "Locked", TONES["fault"]
    if row.hand_pay_cents:
        return f"Hand pay {voice.money(row.hand_pay_cents)}", TONES["fault"]
    if row.calling:
        return "Calling", "#7442b0"
    if not row.online:
        return ("Offline, bet stands", "#3a2114") if row.staked_cents else ("Offline", PANEL)
    if row.deciding:
        return "Deciding", TONES["act"]
    if row.net_cents is not None:
        return voice.money(row.net_cents, signed=True) if row.net_cents else "Push", TONES["wait"]
    if row.staked_cents:
        action = action_title(row.last_action.partition(":")[0]) or "Bet"
        return f"{action} · {voice.money(row.staked_cents)}", TONES["draw"]
    return "No bet", PANEL


def _needs_someone(row: SeatRow) -> bool:
    return row.locked or row.calling or row.hand_pay_cents > 0


class SeatGrid(QWidget):
    """The seats' tiles. A touch sets `chosen` to the seat's number, and emits `touched` with its row."""

    touched = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[SeatRow] = []
        self.summary: list[str] = []  # of a large bank
        self.chosen: int | None = None
        self._voice = Voice()

    def present(self, rows: list[SeatRow], voice: Voice) -> None:
        """Show these seats. Past `MOST_SEATS_SHOWN`, show a summary and only the seats that need attention."""
        summary = []
        if len(rows) > MOST_SEATS_SHOWN:
            need_staff = [row for row in rows if _needs_someone(row)]
            online = sum(row.online for row in rows)
            offline_with_a_bet = [
                row for row in rows if row.staked_cents and not row.online and not _needs_someone(row)
            ]
            summary = [
                f"{online:,} of {len(rows):,} online  ·  {sum(row.staked_cents > 0 for row in rows):,} have bet",
                f"Needing someone: {len(need_staff):,}  ·  Offline with a bet: {len(offline_with_a_bet):,}",
            ]
            rows = (need_staff + offline_with_a_bet)[:_TILES_OF_A_LARGE_BANK]
        if (rows, summary, voice) != (self.rows, self.summary, self._voice):
            self._voice = voice
            self.rows = rows
            self.summary = summary
            self.update()

    def tiles(self) -> list[tuple[SeatRow, QRectF]]:
        """Each seat on show with its place, in the number of columns that makes the tiles largest."""
        count = _TILES_OF_A_LARGE_BANK if self.summary else max(6, len(self.rows))
        top = _SUMMARY_HEIGHT if self.summary else 0

        def tile_height(columns: int) -> float:
            return min(self.width() / columns / _TILE_ASPECT, (self.height() - top) / ceil(count / columns))

        columns = max(range(1, count + 1), key=tile_height)
        width = self.width() / columns
        height = (self.height() - top) / ceil(count / columns)
        gap = min(6.0, height / 12)
        return [
            (row, QRectF(n % columns * width + gap, top + n // columns * height, width - gap, height - gap))
            for n, row in enumerate(self.rows)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose the seat that was touched, or none."""
        row = next((row for row, tile in self.tiles() if tile.contains(event.position())), None)
        self.chosen = row.seat if row else None
        if row:
            self.touched.emit(row)
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        """Paint each tile. One that is too small for three lines shows only its number and a mark."""
        with QPainter(self) as painter:
            for n, text in enumerate(self.summary):
                words(painter, QRectF(0, 30 * n, self.width(), 28), text, FAINT if n else INK)
            if not (self.rows or self.summary):
                words(painter, QRectF(0, self.height() / 2 - 14, self.width(), 28), "No terminal is enrolled", FAINT)
            for row, tile in self.tiles():
                state, colour = _state_of(row, self._voice)
                box(painter, tile, colour, GOLD if row.seat == self.chosen else RULE, min(12.0, tile.height() / 5))
                if tile.height() < 56:
                    mark = "!" if _needs_someone(row) else "?" if row.deciding else ""
                    words(painter, tile.adjusted(1, 0, -1, 0), f"{row.seat}{mark}", INK if row.online else FAINT)
                    continue
                line = min(tile.height() / 3.4, tile.width() / 6)
                top = tile.center().y() - 1.5 * line
                for n, text in enumerate((f"Seat {row.seat}", state, self._voice.money(row.credit_cents))):
                    rect = QRectF(tile.x() + 6, top + n * line, tile.width() - 12, line * (0.75 if n else 0.95))
                    words(painter, rect, text, "#d5dae3" if n == 2 else INK, bold=not n)
