"""The big screen's lists, and the turning of a page where there is more than fits at a size that can be read."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar
from unicodedata import east_asian_width

from _livebank.wording import amount, changed, say
from table_games import Game
from table_games._games import title_of
from terminal_client._views.chips import limit_text

from .watch import Watch

T = TypeVar("T")

_LINE_LETTERS = 58


class RoomRowView(NamedTuple):
    """A title and a value on one line, and a detail under them."""

    key: str
    title: str
    value: str
    detail: str


def page_of(items: Sequence[T], size: int, page: int) -> tuple[T, ...]:
    """`size` of the items, or all if they fit. The pages go round and round, so the last is as full as the first."""
    if len(items) <= size:
        return tuple(items)
    return tuple(items[(page * size + index) % len(items)] for index in range(size))


def best_win_rows(watch: Watch) -> tuple[RoomRowView, ...]:
    """The seats that won most in the last round, with the wager that won most for each."""
    wins = watch.last_round.best_wins if watch.last_round else []
    return tuple(
        RoomRowView(
            key=str(place),
            title=say("Seat {n}", n=win.seat),
            value=amount(win.cents, signed=True, short=True),
            detail=say("Best: {wager}", wager=title_of(win.wager)) if win.wager else "",
        )
        for place, win in enumerate(wins, 1)
    )


def limit_rows(game: Game[Any]) -> tuple[RoomRowView, ...]:
    """Each wager's limits."""
    return tuple(RoomRowView(wager, title_of(wager), "", limit_text(limit)) for wager, limit in game.limits.items())


def line_of(text: str, page: int) -> str:
    """As much of `text` as fits across the screen. Each page has the next line."""
    return changed(partial(_line, page), text)


def _line(page: int, text: str) -> str:
    lines = []
    while (end := _letters_that_fit(text)) < len(text):
        space = text.rfind(" ", 1, end + 1)
        end = space if space > 0 else end
        lines.append(f"{text[:end]} …")
        text = text[end:].lstrip()
    lines.append(text)
    return lines[page % len(lines)]


def _letters_that_fit(text: str) -> int:
    width = 0.0
    for index, letter in enumerate(text):
        width += 2 if east_asian_width(letter) in "WF" else 1.4 if letter.isupper() else 1
        if width > _LINE_LETTERS:
            return index
    return len(text)
