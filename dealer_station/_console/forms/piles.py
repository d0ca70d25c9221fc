"""The field in which a validator's box is counted: how many notes of each value, and how many tickets."""

from collections.abc import Sequence
from functools import partial

from _livebank.wording import Voice
from dealer_station._console.key import QUIET, Key, Look
from dealer_station._console.stage import Part, cells, discard, put
from table_games import parse_money

from .keyboards import Keypad
from .typed import BESIDE_KEYPAD, KEYPAD, TypedField, whole_number

_TICKETS = 0  # their pile's place among the values of notes
_MOST_PILES = 19


class PilesField(TypedField[tuple[dict[int, int], int]]):
    """A key for each pile, and a keypad for the count of the one that is marked. One more key adds a value of note.

    Its value is the count of each note by its value in cents, and the count of tickets.
    """

    def __init__(self, voice: Voice, values_cents: Sequence[int]) -> None:
        super().__init__("Count", "Touch a value, then enter how many")
        self._voice = voice
        self._typed = dict.fromkeys([*values_cents, _TICKETS], "")
        self._pile: int | None = None
        self._is_adding = False
        self._keys: dict[int, Key] = {}
        self._board = Part(self)
        put(Keypad(self.entry, KEYPAD), self, KEYPAD)
        self.entry.textChanged.connect(self._keep)
        self._lay_out()

    def value(self) -> tuple[dict[int, int], int]:
        if self._is_adding:
            raise ValueError("Enter the note's value, and touch Add it")
        if self._pile is None and self.entry.text():
            raise ValueError("Touch a value first, then enter how many")
        counts = {pile: whole_number("A count", text.strip()) for pile, text in self._typed.items() if text.strip()}
        tickets = counts.pop(_TICKETS, 0)
        return {cents: count for cents, count in sorted(counts.items()) if count}, tickets

    def shown(self) -> str:
        if self.problem():
            return ""
        return self._voice.money(sum(cents * count for cents, count in self.value()[0].items()))

    def _lay_out(self) -> None:
        discard(self._board)
        self._board = put(Part(), self, BESIDE_KEYPAD)
        places = list(cells(BESIDE_KEYPAD.translated(-BESIDE_KEYPAD.topLeft()), 4 if len(self._typed) < 16 else 5, 4))
        self._keys = {}
        for pile, place in zip(sorted(self._typed, key=lambda pile: (pile == _TICKETS, pile)), places, strict=False):
            title = "Tickets" if pile == _TICKETS else self._voice.money(pile, short=True)
            self._keys[pile] = put(Key(title, partial(self._mark, pile), Look(size=21)), self._board, place)
        self._other = put(Key("Another value", self._add_value, QUIET), self._board, places[-1])
        self._other.setEnabled(len(self._typed) < _MOST_PILES)
        self._label()

    def _mark(self, pile: int | None, *, adding: bool = False) -> None:
        self._pile = pile
        self._is_adding = adding
        self.entry.setPlaceholderText("Enter the note's value, and touch Add it" if adding else "Enter how many")
        self.entry.setText("" if pile is None else self._typed[pile])
        self.entry.selectAll()
        self._label()
        self.edited.emit()

    def _add_value(self) -> None:
        if not self._is_adding:
            self._mark(None, adding=True)
            return
        try:
            cents = parse_money(self.entry.text())
        except ValueError:
            cents = 0
        if cents > 0:
            self._typed.setdefault(cents, "")
            self._lay_out()
        self._mark(cents if cents > 0 else None)

    def _keep(self, text: str) -> None:
        if self._pile is not None:
            self._typed[self._pile] = text
            self._label()
            self.edited.emit()

    def _label(self) -> None:
        for pile, key in self._keys.items():
            key.present(caption=f"× {self._typed[pile]}" if self._typed[pile] else "", chosen=pile == self._pile)
        self._other.present("Add it" if self._is_adding else "Another value", chosen=self._is_adding)
