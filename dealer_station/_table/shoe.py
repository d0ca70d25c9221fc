"""The life of a shoe: shuffle, burn, cut card and last hand, and a count of what has left it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec

from table_games import Card, Game
from table_games._engine import ShoeRitual

from .setup import Setup


class Shoe(msgspec.Struct):
    """The cards in the shoe, as far as the station knows them. A new `Shoe()` is waiting to be shuffled."""

    left: dict[Card, int] = {}  # how many there are of each
    size: int = 0
    drawn: int = 0  # more than `left` accounts for, if cards were burnt unread
    burn_left: int = 0
    needs_shuffle: bool = True
    last_hand: bool = False
    seats: list[int] | None = None  # those that have played its every round, where no others may join
    to_show: bool = False  # the next card is shown, and says how many are burnt
    shown: Card | None = None
    cut_card_out: bool = False  # this round is finished, and the next is the last hand
    seen: dict[Card, int] = {}  # how many of each lay face up in its earlier rounds

    def __repr__(self) -> str:
        """What is left would give away the hole card."""
        return f"Shoe(drawn={self.drawn})"

    @classmethod
    def fresh(cls, game: Game[Any], setup: Setup) -> "Shoe":
        """A shoe that has just been shuffled and loaded."""
        cards = list(game.deck()) * game.rules.decks
        burn = setup.shoe.burn_cards if setup.shuffle == "cut-card" else 0
        to_show = burn > 0 and game.ritual.burn_after_shown is not None
        return cls(dict(Counter(cards)), len(cards), burn_left=burn, needs_shuffle=False, to_show=to_show)

    @classmethod
    def refilled(cls, game: Game[Any], setup: Setup, on_felt: Iterable[Card]) -> "Shoe":
        """The discards, shuffled to finish a round."""
        shoe = cls.fresh(game, setup)
        shoe.end_burn()
        shoe.last_hand = True
        for card in on_felt:
            shoe.take(card)
        return shoe

    @property
    def empty(self) -> bool:
        return self.drawn >= self.size

    def holds(self, card: Card) -> bool:
        return self.left.get(card, 0) > 0

    def take(self, card: Card | None) -> None:
        self.drawn += 1
        if card:
            self.identify(card)

    def identify(self, card: Card) -> None:
        """Count the face of a card that has been drawn."""
        self.left[card] -= 1

    def forget_one(self, card: Card) -> None:
        """Take a card that left the shoe unseen to have been misread. It stays drawn."""
        self.left[card] += 1

    def count_as_seen(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.seen[card] = self.seen.get(card, 0) + 1

    def burn(self, card: Card | None, ritual: ShoeRitual) -> None:
        """Go on with the opening burn, by a card that has been taken."""
        if self.to_show:
            self.show(card, ritual)
        else:
            self.burn_left -= 1

    def show(self, card: Card | None, ritual: ShoeRitual) -> None:
        """Begin the burn with its shown card. If the face is unknown, at least one more is burnt."""
        self.to_show = False
        self.shown = card
        self.burn_left = ritual.burn_after_shown(card) if card and ritual.burn_after_shown else 1

    def end_burn(self) -> None:
        self.to_show = False
        self.burn_left = 0

    def reach_cut_card(self, ritual: ShoeRitual) -> None:
        if ritual.round_after_cut_card:
            self.cut_card_out = True
        else:
            self.last_hand = True

    def swap(self, misread: Card, card: Card) -> None:
        self.left[misread] += 1
        self.left[card] -= 1
