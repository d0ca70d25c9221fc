"""Where the bars and rules of a printed chart go. `templates/chart.svg` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

_LEFT = 46.0  # the plot's edges, in a picture of 340 by 150
_RIGHT = 338.0
_TOP = 8.0
_BOTTOM = 130.0
_MOST_RULES = 5
_WIDEST_GROUP = 44.0
_GROUP_SHARE = 0.8  # of the room that each name has
_LETTER_WIDTH = 4.6


@dataclass(frozen=True)
class Bar:
    series: int
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    """`rules` are each a height and its amount, and `names` each a place along the foot and its words."""

    title: str
    series: list[str]
    bars: list[Bar]
    rules: list[tuple[float, str]]
    zero_y: float
    names: list[tuple[float, str]]
    left: float = _LEFT
    right: float = _RIGHT


def bar_chart(title: str, names: Sequence[str], series: Mapping[str, Sequence[float]]) -> Chart:
    """For each name, a bar of each series, side by side. A negative amount hangs below the line."""
    amounts = [0.0, *(amount for each in series.values() for amount in each)]
    step = _round_step((max(amounts) - min(amounts)) / (_MOST_RULES - 1))
    lowest = floor(min(amounts) / step)
    highest = max(ceil(max(amounts) / step), lowest + 1)

    def y_of(amount: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (amount / step - lowest) / (highest - lowest)

    room = (_RIGHT - _LEFT) / max(1, len(names))
    middles = [_LEFT + room * (at + 0.5) for at in range(len(names))]
    width = min(room * _GROUP_SHARE, _WIDEST_GROUP) / len(series)
    bars = []
    for number, each in enumerate(series.values()):
        for middle, amount in zip(middles, each, strict=True):
            x = middle + width * (number - len(series) / 2)
            bars.append(Bar(number, x, min(y_of(amount), y_of(0)), width, abs(y_of(amount) - y_of(0))))
    rules = [(y_of(at * step), _short(at * step)) for at in range(lowest, highest + 1)]
    every = ceil((max(map(len, names), default=0) + 1) * _LETTER_WIDTH / room)  # so that no two names overlap
    return Chart(title, list(series), bars, rules, y_of(0), list(zip(middles, names, strict=True))[::every])


def _round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is no less."""
    power = 10.0 ** floor(log10(max(least, 1)))
    return next(times * power for times in (1, 2, 5, 10) if times * power >= least)


def _short(amount: float) -> str:
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if abs(amount) >= size:
            return f"{amount / size:,g}{letter}".replace("-", "−")
    return f"{amount:g}".replace("-", "−")
