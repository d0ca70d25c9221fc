"""The five roads of a baccarat scoreboard, worked out from a shoe's beads.

Every road is a grid of six rows, filled from the top left. The bead plate has a cell for each round. The big road
has a column for each streak of one side's wins. The three derived roads have a mark for each win on the big road:
red if it repeats the shape of an earlier streak, and blue if it does not.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Generic, TypeVar

from table_games._engine.events import PLAYER

from .bead import Bead
from .drawing import BANKER, TIE

ROWS = 6
RED = "red"
BLUE = "blue"

# How many streaks back each derived road looks.
BIG_EYE_BOY = 1
SMALL_ROAD = 2
COCKROACH_PIG = 3
DERIVED_ROADS = (BIG_EYE_BOY, SMALL_ROAD, COCKROACH_PIG)

M = TypeVar("M", covariant=True)


@dataclass(frozen=True)
class Cell(Generic[M]):
    """A mark and its place, counted from 0. A road is a list of these, oldest first."""

    column: int
    row: int
    mark: M


@dataclass(frozen=True)
class Ring:
    """A mark on the big road: a win, with the ties that followed it and the pairs of all those rounds.

    The ties that open a shoe are one ring whose `winner` is `tie`. The first win then takes that ring over.
    """

    winner: str
    ties: int = 0
    player_pair: bool = False
    banker_pair: bool = False


@dataclass(frozen=True)
class Counts:
    """How many rounds of the shoe had each result."""

    rounds: int
    player: int
    banker: int
    ties: int
    player_pairs: int
    banker_pairs: int
    naturals: int


def counts(beads: Sequence[Bead]) -> Counts:
    winners = [bead.winner for bead in beads]
    return Counts(
        rounds=len(beads),
        player=winners.count(PLAYER),
        banker=winners.count(BANKER),
        ties=winners.count(TIE),
        player_pairs=sum(bead.player_pair for bead in beads),
        banker_pairs=sum(bead.banker_pair for bead in beads),
        naturals=sum(bead.natural for bead in beads),
    )


def bead_plate(beads: Sequence[Bead]) -> list[Cell[Bead]]:
    return [Cell(number // ROWS, number % ROWS, bead) for number, bead in enumerate(beads)]


def big_road(beads: Sequence[Bead]) -> list[Cell[Ring]]:
    streaks = [list(streak) for _, streak in groupby(_rings(beads), key=lambda ring: ring.winner)]
    return _lay_out(streaks)


def derived_road(beads: Sequence[Bead], look_back: int) -> list[Cell[str]]:
    """The big eye boy, small road or cockroach pig. Each mark is `red` or `blue`."""
    return _lay_out([list(streak) for _, streak in groupby(_colours(beads, look_back))])


def next_colour(beads: Sequence[Bead], winner: str, look_back: int) -> str:
    """The mark that a derived road would gain if `winner` won the next round; empty if it would gain none yet."""
    colours = _colours([*beads, Bead(winner, total=9)], look_back)
    return colours[-1] if colours else ""


def _rings(beads: Sequence[Bead]) -> list[Ring]:
    rings: list[Ring] = []
    for bead in beads:
        if not rings:
            ring = Ring(bead.winner)
        elif bead.winner == TIE:
            ring = rings.pop()
        elif rings[-1].winner == TIE:
            ring = replace(rings.pop(), winner=bead.winner)
        else:
            ring = Ring(bead.winner)
        rings.append(
            Ring(
                ring.winner,
                ties=ring.ties + 1 if bead.winner == TIE else ring.ties,
                player_pair=ring.player_pair or bead.player_pair,
                banker_pair=ring.banker_pair or bead.banker_pair,
            )
        )
    return rings


def _colours(beads: Sequence[Bead], look_back: int) -> list[str]:
    """A derived road's marks in order. A streak counts at its full length, however its tail is bent."""
    winners = [bead.winner for bead in beads if bead.winner != TIE]
    lengths = [len(list(streak)) for _, streak in groupby(winners)]
    colours = []
    for streak in range(look_back, len(lengths)):
        if streak > look_back:
            # A streak's first win is red if the streak that it ended is as long as the one looked back to.
            alike = lengths[streak - 1] == lengths[streak - 1 - look_back]
            colours.append(RED if alike else BLUE)
        for row in range(1, lengths[streak]):
            # A later win is blue only where it is the first to go below the streak looked back to.
            colours.append(BLUE if row == lengths[streak - look_back] else RED)
    return colours


def _lay_out(streaks: Sequence[Sequence[M]]) -> list[Cell[M]]:
    """Give each streak a column. One that meets the bottom or another mark turns right for good: a dragon tail."""
    cells = []
    taken: set[tuple[int, int]] = set()
    first_column = 0
    for streak in streaks:
        while (first_column, 0) in taken:
            first_column += 1
        column = first_column
        row = 0
        for mark in streak:
            cells.append(Cell(column, row, mark))
            taken.add((column, row))
            can_go_down = column == first_column and row + 1 < ROWS and (column, row + 1) not in taken
            if can_go_down:
                row += 1
            else:
                column += 1
    return cells
