"""A hand as a row of small cards, for the panels that lie over the table."""

from typing import NamedTuple

from table_games import ShownHand

from .cards import card_art


class HandView(NamedTuple):
    """Whose hand it is, what it is worth, and the names of its cards' pictures."""

    key: str
    title: str
    name: str
    arts: tuple[str, ...]


def hand_view(key: str, hand: ShownHand, four_colours: bool) -> HandView:
    """`hand`, as a row."""
    return HandView(key, hand.title, hand.name, tuple(card_art(card, four_colours) for card in hand.cards))
