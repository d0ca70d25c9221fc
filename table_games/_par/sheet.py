"""The types of a par sheet. They need no NumPy, so that a station can read a sheet that another process made."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt

import msgspec

from _livebank.wording import ENGLISH
from table_games._games.registry import title_of

# An engine's own table of best decisions, which only its `advise` reads. Empty where `advise` needs none.
Plays = dict[str, str]

# A stake so large that rounding a win down to the cent leaves no trace.
UNIT_CENTS = 10**9
NO_WIN = "no_win"  # the line of a wager that fits none of its paytable's
_EVEN = 1e-7  # an edge nearer to 0 than this is 0, and rounding


class Payout(msgspec.Struct, frozen=True, array_like=True):
    """One way for a wager to end. `net` is in first stakes, and takes in all that follows: raises, splits, bonuses."""

    name: str
    net: float
    probability: float


class Odds(msgspec.Struct, frozen=True, omit_defaults=True):
    """One wager's odds. Its lines exclude each other, and their probabilities add up to 1."""

    lines: list[Payout]
    strategy: str = ""  # how it is played, where there is a choice
    note: str = ""
    rounds: int = 0  # how many were simulated; 0 if it is exact
    interval_percent: float = 0  # half the width of a simulated edge's 95% interval
    other_edges: dict[str, float] = {}  # in percent, under other conditions that players can bring about

    @property
    def edge_percent(self) -> float:
        """The house edge, as a percentage of the first stake."""
        return -100 * sum(line.net * line.probability for line in self.lines)

    @property
    def favours_player(self) -> bool:
        """Whether the player has the edge in any of its cases, or may have as far as a simulation can tell."""
        return min([self.edge_percent - self.interval_percent, *self.other_edges.values()]) < -_EVEN

    @property
    def hit_frequency(self) -> float:
        """How often it ends ahead."""
        return sum(line.probability for line in self.lines if line.net > 0)

    @property
    def deviation(self) -> float:
        """The standard deviation of the net, in first stakes."""
        return sqrt(sum((line.net + self.edge_percent / 100) ** 2 * line.probability for line in self.lines))

    @property
    def top_payout(self) -> float:
        """The greatest net, in first stakes."""
        return max(line.net for line in self.lines)


class Chart(msgspec.Struct, frozen=True):
    """A strategy for people to read. Each row has a cell for each of `columns`."""

    title: str
    columns: list[str]
    rows: dict[str, list[str]]
    legend: str = ""


class ParSheet(msgspec.Struct, frozen=True):
    """A game's odds by wager, with the best play: `plays` for programs, and `charts` for people."""

    wagers: dict[str, Odds]
    plays: Plays = {}
    charts: list[Chart] = []

    def favours(self) -> list[str]:
        """In English, each wager on which the player has the edge."""
        favoured = {wager: odds for wager, odds in self.wagers.items() if odds.favours_player}
        return [_favour(ENGLISH.render(title_of(wager)), odds) for wager, odds in favoured.items()]


def _favour(title: str, odds: Odds) -> str:
    if odds.edge_percent < -_EVEN:
        return f"{title} favours the player by {-odds.edge_percent:.2f}%"
    case, edge = min(odds.other_edges.items(), key=lambda pair: pair[1], default=("", 0))
    if edge < -_EVEN:
        return f"{title} favours the player by {-edge:.2f}% {case}"
    return f"{title} may favour the player: its edge is {odds.edge_percent:.2f}% ± {odds.interval_percent:.2f}"


def lines_from(outcomes: Iterable[tuple[str, float | Fraction | None, float]]) -> list[Payout]:
    """A wager's lines, best first, from each outcome's name, net (`None` for a lost stake) and weight."""
    weights: defaultdict[tuple[str, float], float] = defaultdict(float)
    for name, net, weight in outcomes:
        weights[name, -1.0 if net is None else round(float(net), 9)] += float(weight)
    total = sum(weights.values())
    # Busts are found by subtraction, so a tiny losing weight is rounding error. A tiny winning one is real.
    kept = (key for key, weight in weights.items() if weight > total * (1e-30 if key[1] > 0 else 1e-15))
    lines = [Payout(*key, weights[key] / total) for key in kept]
    return sorted(lines, key=lambda line: (-line.net, line.probability))
