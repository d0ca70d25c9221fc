"""What a baccarat hand is worth, and who draws a third card."""

from collections.abc import Container, Sequence

from _livebank.cards import Card
from table_games._engine.events import PLAYER

BANKER = "banker"
TIE = "tie"

_POINTS = {"A": 1, **{str(number): number for number in range(2, 10)}, **dict.fromkeys("TJQK", 0)}
_LOWEST_NATURAL = 8
_HIGHEST_DRAWING_TOTAL = 5

# Banker's two-card total, and the points of Player's third card against which Banker draws.
_BANKER_DRAWS_AGAINST: dict[int, Container[int]] = {
    0: range(10),
    1: range(10),
    2: range(10),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: (2, 3, 4, 5, 6, 7),
    5: (4, 5, 6, 7),
    6: (6, 7),
    7: (),
}


def points(card: Card) -> int:
    return _POINTS[card[0]]


def total(cards: Sequence[Card]) -> int:
    return sum(map(points, cards)) % 10


def is_natural(cards: Sequence[Card]) -> bool:
    """Whether the first two cards make 8 or 9."""
    return len(cards) >= 2 and total(cards[:2]) >= _LOWEST_NATURAL


def is_pair(cards: Sequence[Card]) -> bool:
    """Whether the first two cards have one rank. A ten and a king are no pair."""
    return len(cards) >= 2 and cards[0][0] == cards[1][0]


def player_draws(player: Sequence[Card], banker: Sequence[Card]) -> bool:
    """Whether Player takes a third card. Both hands have at least two."""
    if is_natural(player) or is_natural(banker):
        return False
    return total(player[:2]) <= _HIGHEST_DRAWING_TOTAL


def banker_draws(player: Sequence[Card], banker: Sequence[Card]) -> bool:
    """Whether Banker takes a third card, once Player's hand is complete."""
    if is_natural(player) or is_natural(banker):
        return False
    if len(player) == 2:
        return total(banker[:2]) <= _HIGHEST_DRAWING_TOTAL
    return points(player[2]) in _BANKER_DRAWS_AGAINST[total(banker[:2])]


def is_complete(player: Sequence[Card], banker: Sequence[Card]) -> bool:
    """Whether each hand has exactly the cards that the rules give it."""
    if len(player) < 2 or len(banker) < 2:
        return False
    if len(player) != (3 if player_draws(player, banker) else 2):
        return False
    return len(banker) == (3 if banker_draws(player, banker) else 2)


def winner(player: Sequence[Card], banker: Sequence[Card]) -> str:
    """`player`, `banker` or `tie`."""
    if total(player) == total(banker):
        return TIE
    return PLAYER if total(player) > total(banker) else BANKER
