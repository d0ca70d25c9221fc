"""Lays out the scoreboard under baccarat's felt: the shoe's counts, the five roads, and the next round's preview.

Positions are from the scoreboard's own top left corner.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from _livebank.wording import VOICE, say
from table_games._engine import PLAYER
from table_games._games import title_of
from table_games._games.baccarat import roads
from table_games._games.baccarat.bead import Bead
from table_games._games.baccarat.drawing import BANKER, TIE
from table_games._games.baccarat.roads import BIG_EYE_BOY, COCKROACH_PIG, DERIVED_ROADS, ROWS, SMALL_ROAD, Cell

from . import Item
from .road_marks import Mark, bead_mark, derived_mark, key_mark, ring_mark, winner_mark

_DERIVED_TITLES = {BIG_EYE_BOY: say("Big eye boy"), SMALL_ROAD: say("Small road"), COCKROACH_PIG: say("Cockroach pig")}
_PREVIEW_MARGIN = 0.14  # of a cell, on each side


class _Grid(NamedTuple):
    """Where a road's cells are. Its title goes above them."""

    x: float
    y: float
    columns: int
    cell: float
    rows: int = ROWS


@dataclass(frozen=True)
class _Layout:
    counts_height: float
    title_height: float
    bead_plate: _Grid
    big_road: _Grid
    derived: dict[int, _Grid]
    preview: _Grid


_TERMINAL = _Layout(
    counts_height=30,
    title_height=15,
    bead_plate=_Grid(9, 45, 9, 23),
    big_road=_Grid(223, 45, 18, 23),
    derived={
        BIG_EYE_BOY: _Grid(644, 45, 18, 10.25),
        SMALL_ROAD: _Grid(644, 121.5, 18, 10.25),
        COCKROACH_PIG: _Grid(835, 45, 10, 10.25),
    },
    preview=_Grid(835, 121.5, 4, 25.625, rows=2),
)
_BIG_SCREEN = _Layout(
    counts_height=42,
    title_height=19,
    bead_plate=_Grid(11, 61, 14, 29),
    big_road=_Grid(432, 61, 28, 29),
    derived={
        BIG_EYE_BOY: _Grid(11, 255, 24, 14),
        SMALL_ROAD: _Grid(365, 255, 24, 14),
        COCKROACH_PIG: _Grid(719, 255, 24, 14),
    },
    preview=_Grid(1076, 255, 4, 42, rows=2),
)


@dataclass
class Scoreboard:
    counts: list[Item] = field(default_factory=list)
    grids: list[Item] = field(default_factory=list)
    marks: list[Item] = field(default_factory=list)


def scoreboard(codes: Sequence[str], big_screen: bool) -> Scoreboard:
    """`codes` are the shoe's rounds, as the station sends them."""
    return _scoreboard(tuple(codes), big_screen, VOICE.locale)


@lru_cache(4)
def _scoreboard(codes: tuple[str, ...], big_screen: bool, _language: str) -> Scoreboard:
    """Cached, since the screen is composed at every touch and the roads change only once a round."""
    layout = _BIG_SCREEN if big_screen else _TERMINAL
    beads = [Bead.from_code(code) for code in codes]
    board = Scoreboard(counts=_counts(roads.counts(beads), layout))

    def add(key: str, title: str, grid: _Grid, cells: Sequence[Cell[Mark]]) -> None:
        board.grids.append({"key": key, "title": title, "titleHeight": layout.title_height, **grid._asdict()})
        board.marks += _marks(key, grid, cells)

    plate = [_drawn(cell, bead_mark(cell.mark)) for cell in roads.bead_plate(beads)]
    add("beads", say("Bead plate"), layout.bead_plate, plate)
    rings = [_drawn(cell, ring_mark(cell.mark)) for cell in roads.big_road(beads)]
    add("big", say("Big road"), layout.big_road, rings)
    for look_back, grid in layout.derived.items():
        cells = [_drawn(cell, derived_mark(look_back, cell.mark)) for cell in roads.derived_road(beads, look_back)]
        add(f"derived{look_back}", say(_DERIVED_TITLES[look_back]), grid, cells)
    add("next", say("Next round"), layout.preview, _preview(beads))
    return board


def _drawn(cell: Cell[Any], mark: Mark) -> Cell[Mark]:
    return Cell(cell.column, cell.row, mark)


def _preview(beads: Sequence[Bead]) -> list[Cell[Mark]]:
    """A row for each side: its bead, and what its win would add to each derived road."""
    cells = []
    for row, side in enumerate((PLAYER, BANKER)):
        cells.append(Cell(0, row, winner_mark(side)))
        for column, look_back in enumerate(DERIVED_ROADS, 1):
            if colour := roads.next_colour(beads, side, look_back):
                cells.append(Cell(column, row, derived_mark(look_back, colour)))
    return cells


def _marks(road: str, grid: _Grid, cells: Sequence[Cell[Mark]]) -> list[Item]:
    is_road = grid.rows == ROWS
    first = _first_column(cells, grid.columns) if is_road else 0
    margin = 0 if is_road else grid.cell * _PREVIEW_MARGIN
    return [
        {
            "key": f"{road} {cell.column} {cell.row}",
            "x": grid.x + (cell.column - first) * grid.cell + margin,
            "y": grid.y + cell.row * grid.cell + margin,
            "size": grid.cell - 2 * margin,
            "latest": is_road and cell is cells[-1],
            **cell.mark._asdict(),
        }
        for cell in cells
        if first <= cell.column < first + grid.columns
    ]


def _first_column(cells: Sequence[Cell[Mark]], columns: int) -> int:
    """Scroll to an empty column past the road's end, unless an old dragon tail would take the latest mark off."""
    if not cells:
        return 0
    to_the_end = max(cell.column for cell in cells) + 2 - columns
    latest_in_the_middle = cells[-1].column - columns // 2
    return max(0, min(to_the_end, latest_in_the_middle))


def _counts(counts: roads.Counts, layout: _Layout) -> list[Item]:
    """Each has its mark beside it, so they are also the key to the roads."""
    figures = [
        ("rounds", say("Rounds"), counts.rounds, Mark("", "")),
        (PLAYER, title_of(PLAYER), counts.player, winner_mark(PLAYER)),
        (BANKER, title_of(BANKER), counts.banker, winner_mark(BANKER)),
        (TIE, title_of(TIE), counts.ties, winner_mark(TIE)),
        ("player_pair", title_of("player_pair"), counts.player_pairs, key_mark(player_pair=True)),
        ("banker_pair", title_of("banker_pair"), counts.banker_pairs, key_mark(banker_pair=True)),
        ("naturals", say("Natural"), counts.naturals, key_mark(natural=True)),
    ]
    return [
        {"key": key, "title": title, "count": count, "height": layout.counts_height, **mark._asdict()}
        for key, title, count, mark in figures
    ]
