"""What the benchmarks bet and deal at the default game."""

from collections.abc import Iterator
from random import Random
from typing import Any

from _livebank.cards import Card
from table_games._engine.game import Game

from .totals import points

# The busiest screen: two split hands and five stakes, under the celebration of a suited 7-7-7.
JACKPOT_BETS = {"main": 5_00, "buster": 6_00, "lucky_lucky": 81_00, "straight_2_flush": 6_00, "upcard_luck": 2_00}
JACKPOT_MOVES = "7s 7s 7s 9c >split 4h >double Td 2c >hit 3h >hit 8d >stand Qc"

_UP_CARD = 1  # places in the deal, from 0
_HOLE_CARD = 3


def benchmark_bets(game: Game[Any], random: Random) -> dict[str, int]:
    """A bet on every wager, at stakes that differ from seat to seat."""
    bets = {wager: random.randrange(1_00, 5_01, 2) for wager in game.limits}
    bets["main"] = random.randrange(5_00, 500_01)
    return bets


def benchmark_cards(game: Game[Any], random: Random) -> Iterator[Card]:
    """A shuffled shoe in which the dealer starts under 17, so that the round ends with a card and not a decision."""
    shoe: list[Card] = list(game.deck()) * game.rules.decks
    random.shuffle(shoe)
    for place, most_points in ((_UP_CARD, 6), (_HOLE_CARD, 10)):
        other = next(at for at in range(_HOLE_CARD + 1, len(shoe)) if 2 <= points(shoe[at]) <= most_points)
        shoe[place], shoe[other] = shoe[other], shoe[place]
    return iter(shoe)
