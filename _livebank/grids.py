"""Tables of words and figures, printed for people to read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


@dataclass(frozen=True)
class Grid:
    """The last `figures` columns are right-aligned. A `chart` has many narrow ones."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: int = 0
    notes: Sequence[str] = ()
    chart: bool = False


def print_grids(grids: Iterable[Grid]) -> None:
    """Cells are `Text`, so that nothing in them is read as markup."""
    console = Console()
    for grid in grids:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=grid.chart, pad_edge=not grid.chart)
        for number, heading in enumerate(grid.headings):
            right = number >= len(grid.headings) - grid.figures
            table.add_column(Text(heading), justify="right" if right else "left", overflow="fold", no_wrap=right)
        for row in grid.rows:
            table.add_row(*map(Text, row))
        for part in (*[Text(grid.title, "bold")] * bool(grid.title), table, *map(Text, grid.notes), ""):
            console.print(part)
