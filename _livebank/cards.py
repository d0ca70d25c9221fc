"""A card is a string, its name: `As`, `Td`, the joker `Jk`, or one of the number cards `0`, `00` and `1` to `36`."""

from collections.abc import Iterable
from typing import Literal

Card = str

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JOKER = "Jk"
ACE = 14
STANDARD_DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
NUMBER_CARDS = ("0", "00", *map(str, range(1, 37)))
RED_NUMBERS = (1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36)

_BY_LOWER_NAME = {card.lower(): card for card in (*STANDARD_DECK, *NUMBER_CARDS, JOKER)} | {"joker": JOKER}
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f ")
_RANK = {rank: number for number, rank in enumerate(RANKS, 2)}


def parse_card(text: str) -> Card:
    """Read a card as people write it: `Th`, `10h`, `AS` or `A♠`. Returns its name, or raises `ValueError`."""
    name = text.strip().lower().translate(_SUIT_SIGNS)
    if len(name) == 3 and name.startswith("10"):
        name = "t" + name[2]
    if name not in _BY_LOWER_NAME:
        raise ValueError(f"a card is a rank of {RANKS} and a suit of {SUITS}, or Jk, or a roulette number")
    return _BY_LOWER_NAME[name]


def rank_of(card: Card) -> int:
    """A card's rank, from 2 to 14 for an ace."""
    return _RANK[card[0]]


def suit_of(card: Card) -> str:
    """A card's suit: `c`, `d`, `h` or `s`."""
    return card[1]


def suited(cards: Iterable[Card]) -> bool:
    """Whether the cards are all of one suit."""
    return len({card[1] for card in cards}) == 1


def colour_of(number: Card) -> Literal["red", "black", "green"]:
    """The colour of a number card."""
    if number in ("0", "00"):
        return "green"
    return "red" if int(number) in RED_NUMBERS else "black"
