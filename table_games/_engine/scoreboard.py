"""A scoreboard of the shoe, as data: a row of counts, and grids of marks. The terminal draws it under the felt.

Positions are from the scoreboard's own top left corner.
"""

from collections.abc import Sequence
from typing import NamedTuple


class ScoreMark(NamedTuple):
    """One mark. `picture` is an SVG as a URL, `letter` is written over it in `ink`, and a screen reader says `name`."""

    picture: str
    name: str
    letter: str = ""
    ink: str = "white"


class ScoreCell(NamedTuple):
    """A mark, and its place in a grid."""

    column: int
    row: int
    mark: ScoreMark


class ScoreGridBox(NamedTuple):
    """Where a grid is, and how many of its square cells are in view. Its title goes above it."""

    x: float
    y: float
    columns: int
    rows: int
    cell_size: float


class ScoreGrid(NamedTuple):
    """A grid of marks. In a history, `cells` are oldest first, and the grid scrolls to show the latest."""

    key: str
    title: str
    box: ScoreGridBox
    cells: Sequence[ScoreCell]
    is_history: bool = True


class ScoreCount(NamedTuple):
    """How often something has happened in this shoe, and the mark that stands for it."""

    key: str
    title: str
    times: int
    mark: ScoreMark


class Scoreboard(NamedTuple):
    """The whole scoreboard, with the heights of its row of counts and of each grid's title."""

    counts: Sequence[ScoreCount]
    grids: Sequence[ScoreGrid]
    counts_height: float
    title_height: float
