"""Every hand on which the dealer can end, and its chance with any cards out of the shoe."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from _livebank.cards import Card
from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.totals import dealer_stands, is_natural, points, total

Floats = NDArray[np.float64]
Points = tuple[int, ...]
Sorting = list[tuple[slice, Floats]]  # for each class: a run of sets of cards, and their orders under each up card

VALUES = range(1, 11)
# How the dealer's hand ends: whether it is a natural, and its total.
ENDINGS = [*((False, best) for best in range(17, 23)), (True, 21)]
NATURAL = len(ENDINGS) - 1

_NONE_LEFT = 1e-40  # stands for 0 under a logarithm
_ROWS_IN_CACHE = 64
_PARTS = (range(3), range(3, 10), [10])  # the low cards, the high cards, and the shoe as a whole


def cards_of(values: Iterable[int], suit: str = "") -> tuple[Card, ...]:
    """Cards with these points: all of `suit`, or else not all of one."""
    return _cards_of(tuple(values), suit)


@cache
def _cards_of(values: Points, suit: str) -> tuple[Card, ...]:
    return tuple("A23456789K"[value - 1] + (suit or "cd"[place % 2]) for place, value in enumerate(values))


def counted(hands: Iterable[Iterable[int]]) -> Floats:
    """A row for each hand: how many of its cards have each of the ten values."""
    return np.array([[hand.count(value) for value in VALUES] for hand in map(tuple, hands)], dtype=float)


class _Part:
    """The ways to draw each set's cards of some `piles`: a product with a factor for each card, and so a sum of logs.

    Far fewer parts than sets differ, so the work is done for the distinct ones alone.
    """

    def __init__(self, uses: Floats, piles: Sequence[int]) -> None:
        distinct, self._part_of = np.unique(uses[:, piles], axis=0, return_inverse=True)
        place, self._gone = np.array([(at, n) for at, most in enumerate(distinct.max(0)) for n in range(int(most))]).T
        self._pile = np.array(piles)[place]
        self._factors = (distinct[:, place] > self._gone).astype(float)

    def ways(self, piles: Floats) -> Floats:
        logs = np.log(np.maximum(piles[:, self._pile] - self._gone, _NONE_LEFT))
        return np.asarray(np.exp(self._factors @ logs.T).take(self._part_of, 0))


class Dealer:
    """The dealer's final hands, and the chance of each ending with any cards out of the shoe.

    Each of `hands` has its last card last. `_orders` says in how many ways it can be dealt, under each up card.
    """

    def __init__(self, game: Blackjack) -> None:
        self.shoe = counted([map(points, game.deck())])[0] * game.rules.decks
        ended: defaultdict[Points, Floats] = defaultdict(lambda: np.zeros(10))
        drawing: dict[Points, Floats] = {(up,): row for up, row in zip(VALUES, np.eye(10), strict=True)}
        while drawing:
            earlier = drawing
            drawing = defaultdict(lambda: np.zeros(10))
            for hand, orders in earlier.items():
                for value in VALUES:
                    if dealer_stands(cards_of((*hand, value)), game.rules.dealer_hits_soft_17):
                        ended[(*hand, value)] += orders
                    else:
                        drawing[tuple(sorted((*hand, value)))] += orders
        self.hands = list(ended)
        self._orders = np.array(list(ended.values()))
        self._held = counted(self.hands)
        ends = [ENDINGS.index((is_natural(cards), min(total(cards), 22))) for cards in map(cards_of, self.hands)]
        # Hands of the same cards are as likely as each other. Those that end alike are kept together.
        sets, self._set_of = np.unique(np.column_stack([ends, self._held]), axis=0, return_inverse=True)
        uses = np.column_stack([sets[:, 1:], sets[:, 1:].sum(1)])
        self._parts = [_Part(uses, piles) for piles in _PARTS]
        self._endings = self.sorting(np.eye(len(ENDINGS))[ends])

    def sorting(self, shares: Floats) -> Sorting:
        """What `chances` needs in order to tell classes apart, given each hand's share in each class."""
        weights = np.zeros((self._set_of.max() + 1, shares.shape[1], 10))
        np.add.at(weights, self._set_of, shares[:, :, None] * self._orders[:, None, :])
        spans = (np.flatnonzero(weights[:, column].any(1))[[0, -1]] for column in range(shares.shape[1]))
        return [(slice(a, b + 1), weights[a : b + 1, column].copy()) for column, (a, b) in enumerate(spans)]

    def chances(self, removed: Floats, sorting: Sorting | None = None) -> Floats:
        """For each row of cards `removed`, and each up card, the chance of each class; by default, of `ENDINGS`."""
        classes = sorting or self._endings
        left = self.shoe - removed
        piles = np.column_stack([left, left.sum(1)])
        joint = np.empty((len(removed), 10, len(classes)))
        for start in range(0, len(removed), _ROWS_IN_CACHE):
            rows = slice(start, start + _ROWS_IN_CACHE)
            low, high, draws = (part.ways(piles[rows]) for part in self._parts)
            each = low * high / draws
            for column, (sets, orders) in enumerate(classes):
                joint[rows, :, column] = each[sets].T @ orders
        return np.asarray(joint / joint.sum(2, keepdims=True))

    def suited_shares(self) -> Floats:
        """For each of `hands`, the chance that its cards are all of one suit."""
        gone = np.arange(int(self._held.max()))[:, None]
        factors = np.maximum(0, self.shoe / 4 - gone) / np.maximum(1, self.shoe - gone)
        return np.asarray(4 * np.where(self._held[:, None, :] > gone, factors, 1).prod((1, 2)))
