"""Fields that are one touch on one of several keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Generic

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from _livebank.cards import JOKER, colour_of
from dealer_station._console.key import Key, Look
from dealer_station._console.painting import LEFT
from dealer_station._console.stage import Label, cells, put
from table_games import Card

from .field import KEYS, PROMPT, Field, T

_SUIT_SIGNS = str.maketrans("cdhs", "♣♦♥♠")
_CARD_INKS = {"red": "#c8202f", "green": "#12804a"}
_PLAIN = Look(size=22)
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


@dataclass(frozen=True)
class Option(Generic[T]):
    """One thing to choose, and its key."""

    value: T
    title: str
    caption: str = ""
    look: Look = _PLAIN


def card_text(card: Card) -> str:
    """A card as people write it: `10♥` for `Th`."""
    return "Joker" if card == JOKER else card.replace("T", "10").translate(_SUIT_SIGNS)


def card_option(value: T, card: Card, caption: str = "") -> Option[T]:
    """An option whose key looks like `card`, in the colour of its suit."""
    colour = colour_of(card) if card.isdigit() else "red" if card[-1] in "dh" else "black"
    ink = _CARD_INKS.get(colour, "#17191f")
    return Option(value, card_text(card), caption, Look("#efece2", "#ffffff", ink, "#3c414c", 24))


class ChoiceField(Field[T]):
    """One of `options`. None is chosen at first. On a real keyboard the arrows choose."""

    def __init__(self, label: str, prompt: str, options: Sequence[Option[T]]) -> None:
        super().__init__(label)
        self._prompt = prompt
        self._options = options
        self._chosen: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        put(Label(prompt, 22, align=LEFT), self, PROMPT)
        self._keys = [
            put(Key(option.title, partial(self._pick, index), option.look, caption=option.caption), self, place)
            for index, (option, place) in enumerate(zip(options, self._places(len(options)), strict=False))
        ]

    def _places(self, count: int) -> list[QRectF]:
        if count <= 3:
            return list(cells(KEYS.adjusted(0, 0, 0, -120), max(2, count), 1))
        columns = 3 if count <= 9 else max(4, ceil(count / 4))
        return list(cells(KEYS, columns, max(3, ceil(count / columns))))

    def value(self) -> T:
        if self._chosen is None:
            raise ValueError(self._prompt)
        return self._options[self._chosen].value

    def shown(self) -> str:
        return "" if self._chosen is None else self._options[self._chosen].title

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _ARROWS.get(Qt.Key(event.key()))) and self._options:
            self._choose(0 if self._chosen is None else (self._chosen + step) % len(self._options))
        else:
            event.ignore()

    def _choose(self, chosen: int) -> None:
        self._chosen = chosen
        for index, key in enumerate(self._keys):
            key.present(chosen=index == chosen)
        self.edited.emit()

    def _pick(self, chosen: int) -> None:
        self._choose(chosen)
        self.picked.emit()


class CardField(ChoiceField[Card]):
    """A card of the deck."""

    def __init__(self, label: str, prompt: str, deck: Sequence[Card]) -> None:
        super().__init__(label, prompt, [card_option(card, card) for card in deck])

    def _places(self, count: int) -> list[QRectF]:
        """A row for each suit. A joker, the 53rd card, goes at the end of the first."""
        if count < 48:  # roulette's numbers
            return list(cells(KEYS, 10, 4, 5))
        if count <= 52:
            return list(cells(KEYS, 12 if count == 48 else 13, 4, 5))
        grid = list(cells(KEYS, 14, 4, 5))
        return [place for index, place in enumerate(grid) if index % 14 < 13] + [grid[13]]
