"""The cards in a simulated shoe, in the order in which they will come out, and its cut card."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any

from hw_sim._devices.shoe_cards import full_shoe
from table_games import Card, Game


class ShoeContents:
    """The cards, none until it is shuffled. With a `penetration`, the cut card lies behind that share of them."""

    def __init__(self, game: Game[Any], random: Random, penetration: float | None = None) -> None:
        self._game = game
        self._random = random
        self._penetration = penetration
        self._cards: list[Card] = []  # the next one is last
        self._behind_cut_card: int | None = None
        self.miscounted: set[Card] = set()  # those of which a station's count may be wrong, since the shuffle

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def cut_card_is_next(self) -> bool:
        return self._behind_cut_card is not None and len(self._cards) <= self._behind_cut_card

    def shuffle(self, leaving_out: Sequence[Card] = ()) -> None:
        """Shuffle all the game's cards into the shoe, but for those that are still in play."""
        self._cards = full_shoe(self._game, leaving_out)
        self._random.shuffle(self._cards)
        self.miscounted &= set(leaving_out)
        if self._penetration:
            self._behind_cut_card = len(self._cards) - ceil(len(self._cards) * self._penetration)

    def take_next(self) -> Card:
        return self._cards.pop()

    def take(self, card: Card) -> None:
        """Take out one of that card, if there is any."""
        if card in self._cards:
            self._cards.remove(card)

    def take_cut_card(self) -> None:
        self._behind_cut_card = None

    def empty(self) -> None:
        self._cards = []
        self._behind_cut_card = None

    def stack(self, cards: Sequence[Card]) -> None:
        """Move these cards to the front, to come out in this order."""
        for card in cards:
            self.take(card)
        self._cards += reversed(cards)

    def count(self, card: Card) -> int:
        return self._cards.count(card)

    def scarcest(self) -> Card:
        """Of the cards that a station has counted rightly, the one of which fewest are left, which may be none."""
        return min(self._game.deck(), key=lambda card: (card in self.miscounted, self.count(card)))

    def mistaken_for(self, card: Card) -> Card:
        """A card of another rank that is still in the shoe, so that a station has no reason to doubt it."""
        others = [other for other in self._cards if other[0] != card[0]]
        return self._random.choice(others or [other for other in self._game.deck() if other != card])
