"""Setting seven Pai Gow cards as a five-card and a two-card hand, and the way in which the house does it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from _livebank.cards import ACE, Card
from table_games._games.poker.ranking import KING, PAI_GOW, TEN, Hand, Kind, Value, best_hand, plain_rank, value_of


class Setting(NamedTuple):
    """Seven cards, set as a five-card hand and a two-card hand."""

    high: Hand
    low: Hand

    @property
    def foul(self) -> bool:
        return self.low.value > self.high.value


def set_hand(cards: Sequence[Card], low: tuple[Card, ...]) -> Setting:
    return Setting(best_hand(_behind(cards, low), PAI_GOW), best_hand(low, PAI_GOW))


@lru_cache(64)
def house_way(cards: tuple[Card, ...]) -> Setting:
    """Set seven cards as the house does. The numbers in the comments are those of the rules in docs/games.md."""
    counts = Counter(sorted(map(plain_rank, cards), reverse=True))
    singles, pairs, trips, quads = ([rank for rank in counts if counts[rank] == n] for n in range(1, 5))
    # One deck has five only of aces, with the joker. A misread face-down card can make more of any rank, and that hand
    # is set before the table is held for it.
    fives = [rank for rank in counts if counts[rank] >= 5]
    lows = list(combinations(cards, 2))

    def five_behind(low: tuple[Card, ...]) -> Value:
        return value_of(_behind(cards, low), PAI_GOW)

    def in_front(*ranks: int) -> Setting:
        """Where cards of one rank could go either way, the best five stay behind."""
        fitting = (low for low in lows if sorted(map(plain_rank, low)) == sorted(ranks))
        return set_hand(cards, max(fitting, key=five_behind))

    def pair_of(rank: int) -> Setting:
        return in_front(rank, rank)

    if fives:  # 1
        return pair_of(KING if pairs == [KING] else fives[0])
    if quads and (pairs or trips):  # 2
        return pair_of((pairs or trips)[0])
    if quads:
        return in_front(*singles[:2]) if _quads_stay_together(quads[0], singles[0]) else pair_of(quads[0])
    if len(trips) == 2:  # 3
        return pair_of(trips[0])
    if trips and pairs:  # 4
        return in_front(ACE, KING) if (pairs, singles) == ([2], [ACE, KING]) else pair_of(pairs[0])
    if len(pairs) == 3:  # 5
        return pair_of(pairs[0])
    if len(pairs) == 2:  # 6
        return in_front(*singles[:2]) if _pairs_stay_together(pairs[0], pairs[1], singles[0]) else pair_of(pairs[1])
    if keeping := [low for low in lows if five_behind(low).level >= PAI_GOW.order.index(Kind.STRAIGHT)]:  # 7
        return set_hand(cards, max(keeping, key=lambda low: (value_of(low, PAI_GOW), five_behind(low))))
    if trips == [ACE]:  # 8
        return in_front(ACE, singles[0])
    if trips or pairs:
        return in_front(*singles[:2])
    return in_front(*singles[1:3])  # 9


def _behind(cards: Sequence[Card], low: Collection[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card not in low)


def _band(rank: int) -> str:
    return "low" if rank <= 6 else "middle" if rank <= TEN else "high" if rank <= KING else "aces"


def _quads_stay_together(rank: int, best_single: int) -> bool:
    match _band(rank):
        case "low":
            return True
        case "middle":
            return best_single >= KING
        case "high":
            return best_single == ACE
    return False


def _pairs_stay_together(higher: int, lower: int, best_single: int) -> bool:
    match _band(lower), _band(higher):
        case ("low", "low") | ("low", "middle"):
            return best_single >= KING
        case ("low", "high") | ("middle", "middle"):
            return best_single == ACE
    return False
