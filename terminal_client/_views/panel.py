"""The panel beside the felt: a result for each wager, or a paytable."""

from collections.abc import Mapping, Sequence
from typing import Any

from _livebank.money import show_money
from _livebank.wording import say, sentence
from table_games import Game, Result
from table_games._engine import odds_text
from table_games._games import explain, line_text, title_of

from . import Item
from .spots import net_text, tone_of

_LONG_LIST = 7


def row(key: str, title: str, value: str = "", detail: str = "", tone: str = "plain") -> Item:
    """A `heading` or a `lit` line is told by its tone."""
    return {"key": key, "title": title, "value": value, "detail": detail, "tone": tone}


def wager_title(result: Result) -> str:
    return (
        say("{wager}, hand {n}", wager=title_of(result.wager), n=result.hand) if result.hand else title_of(result.wager)
    )


def result_rows(game: Game[Any], results: Sequence[Result], with_paytable: bool) -> list[Item]:
    """In the order settled, unless there are so many that the wins would be out of sight.

    `with_paytable`, under them goes the paytable line that paid best, lit, between its neighbours.
    """
    numbered = list(enumerate(results))
    if len(results) > _LONG_LIST:
        numbered.sort(key=lambda pair: pair[1].net_cents <= 0)
    rows = [
        row(f"result {n}", wager_title(r), net_text(r.net_cents), sentence(explain(r)), tone_of(r.net_cents))
        for n, r in numbered
    ]
    tables = paytables(game) if with_paytable else {}
    for won in sorted((result for result in results if result.net_cents > 0), key=lambda result: -result.net_cents):
        # A hand's bonus, a raise and a roof raise are paid from a table of another name.
        names = [
            won.wager.partition(":")[0],
            *(name for name in ("bonus_21", "roof", "ante") if won.odds not in ("", "1")),
        ]
        if name := next((name for name in names if won.line in tables.get(name, ())), None):
            at = list(tables[name]).index(won.line)
            nearby = line_rows(name, tables[name], won.line)[max(0, at - 1) : at + 2]
            return [*rows, row("paytable", pays_title(name), tone="heading"), *nearby]
    return rows


def pays_title(table: str) -> str:
    return say("{wager} pays", wager=title_of(table))


def line_rows(table: str, lines: Mapping[str, str], lit: str = "") -> list[Item]:
    wording = title_of if table == "layout" else line_text  # roulette's lines are its wagers
    return [
        row(line, sentence(wording(line)), pays, tone="lit" if line == lit else "plain") for line, pays in lines.items()
    ]


def recent_rows(recent: Sequence[str]) -> list[Item]:
    return [row(f"recent {place}", sentence(line_text(line))) for place, line in enumerate(recent)]


def paytable_for(game: Game[Any], touched: str) -> tuple[str, list[Item]]:
    """The title and lines of the paytable that goes with the spot touched last, or else of the game's first."""
    kind, tables = touched.partition(":")[0], paytables(game)
    name = kind if kind in tables else next(iter(tables), "")
    return (pays_title(name), line_rows(name, tables[name])) if name else ("", [])


def every_payout(game: Game[Any]) -> tuple[str, list[Item]]:
    """The title and lines of all the wagers at once, for a game whose paytables have only a line or two."""
    rows = []
    for wager, lines in paytables(game).items():
        for number, (line, pays) in enumerate(lines.items()):
            rows.append(row(f"{wager} {line}", sentence(line_text(line)) if number else title_of(wager), pays))
    return say("Payouts"), rows


def paytables(game: Game[Any]) -> dict[str, dict[str, str]]:
    """Those in use at this table, in words."""
    tables = {name: {line: odds_text(odds) for line, odds in lines.items()} for name, lines in game.paytables.items()}
    if game.meter:
        prefix, awards = f"{game.meter.wager}_", game.spec.awards.items()
        fixed = {key.removeprefix(prefix): show_money(cents) for key, cents in awards if key.startswith(prefix)}
        part = say("{n}% of it", n=game.rules.straight_flush_meter_percent)
        tables[game.meter.wager] = fixed | {"royal_flush": say("the meter"), "straight_flush": part}
    return {
        name: lines for name, lines in tables.items() if lines and (name in game.limits or name not in game.spec.limits)
    }
