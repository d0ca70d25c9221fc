import random
from math import comb

import numpy as np
import pytest

from table_games._games.pai_gow import house_way as product
from table_games._games.pai_gow.array_house_way import house_way, two_card_value
from table_games._games.poker.array_ranker import DECK, KIND_BITS, cards_of, ranker
from table_games._games.poker.counts import KNOWN_COUNTS
from table_games._games.poker.hand_classes import by_kinds, up_to_flushes, up_to_suits
from table_games._games.poker.ranking import FIVE_CARD, PAI_GOW, THREE_CARD, Kind, best_hand, kinds_in, plain_rank


def hands(size, count, joker=False):
    """From a full deck, and from short ones that are rich in flushes, straights and matched ranks."""
    shuffler, drawn = random.Random(size), []
    for _ in range(count):
        ranks = shuffler.sample(range(13), shuffler.choice([2, 3, 4, 6, 13]))
        ranks = {*ranks, 12} if shuffler.random() < 0.5 else ranks
        suits = range(shuffler.choice([2, 4]) if len(ranks) > 3 else 4)
        drawn.append(shuffler.sample([rank + 13 * suit for rank in ranks for suit in suits] + [52] * joker, size))
    return np.array(drawn)


@pytest.mark.parametrize(("ranking", "size"), [(THREE_CARD, 3), (FIVE_CARD, 6), (FIVE_CARD, 7), (PAI_GOW, 7)])
def test_the_tables_rank_as_the_games_do(ranking, size):
    tables, drawn = ranker(ranking), hands(size, 600, joker=ranking is PAI_GOW)
    values = list(tables.examples)
    paid = [kind for kind in Kind if kind is not Kind.HIGH_CARD and (kind, ranking) != (Kind.PAIR, PAI_GOW)]
    for cards, value, kinds in zip(map(cards_of, drawn), tables.values(drawn), tables.kinds(drawn), strict=True):
        assert values[value] == best_hand(cards, ranking).value
        assert {kind for kind in paid if kinds & KIND_BITS[kind]} == set(paid) & set(kinds_in(cards, ranking))


def test_many_hands_are_set_as_the_dealer_sets_each():
    drawn, values = hands(7, 3000, joker=True), list(ranker(PAI_GOW).examples)
    for cards, high, low in zip(map(cards_of, drawn), *house_way(drawn), strict=True):
        setting = product.house_way(cards)
        assert (values[high], low) == (setting.high.value, two_card_value(*map(plain_rank, setting.low.cards))), cards


@pytest.mark.parametrize("ranking", KNOWN_COUNTS)
def test_the_classes_hold_the_known_number_of_each_kind(ranking):
    counts = {best_hand(cards, ranking).kind: count for cards, count in by_kinds(ranking.size, ranking)}
    assert counts == KNOWN_COUNTS[ranking]


@pytest.mark.parametrize(("classes", "size"), [(up_to_suits, 2), (up_to_suits, 3), (up_to_flushes, 7)])
def test_the_classes_cover_the_deck_with_real_hands(classes, size):
    examples, counts = classes(size)
    assert counts.sum() == comb(len(DECK) - 1, size)
    assert np.diff(np.sort(examples)).all()
