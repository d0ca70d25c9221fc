"""Tables of words for people to read, and a game's terms as such tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ._game import Game
from ._money import show_money
from ._names import line_text, odds_text, title_of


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


def game_grids(game: Game[Any]) -> Iterator[Grid]:
    spec = game.spec
    yield Grid("[rules]", ("Key", "Value"), [(key, _as_typed(value)) for key, value in spec.rules.items()])
    limits = [
        (wager, title_of(wager), *map(show_money, (limit.min_cents, limit.max_cents, limit.step_cents)))
        for wager, limit in game.limits.items()
    ]
    yield Grid("[limits]", ("Key", "Wager", "Min", "Max", "Step"), limits, figures=3)
    for name, lines in game.paytables.items():
        if name in game.limits or name not in spec.limits:
            pays = [(line, line_text(line), odds_text(odds)) for line, odds in lines.items()]
            yield Grid(f"[paytables.{name}]", ("Key", "Line", "Pays"), pays or [("", "every line is off", "")], 1)
    if spec.awards:
        yield Grid("[awards]", ("Key", "Amount"), [(key, show_money(cents)) for key, cents in spec.awards.items()], 1)


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_typed, value))}]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()
