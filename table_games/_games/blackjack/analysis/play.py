"""The best play of one hand, found from the last card back, and where that play leads, followed from the first."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .dealer import NATURAL, Dealer, Floats
from .terms import ACTIONS, BUST, DOUBLE, DOUBLED_BUST, HIT, RESCUED, STAND, SURRENDER, SURRENDERED, Terms
from .tree import Tree

NOTHING = np.zeros(10)


@dataclass(frozen=True)
class Shoe:
    """The dealer's and the player's hands from one fresh shoe, and whether the dealer peeks."""

    dealer: Dealer
    tree: Tree
    peeks: bool

    def endings(self, removed: Floats) -> Floats:
        """The chances of the dealer's endings. With a peek a natural ends the round first, so it gets none."""
        chances = self.dealer.chances(removed)
        if self.peeks:
            chances[:, :, NATURAL] = 0
        return chances


class Play:
    """What each action is worth, and so the best, for every hand. `values` are by action, hand and up card.

    `worth` is what each line is worth to the player; by default, its net. A hand is never split here. Doubling for less
    is never best: a double's value is convex in its amount.
    """

    def __init__(
        self, shoe: Shoe, terms: Terms, endings: Floats, worth: Callable[[Floats], Floats] = np.asarray
    ) -> None:
        self._shoe = shoe
        self.terms = terms
        nets = worth(terms.nets)
        alive = endings.sum(2)
        doubled = (endings * nets[terms.doubled]).sum(2)
        self.rescues = terms.may_rescue[:, None] & (nets[RESCUED] * alive > doubled)
        doubled = np.where(self.rescues, nets[RESCUED] * alive, doubled)
        values = np.full((len(ACTIONS), *alive.shape), -np.inf)
        self.values = values
        values[STAND] = (endings * nets[terms.plain]).sum(2)
        values[SURRENDER] = nets[SURRENDERED] * alive
        values[HIT] = nets[BUST] * alive
        values[DOUBLE] = nets[DOUBLED_BUST] * alive
        best = np.zeros_like(alive)
        for level in reversed(shoe.tree.levels[2:]):
            draws = shoe.tree.draws(level, NOTHING)
            for action, then, bust in ((HIT, best, BUST), (DOUBLE, doubled, DOUBLED_BUST)):
                np.add.at(values[action], level.parent, draws * (then[level.child] - nets[bust] * alive[level.child]))
            values[:, level.nodes] = np.where(terms.allowed[:, level.nodes], values[:, level.nodes], -np.inf)
            best[level.nodes] = values[:, level.nodes].max(0)
        self._choice = values.argmax(0)

    def reached(self, dealt: Floats, removed: Floats = NOTHING, *, stand: bool = False) -> tuple[Floats, Floats]:
        """The chance of holding each hand at some time, without and with a double, from those of the `dealt` hands."""
        plain = dealt.copy()
        doubled = np.zeros_like(dealt)
        tree = self._shoe.tree
        for level in () if stand else tree.levels[2:]:
            flow = plain[level.parent] * tree.draws(level, removed)
            for action, mass in ((HIT, plain), (DOUBLE, doubled)):
                taken = np.where(self._choice[level.parent] == action, flow, 0)
                rows = taken.any(1)
                np.add.at(mass, level.child[rows], taken[rows])
        return plain, doubled

    def tally(self, dealt: Floats, removed: Floats = NOTHING, *, stand: bool = False) -> Floats:
        """The chance of each line, by line, up card and the dealer's ending. With `stand`, no card is drawn."""
        plain, doubled = self.reached(dealt, removed, stand=stand)
        rows = np.flatnonzero((plain + doubled).any(1))
        drawn = (plain - dealt)[rows]
        plain = plain[rows]
        doubled = doubled[rows]
        rescues = self.rescues[rows]
        choice = np.full_like(self._choice[rows], STAND) if stand else self._choice[rows]
        endings = self._shoe.endings(self._shoe.tree.held[rows] + removed)
        cells = np.arange(10 * endings.shape[2]).reshape(10, -1)
        tally = np.zeros((len(self.terms.lines), *cells.shape))
        for lines, mass in (
            (self.terms.plain, np.where(choice == STAND, plain, 0)),
            (self.terms.doubled, np.where(rescues, 0, doubled)),
        ):
            places = lines[rows] * cells.size + cells
            weights = mass[:, :, None] * endings
            tally += np.bincount(places.ravel(), weights.ravel(), tally.size).reshape(tally.shape)
        # The chance of busting is that of drawing, less that of arriving at another hand.
        for line, mass in (
            (BUST, np.where(choice == HIT, plain, 0) - drawn),
            (DOUBLED_BUST, np.where(choice == DOUBLE, plain, 0) - doubled),
            (SURRENDERED, np.where(choice == SURRENDER, plain, 0)),
            (RESCUED, np.where(rescues, doubled, 0)),
        ):
            tally[line] += np.einsum("hu,hue->ue", mass, endings)
        return tally
