"""A hand as a row of small cards, for the panels that lie over the table."""

from typing import NamedTuple

from table_games import Card, ShownHand

from .cards import card_view


class HandView(NamedTuple):
    """Whose hand it is, what it is worth, and the names of its cards' pictures."""

    key: str
    title: str
    name: str
    arts: tuple[str, ...]


def hand_view(key: str, hand: ShownHand, four_colours: bool) -> HandView:
    """`hand`, as a row."""
    return HandView(key, hand.title, hand.name, tuple(card_art(card, four_colours) for card in hand.cards))


def card_art(card: Card | None, four_colours: bool) -> str:
    """The name of a card's picture."""
    return card_view("", card, (0, 0), 0, four_colours).art


def spoken_card(card: Card) -> str:
    """A card's name, for a screen reader."""
    return card_view("", card, (0, 0), 0, four_colours=False).name
