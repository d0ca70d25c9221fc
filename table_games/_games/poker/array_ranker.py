"""The games' ranker as lookup tables, for many hands at once. It is asked about one hand of each value."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from _livebank.cards import JOKER, STANDARD_DECK, Card

from .ranking import PAI_GOW, Kind, Ranking, kinds_in, value_of

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

# A card is its place in `DECK`, and a rank runs from 0 for a two to 13 for the joker.
DECK = (*STANDARD_DECK, JOKER)
RANK = np.array([*range(13)] * 4 + [13])
KIND_BITS = {kind: 1 << place for place, kind in enumerate(Kind)}

# Sixteen bits for each suit. The joker is of every suit.
BIT = np.array([1 << 16 * suit + rank for suit in range(4) for rank in range(13)] + [0x2000_2000_2000_2000])

_NUMBERS = {card: number for number, card in enumerate(DECK)}
_MOST_CARDS = 7


def numbers_of(cards: Iterable[Card]) -> Ints:
    return np.array([_NUMBERS[card] for card in cards])


def cards_of(numbers: Iterable[int]) -> tuple[Card, ...]:
    return tuple(DECK[number] for number in numbers)


def unsuited(ranks: Ints) -> Ints:
    """Cards of these ascending ranks, spread over the suits."""
    return np.where(ranks == 13, 52, ranks + np.arange(ranks.shape[-1]) % 4 * 13)


def suit_masks(hands: Ints) -> list[Ints]:
    bits = BIT[hands].sum(-1)
    return [bits >> 16 * suit & 0xFFFF for suit in range(4)]


@cache
def _growth() -> tuple[Ints, list[int]]:
    """Numbers every multiset of ranks, smallest first: what each becomes with each rank, and where each size starts."""
    keys = np.zeros(1, np.int64)
    starts = [0, 1]
    blocks = []
    for _ in range(_MOST_CARDS):
        keys, places = np.unique(keys[:, None] + 8 ** np.arange(14), return_inverse=True)
        blocks.append(places + starts[-1])
        starts.append(starts[-1] + len(keys))
    return np.concatenate(blocks), starts


def rank_sets(ranks: Ints, held: Ints | int = 0) -> Ints:
    """The number of each multiset of `ranks`, joined to the multiset `held`."""
    grown = _growth()[0].ravel()
    sets = np.asarray(held)
    for column in range(ranks.shape[-1]):
        sets = grown.take(sets * 14 + ranks[..., column])
    return sets


class Lookup:
    """A table of a hand's value or kinds. It has one entry for the ranks and one for each suit, which `join` merges."""

    def __init__(self, join: np.ufunc, hands: Ints, entries: list[int]) -> None:
        grown, starts = _growth()
        self.join = join
        self.by_ranks = np.zeros(starts[-1], np.int16)
        self.by_suit = np.zeros(1 << 14, np.int16)
        size = hands.shape[1]
        masks = suit_masks(hands)[0]
        given = np.array(entries)
        flush = np.bitwise_count(masks) == size
        self.by_ranks[rank_sets(RANK[hands[~flush]])] = given[~flush]
        self.by_suit[masks[flush]] = given[flush]
        for smaller in (slice(*starts[count : count + 2]) for count in range(size, _MOST_CARDS)):
            for larger in grown[smaller].T:
                self.by_ranks[larger] = join(self.by_ranks[larger], self.by_ranks[smaller])
        for rank in range(14):
            halves = self.by_suit.reshape(-1, 2, 1 << rank)
            halves[:, 1] = join(halves[:, 0], halves[:, 1])

    def __call__(self, hands: Ints) -> Ints:
        return self.of(rank_sets(RANK[hands]), *suit_masks(hands))

    def of(self, sets: Ints, *masks: Ints) -> Ints:
        found: Ints = self.by_ranks.take(sets)
        for mask in masks:
            found = self.join(found, self.by_suit.take(mask))
        return found


class Ranker:
    """Ranks arrays of hands. `values` gives a hand's place in `examples`, worst first, and `kinds` its `KIND_BITS`."""

    def __init__(self, ranking: Ranking) -> None:
        hands = np.concatenate(list(_one_of_each(ranking)))
        cards = [cards_of(hand) for hand in hands.tolist()]
        values = [value_of(hand, ranking) for hand in cards]
        self.examples = dict(sorted(dict(zip(values, cards, strict=True)).items()))
        places = {value: place for place, value in enumerate(self.examples)}
        self.least = {value.kind: place for value, place in reversed(places.items())}
        by_kind = {value.kind: hand for value, hand in self.examples.items()}
        bits = {kind: sum(KIND_BITS[held] for held in kinds_in(hand, ranking)) for kind, hand in by_kind.items()}
        self.values = Lookup(np.maximum, hands, [places[value] for value in values])
        self.kinds = Lookup(np.bitwise_or, hands, [bits[value.kind] for value in values])


ranker = cache(Ranker)


def _one_of_each(ranking: Ranking) -> Iterator[Ints]:
    ranks = range(14 if ranking is PAI_GOW else 13)
    sets = np.array(list(combinations_with_replacement(ranks, ranking.size)))
    yield unsuited(sets[(sets[:, -2] != 13) & (sets[:, :-4] != sets[:, 4:]).all(1)])
    suited = np.array(list(combinations(ranks, ranking.size)))
    yield np.where(suited == 13, 52, suited)
