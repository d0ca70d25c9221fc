"""Counts every hand of a deck by kind, to compare the ranker with the known figures."""

from collections import Counter
from itertools import combinations

from _livebank.cards import STANDARD_DECK

from .ranking import FIVE_CARD, THREE_CARD, Kind, Ranking, value_of

KNOWN_COUNTS = {
    FIVE_CARD: {
        Kind.ROYAL_FLUSH: 4,
        Kind.STRAIGHT_FLUSH: 36,
        Kind.QUADS: 624,
        Kind.FULL_HOUSE: 3_744,
        Kind.FLUSH: 5_108,
        Kind.STRAIGHT: 10_200,
        Kind.TRIPS: 54_912,
        Kind.TWO_PAIR: 123_552,
        Kind.PAIR: 1_098_240,
        Kind.HIGH_CARD: 1_302_540,
    },
    THREE_CARD: {
        Kind.STRAIGHT_FLUSH: 48,
        Kind.TRIPS: 52,
        Kind.STRAIGHT: 720,
        Kind.FLUSH: 1_096,
        Kind.PAIR: 3_744,
        Kind.HIGH_CARD: 16_440,
    },
}


def count_hands(ranking: Ranking) -> Counter[Kind]:
    return Counter(value_of(cards, ranking).kind for cards in combinations(STANDARD_DECK, ranking.size))
