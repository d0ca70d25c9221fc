"""The field in which a seat is picked, at any size of bank."""

from collections.abc import Callable, Sequence

from _livebank.wording import Voice
from dealer_station._console.needs import need_of
from dealer_station._console.seat_grid import SeatTiles
from dealer_station._console.stage import put
from protocol.replies import SeatRow

from .field import KEYS
from .keyboards import Keypad
from .typed import BESIDE_KEYPAD, KEYPAD, TypedField, whole_number

_MOST_TILES = 24
_TILES_BESIDE_KEYPAD = 9


class SeatField(TypedField[SeatRow]):
    """A tile for each seat that is `offered`. With too many for that, a keypad, and tiles for what has been typed.

    It starts empty unless a seat was `chosen`, so that money cannot go to the first seat by default. Its value is the
    seat as it is at that moment, from `seats`.
    """

    def __init__(
        self,
        seats: Callable[[], Sequence[SeatRow]],
        voice: Voice,
        chosen: int | None,
        offered: Callable[[SeatRow], object] = bool,
    ) -> None:
        self._has_keypad = sum(1 for row in seats() if offered(row)) > _MOST_TILES
        hint = "Enter the seat's number" if self._has_keypad else "Touch the seat"
        super().__init__("Seat", hint, str(chosen or ""))
        self.settled = chosen is not None
        self._seats = seats
        self._voice = voice
        self._offered = offered
        if self._has_keypad:
            put(Keypad(self.entry, KEYPAD), self, KEYPAD)
        self._tiles = put(SeatTiles(), self, BESIDE_KEYPAD if self._has_keypad else KEYS)
        self._tiles.touched.connect(lambda row: self.pick(str(row.seat)))
        self.edited.connect(self.refresh)
        self.refresh()

    def value(self) -> SeatRow:
        if not (text := self.entry.text().strip()):
            raise ValueError("Choose the seat")
        number = whole_number("Seat", text)
        for row in self._seats():
            if row.seat == number:
                return row
        raise ValueError(f"No terminal is enrolled for seat {number}")

    def refresh(self) -> None:
        typed = self.entry.text().strip()
        rows = [row for row in self._seats() if self._offered(row)]
        if self._has_keypad and typed:
            rows = [row for row in rows if str(row.seat).startswith(typed)]
        elif self._has_keypad:
            rows = [row for row in rows if need_of(row)]
        chosen = next((row.seat for row in rows if str(row.seat) == typed), None)
        most = _TILES_BESIDE_KEYPAD if self._has_keypad else _MOST_TILES
        self._tiles.present(rows[:most], self._voice, chosen, most if self._has_keypad else 8)
