"""Tables of words and figures, printed for people to read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .wording import ENGLISH, Voice


@dataclass(frozen=True)
class Grid:
    """A table to print. The last `figures` columns are right-aligned. A `chart` has many narrow ones."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: int = 0
    notes: Sequence[str] = ()
    chart: bool = False

    def in_voice(self, voice: Voice) -> Self:
        """A copy in which every phrase has been rendered."""
        return replace(
            self,
            title=voice.render(self.title),
            headings=[voice.render(heading) for heading in self.headings],
            rows=[[voice.render(cell) for cell in row] for row in self.rows],
            notes=[voice.render(note) for note in self.notes],
        )


def print_grids(grids: Iterable[Grid], voice: Voice = ENGLISH) -> None:
    """Print each grid, with its phrases in `voice`."""
    console = Console()
    for grid in grids:
        _print_grid(console, grid.in_voice(voice))


def _print_grid(console: Console, grid: Grid) -> None:
    # Everything is wrapped in `Text`, so that nothing is read as Rich's markup.
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=grid.chart, pad_edge=not grid.chart)
    for number, heading in enumerate(grid.headings):
        right = number >= len(grid.headings) - grid.figures
        table.add_column(Text(heading), justify="right" if right else "left", overflow="fold", no_wrap=right)
    for row in grid.rows:
        table.add_row(*map(Text, row))
    if grid.title:
        console.print(Text(grid.title, "bold"))
    console.print(table)
    for note in grid.notes:
        console.print(Text(note))
    console.print("")
