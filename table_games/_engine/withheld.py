"""The cards of a round that a shoe deals by its own rules, with their faces withheld until the last is out.

The game's procedure cannot run on cards that nobody knows. So they are laid on the felt here and turned as their faces
come, and only then does the round take them.
"""

from dataclasses import dataclass, field
from typing import Any

from _livebank.cards import Card

from .events import Deal, Dealt, Turned
from .felt import Felt
from .game import Game
from .round import Round


@dataclass
class LaidCard:
    """A card on the felt. `index` counts those at the step's place from 0. With no `card`, it lies face down."""

    step: Deal
    index: int
    card: Card | None = field(default=None, repr=False)


def slot_of(game: Game[Any], place: str, index: int) -> int:
    """The position, among the game's `possible_deals`, of the card number `index` at `place`."""
    return [slot for slot, step in enumerate(game.possible_deals) if step.place == place][index]


class WithheldCards:
    """The cards laid so far, by their position in the game's `possible_deals`."""

    def __init__(self, game: Game[Any], felt: Felt) -> None:
        self._game = game
        self._felt = felt
        self.slots: dict[int, LaidCard] = {}

    @property
    def cards(self) -> list[LaidCard]:
        """The cards laid, in dealing order."""
        return [self.slots[slot] for slot in sorted(self.slots)]

    @property
    def faces(self) -> list[Card]:
        """The faces that are known, in dealing order."""
        return [laid.card for laid in self.cards if laid.card]

    @property
    def first_face_down(self) -> LaidCard | None:
        """The earliest card whose face has not come, if there is one."""
        return next((laid for laid in self.cards if laid.card is None), None)

    @property
    def next_opening_card(self) -> Deal | None:
        """The next card, while it is one that every round has. After those, only the shoe knows."""
        return next((step for slot, step in enumerate(self._game.opening_deal) if slot not in self.slots), None)

    def lay(self, slot: int) -> int:
        """Lay that card face down, after any that must have come before it. Return how many are new to the felt."""
        earlier = range(min(slot, len(self._game.opening_deal)))
        new = [each for each in (*earlier, slot) if each not in self.slots]
        for each in new:
            step = self._game.possible_deals[each]
            self.slots[each] = LaidCard(step, len(self._felt.places[step.place]))
            self._felt.show(Dealt(step.place, withheld=True))
        return len(new)

    def turn(self, laid: LaidCard, card: Card) -> None:
        """Turn a laid card face up."""
        laid.card = card
        self._felt.show(Turned(laid.step.place, laid.index, card, b""))

    def by_the_rules(self) -> Round:
        """The round, with no seats, that the rules make of these faces. It leaves out any that it does not want."""
        return Round(self._game, {}).dealt(self.faces)

    def lie_by_the_rules(self) -> bool:
        """Whether the rules want every card, at the place where it lies. They may want more."""
        ours = [drawn.step.place for drawn in self.by_the_rules().drawn]
        return ours == [laid.step.place for laid in self.cards]
