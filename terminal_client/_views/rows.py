"""Rows of results and paytables, as the side panel, the help and the menu list them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from _livebank.wording import say, sentence
from table_games import Game, Result
from table_games._engine import Why, odds_text
from table_games._games import design_of, line_text, title_of, why_text

from .tone import Tone


class RowView(NamedTuple):
    """A title and a value on one line, and any detail under them."""

    key: str
    title: str
    value: str = ""
    detail: str = ""
    tone: Tone = "plain"


def wager_title(result: Result) -> str:
    """The wager that a result is for, and its hand if there was a split."""
    if result.hand:
        return say("{wager}, hand {n}", wager=title_of(result.wager), n=result.hand)
    return title_of(result.wager)


def recent_rows(outcomes: Sequence[Why]) -> tuple[RowView, ...]:
    """A row for the outcome of each recent round."""
    return tuple(RowView(f"recent {age}", sentence(why_text(why))) for age, why in enumerate(outcomes))


def paytables(game: Game[Any]) -> dict[str, Mapping[str, str]]:
    """What each line pays, in words, for each paytable that is in use at this table."""
    tables: dict[str, Mapping[str, str]] = {
        name: {line: odds_text(odds) for line, odds in lines.items()} for name, lines in game.paytables.items()
    }
    tables.update(design_of(game).paytables.amounts)
    closed = game.spec.limits.keys() - game.limits.keys()
    return {name: lines for name, lines in tables.items() if lines and name not in closed}


def paytable_title(name: str) -> str:
    """A paytable's heading: `Trips pays`."""
    return say("{wager} pays", wager=title_of(name))


def paytable_rows(game: Game[Any], name: str, lines: Mapping[str, str], lit: str = "") -> tuple[RowView, ...]:
    """A row for each of the `lines` of the paytable `name`. The line `lit` is highlighted."""
    line_title = title_of if name in design_of(game).paytables.of_wagers else line_text
    return tuple(
        RowView(line, sentence(line_title(line)), pays, tone="lit" if line == lit else "plain")
        for line, pays in lines.items()
    )
