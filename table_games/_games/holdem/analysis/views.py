"""Two ways to see a Hold'em deck with most of its suits left out.

Only a suit with three cards on the board can make a flush, and a board has at most one. So any sum over deals is that
sum with no flushes, in `RANKS_ONLY`, plus for each suit the difference that its flushes make, in `ONE_SUIT`.
"""

from functools import cached_property
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from table_games._games.poker.array_ranker import RANK, Ints, Lookup, rank_sets

_CHOICES = np.array([[comb(copies, left) for left in range(5)] for copies in range(5)])


class View:
    """A deck in which cards that need not be told apart are one face, of which there are several `copies`.

    Faces 0 to 12 are ranks, and 13 to 25 are the cards of the one suit that it sees. `pairs` is every two faces.
    """

    def __init__(self, copies: list[int], least_suited: int) -> None:
        self.copies = np.array(copies, np.int8)
        self._least_suited = least_suited
        faces = np.arange(len(copies))
        self.bits = (faces >= 13) << faces % 13
        pairs = np.transpose(np.triu_indices(len(copies)))
        self.pairs = pairs[(pairs[:, 0] != pairs[:, 1]) | (self.copies[pairs[:, 0]] > 1)]
        self.first, self.second = self.pairs.T.copy()
        self._pair_bits = self.bits[self.pairs].sum(1)
        self._suited = (self.pairs >= 13).sum(1)
        self.pair_of = np.zeros((len(copies), len(copies)), int)
        self.pair_of[self.first, self.second] = range(len(self.pairs))
        self.pair_of[self.second, self.first] = range(len(self.pairs))
        low, high = np.sort(self.pairs % 13).T
        self.rank_pairs = low * (25 - low) // 2 + high  # each pair's place among the pairs of `RANKS_ONLY`

    def faces(self, cards: Ints, suit: int) -> Ints:
        return np.asarray(RANK[cards] + 13 * ((cards // 13 == suit) & (len(self.copies) > 13)))

    def left(self, hands: Ints) -> Ints:
        """How many of each face stay in the deck."""
        cells = hands + np.arange(len(hands))[:, None] * len(self.copies)
        taken = np.bincount(cells.ravel(), minlength=len(hands) * len(self.copies))
        return self.copies - taken.reshape(-1, len(self.copies)).astype(np.int8)

    def pair_ways(self, hands: Ints) -> Ints:
        """In how many ways each of `pairs` can be dealt after each hand."""
        left = self.left(hands)
        same = self.first == self.second
        return np.asarray(left.take(self.first, 1) * (left.take(self.second, 1) - same) >> same)

    def ways(self, hands: Ints) -> Ints:
        """How many real hands each stands for."""
        return np.asarray(_CHOICES[self.copies, self.left(hands)].prod(1))

    def boards_from(self, flop: Ints, pair_ways: Ints) -> tuple[Ints, Ints]:
        """The boards of this view that a flop can become, and the places in `pairs` of their turns and rivers."""
        dealt = np.flatnonzero((pair_ways > 0) & (self._suited + (flop >= 13).sum() >= self._least_suited))
        return np.hstack([flop[None].repeat(len(dealt), 0), self.pairs[dealt]]), dealt

    def with_each_pair(self, lookup: Lookup, boards: Ints) -> Ints:
        """What each board makes with each of `pairs`."""
        by_ranks = lookup.of(rank_sets(RANKS_ONLY.pairs, rank_sets(boards % 13)[:, None]))
        by_suit = lookup.by_suit.take(self.bits[boards].sum(1)[:, None] | self._pair_bits)
        return np.asarray(lookup.join(by_ranks.take(self.rank_pairs, axis=1), by_suit))

    @cached_property
    def flops(self) -> "Hands":
        return Hands(self, self._every(3))

    @cached_property
    def boards(self) -> "Hands":
        return Hands(self, self._every(5, self._least_suited))

    def _every(self, size: int, least_suited: int = 0) -> Ints:
        hands = np.array(list(combinations_with_replacement(range(len(self.copies)), size)))
        hands = hands[(hands >= 13).sum(1) >= least_suited]
        return np.compress((self.left(hands) >= 0).all(1), hands, axis=0)


class Hands:
    """Hands of faces, and the row of each. Like ranks lie together."""

    def __init__(self, view: View, hands: Ints) -> None:
        self._bits = view.bits
        self._keys, order = np.unique(self._key(hands), return_index=True)
        self.faces = hands[order]
        self.ways = view.ways(self.faces)

    def _key(self, hands: Ints) -> Ints:
        return np.asarray(rank_sets(hands % 13) << 13 | self._bits[hands].sum(-1))

    def rows(self, hands: Ints) -> Ints:
        return self._keys.searchsorted(self._key(hands))


RANKS_ONLY = View([4] * 13, least_suited=0)
ONE_SUIT = View([3] * 13 + [1] * 13, least_suited=3)
