"""Lays out baccarat's scoreboard: the shoe's counts, the five roads, and the next round's preview."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from _livebank.wording import say
from table_games._engine import PLAYER, Scoreboard, ScoreCell, ScoreCount, ScoreGrid, ScoreGridBox, ScoreMark

from . import roads
from .bead import CODE, Bead
from .drawing import BANKER, TIE
from .road_marks import bead_mark, derived_mark, key_mark, ring_mark, winner_mark
from .roads import BIG_EYE_BOY, COCKROACH_PIG, DERIVED_ROADS, ROWS, SMALL_ROAD, Cell
from .words import WORDS

M = TypeVar("M")

_DERIVED_TITLES = {BIG_EYE_BOY: say("Big eye boy"), SMALL_ROAD: say("Small road"), COCKROACH_PIG: say("Cockroach pig")}


@dataclass(frozen=True)
class _Sizes:
    counts_height: float
    title_height: float
    bead_plate: ScoreGridBox
    big_road: ScoreGridBox
    derived: dict[int, ScoreGridBox]
    preview: ScoreGridBox


# On the whole felt: along its bottom, with the counts between the big road and the preview, and under the sign.
_TERMINAL = _Sizes(
    counts_height=20.5,
    title_height=16,
    bead_plate=ScoreGridBox(22, 375, 10, ROWS, 22),
    big_road=ScoreGridBox(250, 375, 21, ROWS, 22),
    derived={
        BIG_EYE_BOY: ScoreGridBox(989, 198, 18, ROWS, 15),
        SMALL_ROAD: ScoreGridBox(989, 307.5, 18, ROWS, 15),
        COCKROACH_PIG: ScoreGridBox(989, 417, 18, ROWS, 15),
    },
    preview=ScoreGridBox(896, 375, 2, 4, 33),
)
_BIG_SCREEN = _Sizes(
    counts_height=42,
    title_height=19,
    bead_plate=ScoreGridBox(11, 61, 14, ROWS, 29),
    big_road=ScoreGridBox(432, 61, 28, ROWS, 29),
    derived={
        BIG_EYE_BOY: ScoreGridBox(11, 255, 24, ROWS, 14),
        SMALL_ROAD: ScoreGridBox(365, 255, 24, ROWS, 14),
        COCKROACH_PIG: ScoreGridBox(719, 255, 24, ROWS, 14),
    },
    preview=ScoreGridBox(1076, 255, 4, 2, 42),
)


def scoreboard(codes: Sequence[str], big_screen: bool) -> Scoreboard:
    """The scoreboard of a shoe whose rounds, oldest first, are `codes`."""
    sizes = _BIG_SCREEN if big_screen else _TERMINAL
    # At a change of game, the next game's codes can reach a terminal a moment before its rules do.
    beads = [Bead.from_code(code) for code in codes if CODE.fullmatch(code)]
    grids = [
        ScoreGrid("beads", say("Bead plate"), sizes.bead_plate, _marked(roads.bead_plate(beads), bead_mark)),
        ScoreGrid("big", say("Big road"), sizes.big_road, _marked(roads.big_road(beads), ring_mark)),
    ]
    for look_back, box in sizes.derived.items():
        cells = _marked(roads.derived_road(beads, look_back), partial(derived_mark, look_back))
        grids.append(ScoreGrid(f"derived{look_back}", _DERIVED_TITLES[look_back], box, cells))
    preview = _preview(beads)
    if sizes.preview.rows > sizes.preview.columns:  # it stands upright, with a column for each side
        preview = [ScoreCell(cell.row, cell.column, cell.mark) for cell in preview]
    grids.append(ScoreGrid("next", say("Next round"), sizes.preview, preview, is_history=False))
    return Scoreboard(_counts(roads.counts(beads)), grids, sizes.counts_height, sizes.title_height)


def _marked(road: Iterable[Cell[M]], draw: Callable[[M], ScoreMark]) -> list[ScoreCell]:
    return [ScoreCell(cell.column, cell.row, draw(cell.mark)) for cell in road]


def _preview(beads: Sequence[Bead]) -> list[ScoreCell]:
    """A row for each side: its bead, and what its win would add to each derived road."""
    cells = []
    for row, side in enumerate((PLAYER, BANKER)):
        cells.append(ScoreCell(0, row, winner_mark(side)))
        for column, look_back in enumerate(DERIVED_ROADS, 1):
            if colour := roads.next_colour(beads, side, look_back):
                cells.append(ScoreCell(column, row, derived_mark(look_back, colour)))
    return cells


def _counts(counts: roads.Counts) -> list[ScoreCount]:
    """The row of counts. Each has its mark beside it, so they are also the key to the roads."""
    title_of = WORDS.title_of
    return [
        ScoreCount("rounds", say("Rounds"), counts.rounds, ScoreMark("", "")),
        ScoreCount(PLAYER, title_of(PLAYER), counts.player, winner_mark(PLAYER)),
        ScoreCount(BANKER, title_of(BANKER), counts.banker, winner_mark(BANKER)),
        ScoreCount(TIE, title_of(TIE), counts.ties, winner_mark(TIE)),
        ScoreCount("player_pair", title_of("player_pair"), counts.player_pairs, key_mark(player_pair=True)),
        ScoreCount("banker_pair", title_of("banker_pair"), counts.banker_pairs, key_mark(banker_pair=True)),
        ScoreCount("naturals", say("Natural"), counts.naturals, key_mark(natural=True)),
    ]
