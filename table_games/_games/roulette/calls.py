"""The racetrack's call bets. Each is only a quick way to put a chip straight up on each of several numbers.

The French calls, such as voisins du zéro, follow the order of a single-zero wheel. This wheel has four sections
instead: one round each zero, and the two between them.
"""

from collections.abc import Iterable
from typing import NamedTuple

from _livebank.cards import Card
from _livebank.wording import say
from table_games._engine import Call

from .layout import THREE_WAY, TRACK

NEIGHBOURS = (1, 2, 3, 4)  # on each side of a number


class Section(NamedTuple):
    """A run of the wheel's numbers, clockwise."""

    title: str
    first: Card
    length: int


SECTIONS = {
    "section:0": Section(say("0 section"), "23", 9),
    "section:upper": Section(say("Upper section"), "11", 10),
    "section:lower": Section(say("Lower section"), "12", 10),
    "section:00": Section(say("00 section"), "24", 9),
}


def call_at(cell: str, neighbours: int) -> Call | None:
    """What a cell of the track stands for. With no `neighbours`, a number there is a wager of its own."""
    if section := SECTIONS.get(cell):
        start = TRACK.index(section.first)
        return _straight_up(section.title, range(start, start + section.length))
    kind, _, number = cell.partition(":")
    if kind != THREE_WAY or not neighbours:
        return None
    place = TRACK.index(number)
    title = say("{number} and {n} on each side", number=number, n=neighbours)
    return _straight_up(title, range(place - neighbours, place + neighbours + 1))


def _straight_up(title: str, places: Iterable[int]) -> Call:
    return Call(title, [f"straight:{TRACK[place % len(TRACK)]}" for place in places])
