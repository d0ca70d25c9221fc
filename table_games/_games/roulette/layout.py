"""The American roulette layout and its racetrack: which numbers touch, and what each wager covers."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from types import MappingProxyType

from _livebank.cards import NUMBER_CARDS, RED_NUMBERS, Card

THREE_WAY = "three_way"
TRACK: tuple[Card, ...] = (
    *("0", "28", "9", "26", "30", "11", "7", "20", "32", "17", "5", "22", "34", "15", "3", "24", "36", "13", "1"),
    *("00", "27", "10", "25", "29", "12", "8", "19", "31", "18", "6", "21", "33", "16", "4", "23", "35", "14", "2"),
)

_Numbers = Iterable[int | str]


def track_distance(one: Card, other: Card) -> int:
    """How many places apart two numbers are, the short way round the track."""
    apart = abs(TRACK.index(one) - TRACK.index(other))
    return min(apart, len(TRACK) - apart)


def name_of(kind: str, numbers: Iterable[Card]) -> str:
    """A wager's one proper name: its numbers run upwards, from 0 and 00."""
    detail = "-".join(sorted(numbers, key=NUMBER_CARDS.index))
    return f"{kind}:{detail}" if detail else kind


@cache
def wagers() -> Mapping[str, tuple[Card, ...]]:
    """Every wager's name, and the numbers on which it wins."""
    covers = {name_of(kind, map(str, numbers)): numbers for kind, numbers in _inside()} | dict(_outside())
    for place, number in enumerate(TRACK):
        covers[f"{THREE_WAY}:{number}"] = [TRACK[(place + step) % len(TRACK)] for step in range(-2, 3)]
    return MappingProxyType({name: tuple(map(str, numbers)) for name, numbers in covers.items()})


def _inside() -> Iterator[tuple[str, _Numbers]]:
    """1 to 36 lie in twelve rows of three, under 0 (which touches 1 and 2) and 00 (which touches 2 and 3)."""
    yield from (("straight", [number]) for number in NUMBER_CARDS)
    yield from (("split", split.split("-")) for split in ("0-00", "0-1", "0-2", "00-2", "00-3"))
    yield from (("split", (n, n + 1)) for n in range(1, 36) if n % 3)
    yield from (("split", (n, n + 3)) for n in range(1, 34))
    yield from (("street", street.split("-")) for street in ("0-1-2", "0-00-2", "00-2-3"))
    yield from (("street", range(n, n + 3)) for n in range(1, 35, 3))
    yield from (("corner", (n, n + 1, n + 3, n + 4)) for n in range(1, 33) if n % 3)
    yield from (("line", range(n, n + 6)) for n in range(1, 32, 3))


def _outside() -> Iterator[tuple[str, _Numbers]]:
    yield "top_line", ("0", "00", 1, 2, 3)
    yield from ((f"column:{n}", range(n, 37, 3)) for n in (1, 2, 3))
    yield from ((f"dozen:{n}", range(12 * n - 11, 12 * n + 1)) for n in (1, 2, 3))
    yield "red", RED_NUMBERS
    yield "black", [n for n in range(1, 37) if n not in RED_NUMBERS]
    yield "odd", range(1, 37, 2)
    yield "even", range(2, 37, 2)
    yield "low", range(1, 19)
    yield "high", range(19, 37)
