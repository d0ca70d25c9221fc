"""How to play at this table. Every figure comes from its live rules, limits and paytables."""

from collections.abc import Iterable, Iterator
from typing import Any

from _livebank.wording import joined, say
from table_games import Game
from table_games._engine import HelpTopic
from table_games._games import design_of, title_of

from .chips import limit_text
from .menu_keys import Section
from .rows import RowView, paytable_rows, paytable_title, paytables

_MOST_WAGER_SECTIONS = 6

_CONTROLS = (
    HelpTopic(say("Betting"), [say("Choose a chip, then touch a spot.")]),
    HelpTopic(say("Remove"), [say("Touch it, and then a spot, to take back that one bet.")]),
    HelpTopic(say("Saved"), [say("Keeps your favourite bets, to place again with one touch.")]),
    HelpTopic(say("Ready"), [say("Says that you have finished betting. The deal starts when everyone has.")]),
    HelpTopic(say("Your turn"), [say("Buttons on the left are free. Those on the right stake or give up money.")]),
)


def help_sections(game: Game[Any]) -> list[Section]:
    """The page, from the game's `Help`. Each wager has a section with its paytable, unless there are many."""
    design = design_of(game)
    page = design.help
    common_rules = [say("Decks: {n}", n=game.rules.decks), say("Wins are rounded down to the cent.")]
    rules = [RowView("", "", detail=rule) for rule in (*design.printed, *page.rules, *common_rules)]
    wagers = list(_wager_sections(game))
    if len(wagers) > _MOST_WAGER_SECTIONS:
        limits = tuple(row for section in wagers for row in section.rows)
        wagers = [Section(say("Payouts"), _other_payouts(game)), Section(say("Bets and limits"), limits)]
    else:
        wagers.append(Section(say("Other payouts"), _other_payouts(game)))
    sections = [
        Section(say("The game"), _topic_rows([HelpTopic(say(game.spec.title), [page.aim]), *page.opening])),
        Section(say("Rules of this table"), tuple(rules)),
        *wagers,
        Section(say("Good to know"), _topic_rows(page.closing)),
        Section(say("The buttons"), _topic_rows(_CONTROLS)),
    ]
    return [_with_keys(number, section) for number, section in enumerate(sections) if section.rows]


def _wager_sections(game: Game[Any]) -> Iterator[Section]:
    page = design_of(game).help
    tables = paytables(game)
    for wager, limit in game.limits.items():
        heading = RowView("", title_of(wager), limit_text(limit), page.wagers.get(wager, ""), "heading")
        yield Section(title_of(wager), (heading, *paytable_rows(game, wager, tables.get(wager, {}))))


def _other_payouts(game: Game[Any]) -> tuple[RowView, ...]:
    """The paytables and awards that are not one wager's own."""
    rows = []
    for name, lines in paytables(game).items():
        if name not in game.limits:
            rows += [RowView("", paytable_title(name), tone="heading"), *paytable_rows(game, name, lines)]
    for award in design_of(game).help.awards:
        rows.append(RowView("", award.title, detail=award.text, tone="heading"))
        rows += (RowView("", title, pays) for title, pays in award.amounts)
    return tuple(rows)


def _topic_rows(topics: Iterable[HelpTopic]) -> tuple[RowView, ...]:
    return tuple(RowView("", topic.title, detail=joined("\n", topic.lines), tone="heading") for topic in topics)


def _with_keys(number: int, section: Section) -> Section:
    return section._replace(rows=tuple(row._replace(key=f"help {number} {at}") for at, row in enumerate(section.rows)))
