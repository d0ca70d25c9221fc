"""The layout of a game like roulette: a grid of wagers on one drawn card, with a racetrack in the wheel's order."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from _livebank.cards import Card

from .felt_layouts import Point

Badge = Literal["round", "square", "diamond"]


class WagerCell(NamedTuple):
    """A rectangle of a `WheelLayout`, which stands for one wager."""

    wager: str
    label: str
    x: float
    y: float
    width: float
    height: float
    colour: str = "transparent"


class Pocket(NamedTuple):
    """A card's place on the wheel. Each colour has its own shape of badge, so that nothing rests on colour."""

    card: Card
    colour: str
    badge: Badge
    cell: str  # where its marker stands
    call: str  # what it is, in words: "17 Black · Odd · 1 to 18"


class Call(NamedTuple):
    """Several ordinary wagers, each of which gets a chip from one touch."""

    title: str
    wagers: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class WheelLayout:
    """The racetrack lies across the top, and the grid under it. Positions are on the whole felt."""

    cells: Sequence[WagerCell]
    caption: str  # printed across the top
    drawn_place: str  # where the card is dealt
    chip_points: Mapping[str, Point]  # where each wager's chips lie, which may be between cells
    wager_at: Callable[[float, float], str]  # the wager that a touch at x and y means, or "" for none
    covered_by: Callable[[str], Collection[str]]  # the cells to light while a wager is pointed at
    marked_by: Callable[[Card], Collection[str]]  # the cells to mark when a card is drawn
    wheel: Sequence[Pocket]  # clockwise
    outlines: Mapping[str, Sequence[Point]]  # of the cells that are not rectangles, whose own box holds their label
    badges: Mapping[str, Badge]  # of the cells whose colour is a badge behind the label, and does not fill them
    won_by: Callable[[Card], Collection[str]]  # the cells that win on a card
    pays: Callable[[str], str]  # a wager's odds, in words
    sections: Collection[str]  # the cells inside the track, which are calls and not wagers
    # The choices of how many neighbours a number on the track takes, the first being the default. With 0 it is a
    # wager of its own, which has the title `track_wager_title`.
    neighbours: Sequence[int]
    track_wager_title: str
    call_at: Callable[[str, int], Call | None]  # takes a cell and the choice of neighbours
