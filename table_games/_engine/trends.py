"""Which cards have come up most and least, in a game that draws one card a round."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from _livebank.cards import Card


class Frequency(NamedTuple):
    """A card, and how many times it was drawn."""

    card: Card
    times: int


class Trends(NamedTuple):
    """The hottest and the coldest cards of the last `rounds`, each list starting with its most extreme."""

    rounds: int
    hot: Sequence[Frequency]
    cold: Sequence[Frequency]


def hot_and_cold(deck: Sequence[Card], outcomes: Sequence[str], count: int) -> Trends:
    """Up to `count` hot cards and as many cold ones, from `outcomes` that are newest first.

    Of cards drawn equally often, the hotter is the one drawn last. A card that was not drawn is never hot. Outcomes
    that are not in `deck` are from a game that the table had before, and are passed over.
    """
    drawn = [outcome for outcome in outcomes if outcome in deck]
    if not drawn:
        return Trends(0, (), ())
    hottest_first = [Frequency(*pair) for pair in Counter(drawn).most_common()]
    never_drawn = [Frequency(card, 0) for card in deck if card not in drawn]
    cold = [*never_drawn, *reversed(hottest_first[count:])]
    return Trends(len(drawn), hottest_first[:count], cold[:count])
