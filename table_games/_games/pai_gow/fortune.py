"""Which lines of the Fortune paytable seven Pai Gow cards fit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from _livebank.cards import ACE, JOKER, Card, rank_of, suited
from table_games._games.poker.ranking import KING, PAI_GOW, QUEEN, Kind, kinds_in, value_of

_SEVEN_IN_A_ROW = [{ACE, *range(2, 8)}, *(set(range(low, low + 7)) for low in range(2, 9))]


@lru_cache(64)
def fortune_lines(cards: tuple[Card, ...]) -> tuple[str, ...]:
    """The lines that the cards fit, best first."""
    return (*_seven_card_lines(cards), *(kind.value for kind in kinds_in(cards, PAI_GOW)))


def _seven_card_lines(cards: tuple[Card, ...]) -> Iterator[str]:
    naturals = [card for card in cards if card != JOKER]
    if suited(naturals) and any(set(map(rank_of, naturals)) <= run for run in _SEVEN_IN_A_ROW):
        yield "joker_seven_card_straight_flush" if JOKER in cards else "natural_seven_card_straight_flush"
    for two in combinations(naturals, 2):
        king_queen = suited(two) and set(map(rank_of, two)) == {KING, QUEEN}
        if king_queen and value_of([card for card in cards if card not in two], PAI_GOW).kind is Kind.ROYAL_FLUSH:
            yield "royal_flush_and_king_queen"
