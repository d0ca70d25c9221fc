"""The Pai Gow house way for many hands at once."""

from itertools import combinations

import numpy as np

from _livebank.cards import ACE
from table_games._games.poker.array_ranker import BIT, RANK, Ints, rank_sets, ranker, suit_masks
from table_games._games.poker.ranking import KING, PAI_GOW, TEN, Kind

_PLAIN_RANK = np.minimum(RANK + 2, ACE).astype(np.int16)


def two_card_value(one: Ints | int, other: Ints | int) -> Ints:
    """A two-card hand's value, from ranks of 2 to 14. Divided by 16, it is the higher rank, or more for a pair."""
    return np.asarray(np.equal(one, other) * np.int16(256) + np.maximum(one, other) * 16 + np.minimum(one, other))


def flush_masks(hands: Ints) -> tuple[Ints, Ints]:
    """Each hand's ranks in a suit that it holds five of, or else 0, and that suit."""
    masks = np.array(suit_masks(hands))
    masks *= np.bitwise_count(masks) >= 5
    return masks.max(0), masks.argmax(0)


def house_way(hands: Ints) -> tuple[Ints, Ints]:
    """The values of each hand's five cards and of its two cards."""
    five = ranker(PAI_GOW)
    plain = _PLAIN_RANK[hands.T]
    ranks = RANK[hands.T]
    mask, suit = flush_masks(hands)
    bits = BIT[hands.T] >> 16 * suit & mask
    front, before_rule_7 = _front_by_ranks(plain)
    by_ranks, keeping = np.zeros((2, len(hands)), np.int32)
    for one, other in combinations(range(7), 2):
        high = five.values.of(rank_sets(np.delete(ranks, (one, other), 0).T), mask - bits[one] - bits[other])
        low = two_card_value(plain[one], plain[other])
        setting = low.astype(np.int32) << 16 | high
        by_ranks = np.maximum(by_ranks, np.where(low == front, setting, 0))
        keeping = np.maximum(keeping, np.where(high >= five.least[Kind.STRAIGHT], setting, 0))
    chosen = np.where(before_rule_7 | (keeping == 0), by_ranks, keeping)
    return chosen & 0xFFFF, chosen >> 16


def _front_by_ranks(plain: Ints) -> tuple[Ints, np.typing.NDArray[np.bool_]]:
    """The two-card hand by every rule but the seventh, and whether an earlier rule named it."""
    groups = np.stack([(plain == rank).sum(0, np.int16) * 16 + rank for rank in range(2, ACE + 1)], axis=1)
    # The four largest groups of one rank; among those of a size, the highest comes first.
    (most, next_most, third_most, _), (a, b, c, d) = np.divmod(np.sort(groups).T[:-5:-1], 16)
    band_a, band_b = np.digitize([a, b], [6, TEN, KING], right=True)
    quads_stay = b >= np.array([0, KING, ACE, ACE + 1])[band_a]
    pairs_stay = (a != ACE) & (c >= np.array([KING, KING, ACE, *[ACE + 1] * 4])[band_a + band_b])
    rules = [
        ((most == 5) & (next_most == 2) & (b == KING), b, b),  # 1
        (most == 5, a, a),
        ((most == 4) & (next_most > 1), b, b),  # 2
        ((most == 4) & quads_stay, b, c),
        (most == 4, a, a),
        (next_most == 3, a, a),  # 3
        ((most == 3) & (next_most == 2) & (b == 2) & (c == ACE) & (d == KING), c, d),  # 4
        ((most == 3) & (next_most == 2), b, b),
        (third_most == 2, a, a),  # 5
        ((next_most == 2) & pairs_stay, c, d),  # 6
        (next_most == 2, b, b),
        ((most == 3) & (a == ACE), a, b),  # 8
    ]
    fits = [rule[0] for rule in rules]
    fronts = [two_card_value(*rule[1:]) for rule in rules]
    return np.select(fits, fronts, two_card_value(b, c)), (most > 3) | (next_most > 1)
