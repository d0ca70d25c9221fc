"""The way to any seat of a bank that is too large for a tile each."""

from .desk import Desk
from .forms import SeatField
from .key import GO, Key
from .panels import BESIDE_CLOSE, BODY, Panel
from .seat_panel import SeatPanel
from .stage import put


class SeatFinder(Panel):
    """Opens a seat by its tile or its number."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("Find a seat")
        self._desk = desk
        self._field = put(SeatField(lambda: desk.feed.seats, desk.voice, None), self, BODY)
        self._field.picked.connect(self._open)
        put(Key("Open the seat", self._open, GO), self, BESIDE_CLOSE)
        self.add_close_key()

    def follow(self) -> None:
        self._field.refresh()

    def take_focus(self) -> None:
        self._field.take_focus()

    def _open(self) -> None:
        if problem := self._field.problem():
            self.heading.present(problem)
        else:
            self._desk.at(self._field.value().seat).start(SeatPanel)
