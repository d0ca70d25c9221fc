"""Every hand of a deck, as one example of each class of like hands and the number of hands in that class."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np

from _livebank.cards import Card
from table_games._engine.game import Game
from table_games._par.sheet import NO_WIN, Odds, lines_from

from .array_ranker import RANK, Ints, cards_of, rank_sets, ranker, suit_masks, unsuited
from .ranking import FIVE_CARD, Ranking, kinds_in


@cache
def every_hand(size: int) -> Ints:
    return np.array(list(combinations(range(52), size)))


def up_to_suits(size: int) -> tuple[Ints, Ints]:
    """One hand of each class, and the class's size. Hands are alike if renaming the suits turns one into the other."""
    hands = every_hand(size)
    keys = np.sort(suit_masks(hands), axis=0).T @ (1 << 13 * np.arange(4))
    _, examples, counts = np.unique(keys, return_index=True, return_counts=True)
    return hands[examples], counts


def up_to_flushes(size: int, flush: int = 5) -> tuple[Ints, Ints]:
    """One hand of each class, and the class's size.

    Hands are alike if they have the same ranks, and the same cards in any suit that has `flush` or more.
    """
    flushes = []
    counts = []
    for length in range(flush, size + 1):
        suited = np.array(list(combinations(range(13), length)))
        others, ways = _off_suit(size - length)
        flushes.append(np.hstack([suited.repeat(len(others), 0), np.tile(others, (len(suited), 1))]))
        counts.append(np.tile(4 * ways, len(suited)))
    ranks = np.array(list(combinations_with_replacement(range(13), size)))
    choices = np.array([comb(4, count) for count in range(size + 1)])
    every = np.prod([choices[(ranks == rank).sum(1)] for rank in range(13)], axis=0)
    sets = rank_sets(ranks)
    flushed = np.bincount(rank_sets(RANK[np.vstack(flushes)]), np.hstack(counts), sets.max() + 1).astype(int)
    plain = every - flushed[sets]
    return np.vstack([*flushes, unsuited(ranks[plain > 0])]), np.hstack([*counts, plain[plain > 0]])


def _off_suit(size: int) -> tuple[Ints, Ints]:
    """Up to two cards from the last three suits. Whether they share a suit matters to Fortune."""
    keys = {
        cards: (*sorted(card % 13 for card in cards), len({card // 13 for card in cards}))
        for cards in combinations(range(13, 52), size)
    }
    examples = {key: cards for cards, key in keys.items()}
    counts = Counter(keys.values())
    return np.array(list(examples.values()), int), np.array([counts[key] for key in examples])


def merged(hands: Ints, counts: Ints, keys: Ints) -> list[tuple[tuple[Card, ...], int]]:
    """One class for each key."""
    _, examples, places = np.unique(keys, return_index=True, return_inverse=True)
    totals = np.bincount(places, counts)
    return [(cards_of(hand), int(total)) for hand, total in zip(hands[examples], totals, strict=True)]


def by_kinds(size: int, ranking: Ranking = FIVE_CARD) -> list[tuple[tuple[Card, ...], int]]:
    """One hand of each class, and the class's size. Hands are alike if no paytable can tell them apart."""
    hands, counts = up_to_flushes(size, ranking.size)
    return merged(hands, counts, ranker(ranking).kinds(hands))


def paytable_odds(game: Game[Any], wager: str, size: int, ranking: Ranking = FIVE_CARD) -> Odds:
    """The odds of a wager that is paid on the kinds of hand in `size` cards."""
    return odds_of(game, wager, ((kinds_in(cards, ranking), count) for cards, count in by_kinds(size, ranking)))


def odds_of(game: Game[Any], wager: str, classes: Iterable[tuple[Iterable[str], int]]) -> Odds:
    """A wager's odds, from the lines that each class of hands fits and the size of that class."""
    paid = ((*game.best_line(wager, map(str, lines)), count) for lines, count in classes)
    return Odds(lines_from((line or NO_WIN, odds, count) for line, odds, count in paid))
