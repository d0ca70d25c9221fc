"""Plays the real game code with a sheet's strategy, a fresh shoe each round, and holds the results to the sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import log, sqrt
from random import Random
from typing import Any

from _livebank.cards import Card
from _livebank.money import MAX_CENTS
from _livebank.progress import Progress, no_progress
from table_games._engine.events import Asked
from table_games._engine.game import Game
from table_games._engine.path import JACKPOT
from table_games._engine.round import Round

from .analysis import best_action
from .sheet import UNIT_CENTS, Odds, ParSheet

_ROUNDS_A_REPORT = 1000
_FALSE_ALARM = 1e-7  # at most this often does one payout's count fail by chance
_PLACES = 6


@dataclass(frozen=True)
class Trial:
    """One wager's results: how often it ended on each net, in first stakes. `from_meter` are those of no fixed size."""

    odds: Odds
    nets: Counter[float]
    from_meter: Counter[float]

    @property
    def edge_percent(self) -> float:
        """The house edge over the rounds that were played."""
        every = self.nets + self.from_meter
        return -100 * sum(net * count for net, count in every.items()) / every.total()

    @property
    def interval_percent(self) -> float:
        """Half the width of the 95% interval in which the edge of this many rounds falls, if the sheet is right."""
        return 196 * self.odds.deviation / sqrt(self.nets.total() + self.from_meter.total())

    def faults(self) -> Iterator[str]:
        """Payouts that the sheet does not have, or that came too often or too seldom."""
        expected: Counter[float] = Counter()
        for line in self.odds.lines:
            expected[round(line.net, _PLACES)] += line.probability  # type: ignore[assignment]
        rounds = self.nets.total() + self.from_meter.total()
        for net in sorted({*expected, *self.nets}):
            seen = self.nets[net]
            chance = expected[net]
            if not chance:
                yield f"a net of {net:g} is not on the sheet, and came {seen:,} times"
            elif rounds * _divergence(seen / rounds, chance) > -log(_FALSE_ALARM) and not self._metered(seen, chance):
                yield f"a net of {net:g} came {seen:,} times, where {chance * rounds:,.1f} were expected"

    def _metered(self, seen: int, chance: float) -> bool:
        """Whether the shortfall is made up by wins from the meter, which the sheet has at their average."""
        return seen == 0 and chance * self.nets.total() < 3 * self.from_meter.total()


def _divergence(seen: float, chance: float) -> float:
    """The Kullback-Leibler divergence, for Chernoff's bound, which holds for rare lines as well as common ones."""
    return sum(p * log(p / max(q, 1e-300)) for p, q in ((seen, chance), (1 - seen, 1 - chance)) if p > 0)


def simulate(
    game: Game[Any], sheet: ParSheet, rounds: int, seed: int, progress: Progress = no_progress
) -> dict[str, Trial]:
    """Play `rounds` rounds in which one seat bets every wager, and return each wager's results."""
    examples = {game.first_wager(wager): wager for wager in game.wagers()}
    meter = game.meter
    random = Random(seed)
    shoe = list(game.deck()) * game.rules.decks
    stakes = {kind: game.limits[kind].min_cents if meter and kind == meter.wager else UNIT_CENTS for kind in examples}
    bets = {examples[kind]: cents for kind, cents in stakes.items()}
    trials = {kind: Trial(sheet.wagers[kind], Counter(), Counter()) for kind in game.limits}
    meter_cents = meter.seed_cents if meter else 0
    for number in range(rounds):
        if number % _ROUNDS_A_REPORT == 0:
            progress(number, rounds)
        meter_cents += meter.gain_cents if meter else 0
        round_ = Round(game, {1: bets}, meter_cents)
        cards = _shuffled(shoe, random)
        while round_.step:
            if isinstance(round_.step, Asked):
                round_.decide(1, best_action(round_.seats[1], sheet.plays, MAX_CENTS), MAX_CENTS)
                round_.close_prompt()
            else:
                round_.deal(next(cards), b"")
        nets = Counter[str]()
        metered = set()
        for result in round_.seats[1].results:
            if result.wager not in game.fixed_awards:
                nets[game.first_wager(result.wager)] += result.net_cents
            if result.from_meter_cents:
                metered.add(result.wager)
            meter_cents -= result.from_meter_cents
        meter_cents += meter.seed_cents if meter and round_.claims[JACKPOT] else 0
        for kind, trial in trials.items():
            (trial.from_meter if kind in metered else trial.nets)[round(nets[kind] / stakes[kind], _PLACES)] += 1
    return trials


def _shuffled(shoe: list[Card], random: Random) -> Iterator[Card]:
    """Draw cards at random, shuffling only as many as are drawn."""
    for place in range(len(shoe)):
        other = random.randrange(place, len(shoe))
        shoe[place], shoe[other] = shoe[other], shoe[place]
        yield shoe[place]
