"""The top of the screen: where the player is, the progressive meter, and the countdown."""

import time
from math import ceil
from typing import NamedTuple

from _livebank.wording import amount, joined, say
from terminal_client._session.seat_session import SeatSession

from .chips import limit_text

_SEPARATOR = "  ·  "


class HeaderView(NamedTuple):
    """Three lines on the left, and on the right the meter, if the game has one."""

    title: str
    where: str  # the table, the seat and the round
    dealer: str  # with the main wager's limits and the time
    meter: str
    meter_title: str = say("PROGRESSIVE")
    menu_title: str = say("Menu")


class CountdownView(NamedTuple):
    """The time that is left to bet or to decide."""

    running: bool = False
    seconds: int = 0
    fraction: float = 0


def header_view(session: SeatSession) -> HeaderView:
    """The header, with as much as the session knows so far."""
    game = session.game
    status = session.status
    seat = say("Seat {n}", n=session.account.seat) if session.account else ""
    round_number = say("Round {n}", n=status.round) if status else ""
    dealer = say("Dealer {name}", name=status.dealer) if status and status.dealer else ""
    limits = limit_text(next(iter(game.limits.values()))) if game else ""
    return HeaderView(
        title=say(game.spec.title) if game else "Livebank",
        where=joined(_SEPARATOR, [session.table_name, seat, round_number]),
        dealer=joined(_SEPARATOR, [dealer, limits, time.strftime("%H:%M")]),
        meter=amount(status.meter_cents) if status and status.meter_cents is not None else "",
    )


def countdown_view(session: SeatSession) -> CountdownView:
    """It does not run while a result is shown, or while the terminal is out of step."""
    status = session.status
    seconds = session.seconds_left
    if not (session.in_step and status) or seconds is None or status.phase == "result":
        return CountdownView()
    return CountdownView(running=True, seconds=ceil(seconds), fraction=seconds * 1000 / status.window_ms)
