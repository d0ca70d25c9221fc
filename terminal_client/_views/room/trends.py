"""How the latest rounds ended, as a row of tiles."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from _livebank.wording import changed, say, sentence
from table_games._engine import Why
from table_games._games import why_text

_A_TREND = 3  # an outcome that has come fewer times is not worth a mention


class RoomTileView(NamedTuple):
    """One outcome. Most are a `number` or words; among numbers, words are `notable`, as a dealer's bust is."""

    key: str
    text: str
    number: bool
    notable: bool
    newest: bool


class RoomOutcomesView(NamedTuple):
    """The latest outcomes, newest first. The screen shows as many as fit."""

    shown: bool = False
    title: str = say("Recent results")
    trend: str = ""
    tiles: tuple[RoomTileView, ...] = ()


def outcomes_view(outcomes: Sequence[Why]) -> RoomOutcomesView:
    """A tile for each outcome. The newest is in full, such as `Dealer 18`, to explain the bare numbers after it."""
    has_numbers = any(map(_number_in, outcomes))
    tiles = []
    for age, why in enumerate(outcomes):
        number = _number_in(why) if age else ""
        text = number or changed(_on_two_lines, sentence(why_text(why)))
        tiles.append(RoomTileView(str(age), text, bool(number), has_numbers and not _number_in(why), newest=not age))
    return RoomOutcomesView(shown=True, trend=_trend(outcomes), tiles=tuple(tiles))


def _number_in(why: Why) -> str:
    return why.parts[0].name if len(why.parts) == 1 and why.parts[0].name.isdigit() else ""


def _on_two_lines(text: str) -> str:
    spaces = [index for index, letter in enumerate(text) if letter == " "]
    if not spaces:
        return text
    middle = min(spaces, key=lambda index: abs(2 * index - len(text)))
    return f"{text[:middle]}\n{text[middle + 1 :]}"


def _trend(outcomes: Sequence[Why]) -> str:
    for why, times in Counter(outcomes).most_common(1):
        if times >= _A_TREND:
            return say("{outcome}: {times} of {n}", outcome=sentence(why_text(why)), times=times, n=len(outcomes))
    return "" if outcomes else say("None yet")
