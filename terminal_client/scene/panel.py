"""The panel beside the felt: a result for each wager, or a paytable."""

from collections.abc import Sequence
from typing import Any

from table_games import Game, Result, show_money
from table_games.money import show_odds
from table_games.names import explain, line_text, title_of

from . import Item
from .spots import net_text, tone_of

_LONG_LIST = 7


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def result_rows(results: Sequence[Result]) -> list[Item]:
    """In the order settled, unless there are so many that the wins would be out of sight."""
    numbered = list(enumerate(results))
    if len(results) > _LONG_LIST:
        numbered.sort(key=lambda pair: pair[1].net_cents <= 0)
    return [
        {"key": f"result {number}", "title": title_of(result.wager) + f", hand {result.hand}" * bool(result.hand)}
        | {"detail": sentence(explain(result)), "value": net_text(result.net_cents), "tone": tone_of(result.net_cents)}
        for number, result in numbered
    ]


def paytable_for(game: Game[Any], touched: str) -> tuple[str, list[Item]]:
    """The title and lines of the paytable that goes with the spot touched last, or else of the game's first."""
    kind, tables = touched.partition(":")[0], _paytables(game)
    fitting = (name for name in tables if name in game.limits or name not in game.spec.limits)
    name = kind if kind in tables else next(fitting, "")
    if not name:
        return "", []
    rows = [{"key": line, "title": sentence(line_text(line)), "value": pays} for line, pays in tables[name].items()]
    return f"{title_of(name)} pays", [row | {"detail": "", "tone": "plain"} for row in rows]


def _paytables(game: Game[Any]) -> dict[str, dict[str, str]]:
    tables = {name: {line: show_odds(odds) for line, odds in lines.items()} for name, lines in game.paytables.items()}
    if game.meter:
        prefix, awards = f"{game.meter.wager}_", game.spec.awards.items()
        fixed = {key.removeprefix(prefix): show_money(cents) for key, cents in awards if key.startswith(prefix)}
        shares = {"royal_flush": "the meter", "straight_flush": f"{game.rules.straight_flush_meter_percent}% of it"}
        tables[game.meter.wager] = fixed | shares
    return {name: lines for name, lines in tables.items() if lines}
