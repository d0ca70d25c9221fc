"""Draws a game's `Scoreboard`: a row of counts, and grids that scroll to keep their latest mark in view."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from table_games import Game
from table_games._engine import ScoreGrid
from table_games._games import design_of

_MARK_MARGIN = 0.14  # of a cell, on each side, in a grid that is not a history


class ScoreCountView(NamedTuple):
    """A count, with its title and its mark."""

    key: str
    title: str
    times: int
    row_height: float
    picture: str
    name: str
    letter: str
    ink: str


class ScoreGridView(NamedTuple):
    """An empty grid, under its title."""

    key: str
    title: str
    title_height: float
    x: float
    y: float
    columns: int
    rows: int
    cell_size: float


class ScoreMarkView(NamedTuple):
    """A mark on a grid. Its key is the grid's, its column and its row."""

    key: str
    x: float
    y: float
    width: float
    latest: bool
    picture: str
    name: str
    letter: str
    ink: str


class ScoreboardView(NamedTuple):
    """The scoreboard under the felt, for a game that has one."""

    shown: bool = False
    counts: tuple[ScoreCountView, ...] = ()
    grids: tuple[ScoreGridView, ...] = ()
    marks: tuple[ScoreMarkView, ...] = ()


@lru_cache(4)
def scoreboard_view(game: Game[Any] | None, codes: tuple[str, ...], big_screen: bool) -> ScoreboardView:
    """The scoreboard for `codes`, the shoe's rounds as the station sends them. They change only once a round."""
    make_scoreboard = design_of(game).scoreboard if game else None
    if not make_scoreboard:
        return ScoreboardView()
    board = make_scoreboard(codes, big_screen)
    return ScoreboardView(
        shown=True,
        counts=tuple(
            ScoreCountView(count.key, count.title, count.times, board.counts_height, *count.mark)
            for count in board.counts
        ),
        grids=tuple(ScoreGridView(grid.key, grid.title, board.title_height, *grid.box) for grid in board.grids),
        marks=tuple(mark for grid in board.grids for mark in _marks_in_view(grid)),
    )


def _marks_in_view(grid: ScoreGrid) -> Iterator[ScoreMarkView]:
    box = grid.box
    first_column = _first_column(grid)
    margin = 0 if grid.is_history else box.cell_size * _MARK_MARGIN
    for cell in grid.cells:
        if first_column <= cell.column < first_column + box.columns:
            x = box.x + (cell.column - first_column) * box.cell_size + margin
            y = box.y + cell.row * box.cell_size + margin
            latest = grid.is_history and cell is grid.cells[-1]
            yield ScoreMarkView(
                f"{grid.key} {cell.column} {cell.row}", x, y, box.cell_size - 2 * margin, latest, *cell.mark
            )


def _first_column(grid: ScoreGrid) -> int:
    """Scroll to an empty column past the last mark, unless an older, longer row would push the latest out of view."""
    if not (grid.is_history and grid.cells):
        return 0
    to_the_end = max(cell.column for cell in grid.cells) + 2 - grid.box.columns
    latest_in_the_middle = grid.cells[-1].column - grid.box.columns // 2
    return max(0, min(to_the_end, latest_in_the_middle))
