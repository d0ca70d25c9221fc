"""A game's rules, limits, paytables and awards, as tables for people to read."""

from collections.abc import Iterator
from typing import Any

from _livebank.grids import Grid
from _livebank.money import show_money

from ._engine.game import Game
from ._engine.words import odds_text
from ._games.registry import line_text, title_of


def game_grids(game: Game[Any]) -> Iterator[Grid]:
    """One grid for the rules, one for the limits, one for each paytable, and one for any awards."""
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
