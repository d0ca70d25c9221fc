"""What a split comes to. Each hand is played on its own cards alone, so the order of the draws does not matter.

The mean is exact. The spread takes the hands to be independent once the dealer's ending is known; they nearly are.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.hand import Hand

from .dealer import Floats, cards_of
from .play import Play, Shoe

Spread = dict[float, Floats]  # each net, and its chance by up card


class Split:
    """The results of splitting a pair of `value`. `resplits` says under which up cards it pays to split again."""

    def __init__(self, game: Blackjack, shoe: Shoe, play: Play, value: int) -> None:
        self._shoe = shoe
        self._play = play
        self._value = value
        self._one_hand = cache(self._tallies)
        probe = Hand([*cards_of([value])], split=True)
        probe.take("2c", game.rules)
        self._stands = probe.stood
        once = self._spread(2)
        again = once if self._stands or game.rules.max_hands == 2 else self._spread(game.rules.max_hands)
        self.resplits = mean(again) > mean(once)
        self.spread = {net: np.where(self.resplits, again.get(net, 0), once.get(net, 0)) for net in once | again}

    def _tallies(self, more: int) -> tuple[Floats, Floats]:
        """The chances of one split hand's results, jointly with `more` other cards being of the pair's value.

        The first is for a hand whose second card is not of that value, and the second for any hand.
        """
        tree = self._shoe.tree
        one = np.eye(10)[self._value - 1]
        left = self._shoe.dealer.shoe @ one - 2 - one
        size = self._shoe.dealer.shoe.sum() - 3
        chance = np.ones(10)
        for gone in range(more):
            chance *= np.maximum(0, left - gone) / (size - gone)
        dealt = tree.dealt(removed := one * (1 + more), first=self._value)
        paired = (tree.held @ one == 2)[:, None]
        other, pair = (self._play.tally(dealt * rows, removed, stand=self._stands) for rows in (~paired, paired))
        return other * chance[:, None], (other + pair) * chance[:, None]

    def _spread(self, most_hands: int) -> Spread:
        spread: Spread = defaultdict(lambda: np.zeros(10))
        for resplits, unpaired, free in _courses(most_hands):
            # "Not of the pair's value" is "any card" less "of that value", so only the pair's cards are ever removed.
            tallies = [self._given(resplits, unpaired - 1, 0)] * unpaired if unpaired else []
            tallies += [self._given(resplits, unpaired, 1)] * free if free else []
            course = tallies[0].sum(0)
            totals = {0.0: course}
            scale = np.divide(1, course, np.zeros_like(course), where=course > 1e-14)
            for tally in tallies:
                totals = _add_hand(totals, tally * scale, self._play.terms.nets)
            for net, chances in totals.items():
                spread[net] += chances.sum(1)
        return spread

    def _given(self, paired: int, unpaired: int, which: int) -> Floats:
        terms = (comb(unpaired, n) * (-1) ** n * self._one_hand(paired + n)[which] for n in range(unpaired + 1))
        return np.asarray(sum(terms))


def mean(spread: Spread) -> Floats:
    return np.asarray(sum(net * chance for net, chance in spread.items()))


def _courses(most_hands: int, resplits: int = 0, unpaired: int = 0) -> Iterator[tuple[int, int, int]]:
    """How the second cards can fall: the resplits, the hands that were not paired, and those left to take any card."""
    waiting = 2 + resplits - unpaired
    if not waiting or 2 + resplits == most_hands:
        yield resplits, unpaired, waiting
    else:
        yield from _courses(most_hands, resplits + 1, unpaired)
        yield from _courses(most_hands, resplits, unpaired + 1)


def _add_hand(totals: dict[float, Floats], tally: Floats, nets: Floats) -> dict[float, Floats]:
    added: dict[float, Floats] = {}
    for net in np.unique(nets[tally.any((1, 2))]):
        chance = tally[nets == net].sum(0)
        for before, weight in totals.items():
            after = round(float(before + net), 9)
            added[after] = added.get(after, 0) + weight * chance
    return added
