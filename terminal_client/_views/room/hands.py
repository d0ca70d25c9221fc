"""The public cards, as large as the big screen's cloth allows, each hand over a plate that names it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from _livebank.media.card_art import ASPECT
from table_games import Card
from terminal_client._views.cards import CardView, card_view

_MARGIN = 18
_GAP = 16
_PLATE_BELOW = 28  # the rest of a plate lies over the foot of its cards, which only repeats their top
_APART = 1.05  # from one card to the next, in card widths
_OVERLAPPING = 0.72
_MOST_APART = 5  # a row of more cards overlaps them


class RoomHand(NamedTuple):
    """A hand to lay out. Room is kept for `slots` cards, so that none moves or shrinks while they are dealt."""

    key: str
    title: str
    cards: Sequence[Card | None]
    slots: int
    name: str = ""
    colour: str = ""
    winner: bool = False


class RoomPlateView(NamedTuple):
    """Whose hand it is, and what it is worth. The plate grows upwards from `foot`, about the middle of its room."""

    key: str
    title: str
    name: str
    colour: str
    winner: bool
    room_x: float
    room_width: float
    foot: float


class RoomSlotView(NamedTuple):
    """The outline of a card that is still to come."""

    key: str
    x: float
    y: float
    width: float
    height: float


class RoomHandsView(NamedTuple):
    """The cards on the cloth, and what goes with them."""

    cards: tuple[CardView, ...] = ()
    plates: tuple[RoomPlateView, ...] = ()
    slots: tuple[RoomSlotView, ...] = ()


Rows = Sequence[Sequence[RoomHand]]


def hands_view(arrangements: Sequence[Rows], width: float, height: float) -> RoomHandsView:
    """The hands, in whichever of the `arrangements` has the largest cards."""
    rows = max(arrangements, key=lambda rows: _card_height(rows, width, height))
    card_height = _card_height(rows, width, height)
    card_width = card_height * ASPECT
    pitch = card_height + _PLATE_BELOW + _GAP / 2
    top = (height - pitch * len(rows) + _GAP / 2) / 2
    cards = []
    plates = []
    slots = []
    for number, row in enumerate(rows):
        y = top + number * pitch
        for hand, left, room in _rooms(row, width):
            count = max(hand.slots, len(hand.cards))
            step = min(card_width * _APART, (room - card_width) / max(1, count - 1))
            first_x = left + (room - card_width - step * (count - 1)) / 2
            for index in range(count):
                key = f"{hand.key} {index}"
                x = first_x + index * step
                if index < len(hand.cards):
                    card = card_view(key, hand.cards[index], (x, y), card_height, four_colours=False)
                    cards.append(card._replace(order=index))
                elif step >= card_width or index == len(hand.cards):
                    slots.append(RoomSlotView(key, x, y, card_width, card_height))
            foot = y + card_height + _PLATE_BELOW
            plates.append(RoomPlateView(hand.key, hand.title, hand.name, hand.colour, hand.winner, left, room, foot))
    return RoomHandsView(tuple(cards), tuple(plates), tuple(slots))


def _rooms(row: Sequence[RoomHand], width: float) -> Iterator[tuple[RoomHand, float, float]]:
    """Each hand with its left edge and its width. Every hand has some room for its plate, and more for each slot."""
    spare = width - 2 * _MARGIN - _GAP * (len(row) - 1)
    shares = sum(hand.slots + 1 for hand in row)
    left: float = _MARGIN
    for hand in row:
        room = spare * (hand.slots + 1) / shares
        yield hand, left, room
        left += room + _GAP


def _card_height(rows: Rows, width: float, height: float) -> float:
    tallest = (height - 2 * _MARGIN + _GAP / 2) / len(rows) - _PLATE_BELOW - _GAP / 2
    for row in rows:
        step = _APART if sum(hand.slots for hand in row) <= _MOST_APART else _OVERLAPPING
        for hand, _, room in _rooms(row, width):
            tallest = min(tallest, room / (1 + step * (hand.slots - 1)) / ASPECT)
    return tallest
