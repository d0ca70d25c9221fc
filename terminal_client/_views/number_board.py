"""The board beside a `WheelLayout`: its recent numbers, and the hot and cold ones. It needs no seat."""

from collections.abc import Sequence
from typing import NamedTuple

from _livebank.wording import say
from table_games._engine import Frequency, Pocket, hot_and_cold
from terminal_client._session.seat_session import SeatSession

from .grid_art import badge_picture


class BoardNumberView(NamedTuple):
    """A number on its badge. A hot or cold one says how many times it came up."""

    key: str
    label: str
    picture: str
    times: str = ""


class NumberBoardView(NamedTuple):
    """The three lists, under their titles."""

    recent_title: str = say("Recent, newest first")
    recent: tuple[BoardNumberView, ...] = ()
    trends_title: str = ""
    hot_title: str = say("Hot")
    hot: tuple[BoardNumberView, ...] = ()
    cold_title: str = say("Cold")
    cold: tuple[BoardNumberView, ...] = ()


def outcomes_of(session: SeatSession) -> tuple[str, ...]:
    """All that the session knows, newest first: the station's long list if it sends one, or else the recent few."""
    return tuple(reversed(session.scoreboard)) or tuple(session.recent)


def number_board_view(
    wheel: Sequence[Pocket], outcomes: Sequence[str], recent_count: int = 11, trend_count: int = 5
) -> NumberBoardView:
    """The recent, hot and cold numbers, from the table's `outcomes`, which are newest first."""
    pictures = {pocket.card: badge_picture(pocket) for pocket in wheel}
    recent = [outcome for outcome in outcomes if outcome in pictures][:recent_count]
    rounds, hot, cold = hot_and_cold(list(pictures), outcomes, trend_count)

    def counted(frequencies: Sequence[Frequency]) -> tuple[BoardNumberView, ...]:
        return tuple(BoardNumberView(card, card, pictures[card], f"×{times}") for card, times in frequencies)

    return NumberBoardView(
        recent=tuple(BoardNumberView(str(age), card, pictures[card]) for age, card in enumerate(recent)),
        trends_title=say("Rounds counted: {n}", n=rounds),
        hot=counted(hot),
        cold=counted(cold),
    )
