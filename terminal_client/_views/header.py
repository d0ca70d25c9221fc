"""The top of the screen, which says where the player is and has the menu's shortcuts; and the countdown."""

import time
from math import ceil
from typing import NamedTuple

from _livebank.wording import joined, say
from terminal_client._session.seat_session import SeatSession

from .menu_keys import Key

_SEPARATOR = "  ·  "
URGENT_SECONDS = 5


class ShortcutView(NamedTuple):
    """One of the header's buttons. Its key is that of the menu's button that does the same."""

    key: str
    icon: str
    title: str
    lit: bool = False


class HeaderView(NamedTuple):
    """Three lines on the left, and the buttons on the right."""

    title: str
    where: str  # the table and the round
    dealer: str  # with the time
    shortcuts: tuple[ShortcutView, ...]


class CountdownView(NamedTuple):
    """The time that is left to bet or to decide."""

    running: bool = False
    seconds: int = 0
    fraction: float = 0
    urgent: bool = False


def header_view(session: SeatSession) -> HeaderView:
    """The header, with as much as the session knows so far."""
    game = session.game
    status = session.status
    round_number = say("Round {n}", n=status.round) if status else ""
    dealer = say("Dealer {name}", name=status.dealer) if status and status.dealer else ""
    is_calling = bool(session.account and session.account.calling)
    return HeaderView(
        title=say(game.spec.title) if game else "Livebank",
        where=joined(_SEPARATOR, [session.table_name, round_number]),
        dealer=joined(_SEPARATOR, [dealer, time.strftime("%H:%M")]),
        shortcuts=(
            ShortcutView(Key.CASH_OUT, "cash-out", say("Cash out")),
            ShortcutView(Key.HELP, "help", say("Help")),
            ShortcutView(Key.CALL, "call", say("Called") if is_calling else say("Attendant"), lit=is_calling),
            ShortcutView(Key.MENU, "menu", say("Menu")),
        ),
    )


def countdown_view(session: SeatSession, *, for_a_room: bool = False) -> CountdownView:
    """The countdown, which stops for a result and while the terminal is out of step.

    Its last seconds are urgent only for a player who can act, or `for_a_room`, in which someone always can.
    """
    status = session.status
    seconds = session.seconds_left
    if not (session.in_step and status) or seconds is None or status.phase == "result":
        return CountdownView()
    fraction = seconds * 1000 / status.window_ms
    can_act = for_a_room or bool(session.offers()) or not session.why_no_bets()
    return CountdownView(True, ceil(seconds), fraction, can_act and seconds <= URGENT_SECONDS and fraction <= 0.5)
