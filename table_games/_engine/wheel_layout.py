"""A grid of wagers whose cards also have an order round a wheel, and so a racetrack."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from _livebank.cards import Card

from .felt_layouts import GridLayout, Point

Badge = Literal["round", "square", "diamond"]


class Pocket(NamedTuple):
    """A card's place on the wheel. Each colour has its own shape of badge, so that nothing rests on colour."""

    card: Card
    colour: str
    badge: Badge
    cell: str  # where its marker stands
    call: str  # what it is, in words: "17 Black · Odd · 1 to 18"


@dataclass(frozen=True, kw_only=True)
class WheelLayout(GridLayout):
    """The racetrack lies across the top, and the grid under it. Positions are on the whole felt."""

    wheel: Sequence[Pocket]  # clockwise
    outlines: Mapping[str, Sequence[Point]]  # of the cells that are not rectangles, whose own box holds their label
    badges: Mapping[str, Badge]  # of the cells whose colour is a badge behind the label, and does not fill them
    won_by: Callable[[Card], Collection[str]]  # the cells that win on a card
    pays: Callable[[str], str]  # a wager's odds, in words
