"""How to play at this table. Every figure comes from its live rules, limits and paytables."""

from collections.abc import Iterator
from typing import Any

from _livebank.wording import joined, say
from table_games import Game
from table_games._engine import HelpTopic
from table_games._games import design_of, title_of

from .chips import limit_text
from .rows import RowView, paytable_rows, paytable_title, paytables


def help_rows(game: Game[Any]) -> tuple[RowView, ...]:
    """The whole page, from the game's `Help`."""
    return tuple(row._replace(key=f"help {number}") for number, row in enumerate(_rows(game)))


def _rows(game: Game[Any]) -> Iterator[RowView]:
    design = design_of(game)
    page = design.help
    yield _topic_row(HelpTopic(say(game.spec.title), [page.aim]))
    yield from map(_topic_row, page.opening)
    common_rules = [say("Decks: {n}", n=game.rules.decks), say("Wins are rounded down to the cent.")]
    yield _topic_row(HelpTopic(say("Rules of this table"), [*design.printed, *page.rules, *common_rules]))
    tables = paytables(game)
    for wager, limit in game.limits.items():
        yield RowView("", title_of(wager), limit_text(limit), page.wagers.get(wager, ""), "heading")
        yield from paytable_rows(game, wager, tables.pop(wager, {}))
    for name, lines in tables.items():
        yield RowView("", paytable_title(name), tone="heading")
        yield from paytable_rows(game, name, lines)
    for award in page.awards:
        yield RowView("", award.title, detail=award.text, tone="heading")
        yield from (RowView("", title, pays) for title, pays in award.amounts)
    yield from map(_topic_row, page.closing)


def _topic_row(topic: HelpTopic) -> RowView:
    return RowView("", topic.title, detail=joined("\n", topic.lines))
