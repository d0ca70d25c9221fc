"""Counting a blackjack hand."""

from collections.abc import Sequence

from _livebank.cards import RANKS, Card
from _livebank.wording import say

_POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1), strict=True))


def points(card: Card) -> int:
    """A card's points, with an ace as 1."""
    return _POINTS[card[0]]


def count(cards: Sequence[Card]) -> tuple[int, bool]:
    """The best total, and whether it is soft."""
    values = [_POINTS[card[0]] for card in cards]
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and 1 in values else (hard, False)


def total(cards: Sequence[Card]) -> int:
    return count(cards)[0]


def is_natural(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and total(cards) == 21


def dealer_stands(cards: Sequence[Card], hits_soft_17: bool) -> bool:
    best, soft = count(cards)
    return best > 17 or (best == 17 and not (soft and hits_soft_17))


def describe(cards: Sequence[Card], *, split: bool = False) -> str:
    """A hand's total as a screen shows it: `Soft 17`, `Bust 24`, `Blackjack`."""
    best, soft = count(cards)
    if is_natural(cards) and not split:
        return say("Blackjack")
    if best > 21:
        return say("Bust {n}", n=best)
    return say("Soft {n}", n=best) if soft and best < 21 else str(best or "")
