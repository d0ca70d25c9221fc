"""`table-games`: look up the games and their paytables, and check the poker ranker."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .catalogue import GameSettings, game_names, load_game
from .command_line import new_app, plain_errors
from .game import Game
from .money import show_money, show_odds
from .names import line_text, title_of
from .poker.counts import KNOWN_COUNTS, count_hands
from .settings import convert, naming, read_toml

app = new_app("Look up the games and their paytables, and check the poker ranker.")


@app.command("list")
def list_games() -> None:
    """List the games."""
    games = map(load_game, game_names())
    _print_table("", ("Name", "Title", "Wagers"), [(g.spec.name, g.spec.title, ", ".join(g.limits)) for g in games])


@app.command()
def show(
    source: Annotated[str, typer.Argument(metavar="GAME_OR_TABLE_FILE", help="A name from `list`, or a table file.")],
) -> None:
    """Show a game's rules, limits, paytables and awards, with a table file's overrides worked in."""
    with plain_errors():
        game = _load(source)
    spec = game.spec
    Console().print(Text.assemble((spec.title, "bold"), f" ({spec.name}), shuffle: {spec.shuffle}\n"))
    _print_table("[rules]", ("Key", "Value"), [(key, _as_typed(value)) for key, value in spec.rules.items()])
    limits = [
        (wager, title_of(wager), *map(show_money, (limit.min_cents, limit.max_cents, limit.step_cents)))
        for wager, limit in game.limits.items()
    ]
    _print_table("[limits]", ("Key", "Wager", "Min", "Max", "Step"), limits, figures=3)
    for name, lines in game.paytables.items():
        if name in game.limits or name not in spec.limits:
            pays = [(line, line_text(line), show_odds(odds)) for line, odds in lines.items()]
            _print_table(f"[paytables.{name}]", ("Key", "Line", "Pays"), pays or [("", "every line is off", "")], 1)
    if spec.awards:
        _print_table("[awards]", ("Key", "Amount"), [(key, show_money(c)) for key, c in spec.awards.items()], figures=1)


@app.command()
def counts() -> None:
    """Rank every five-card and three-card hand, and compare with the known counts. Exits 1 on a difference."""
    agreed = True
    for ranking, known in KNOWN_COUNTS.items():
        found, rows = count_hands(ranking), []
        for kind in dict.fromkeys([*known, *found]):
            expected = known.get(kind, 0)
            rows.append(
                (line_text(kind), f"{found[kind]:,}", f"{expected:,}", "yes" if found[kind] == expected else "NO")
            )
            agreed &= found[kind] == expected
        _print_table(f"{found.total():,} hands of {ranking.size} cards", ("Hand", "Counted", "Known", "Agree"), rows, 3)
    if not agreed:
        raise typer.Exit(1)


def _load(source: str) -> Game[Any]:
    path = Path(source)
    is_file = bool(path.suffix) or "/" in source
    with suppress(OSError):
        is_file = is_file or path.is_file()
    if not is_file:
        return load_game(source)
    with naming(source):
        # The other keys of a table file are the station's to check.
        ours = {key: value for key, value in read_toml(path).items() if key.lower() in GameSettings.__struct_fields__}
        return load_game(convert(ours, GameSettings))


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_typed, value))}]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _print_table(title: str, headings: tuple[str, ...], rows: Iterable[tuple[str, ...]], figures: int = 0) -> None:
    """The last `figures` columns are right-aligned. Cells are `Text`, so that nothing in them is read as markup."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for number, heading in enumerate(headings):
        justify_right = number >= len(headings) - figures
        table.add_column(heading, justify="right" if justify_right else "left", overflow="fold", no_wrap=not number)
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console()
    if title:
        console.print(Text(title, "bold"))
    console.print(table)
    console.print()
