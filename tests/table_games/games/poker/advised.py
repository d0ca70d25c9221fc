"""Real rounds, played by an analysis's advice."""

import random
from collections import Counter
from math import sqrt

from _livebank.money import MAX_CENTS
from table_games import Asked, GameSettings, load_game
from table_games._engine.round import Round

STAKE = 1000


def table(name, **overrides):
    return load_game(GameSettings(game=name, **overrides))


def advised(game, advise, plays, bets, cards, meter_cents=0):
    """The seat, once the round has ended."""
    round_, shoe = Round(game, {1: bets}, meter_cents), iter(cards)
    while round_.step:
        if isinstance(round_.step, Asked):
            round_.decide(1, advise(round_.seats[1], plays)[0], MAX_CENTS)
            round_.close_prompt()
        else:
            round_.deal(next(shoe), b"salt")
    return round_.seats[1]


def deals(game, size, count):
    shuffler = random.Random(1)
    return [shuffler.sample(game.deck(), size) for _ in range(count)]


def chances(odds, key=lambda line: line.name):
    totals = Counter()
    for line in odds.lines:
        totals[key(line)] += line.probability
    return totals


def assert_rounds_agree(game, advise, sheet, wager, rounds):
    """Every net is on the sheet, and comes up about as often as the sheet says."""
    seats = (advised(game, advise, sheet.plays, {wager: STAKE}, cards) for cards in deals(game, 14, rounds))
    seen = Counter(seat.net_cents / STAKE for seat in seats)
    expected = chances(sheet.wagers[wager], lambda line: line.net)
    assert set(seen) <= set(expected)
    for net, chance in expected.items():
        assert abs(seen[net] - rounds * chance) <= 4 * sqrt(rounds * chance) + 1, net
