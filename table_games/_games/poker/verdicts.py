"""How the hands are marked in a poker game against a dealer who has to qualify."""

from typing import Any

from _livebank.wording import say
from table_games._engine import DEALER, PLAYER, Verdict, verdict_on
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat

from .path import NOT_QUALIFIED


def showdown_verdict(wagers: tuple[str, ...], seat: Seat[Any], hand: ShownHand, number: int) -> Verdict | None:
    """`wagers` are those that the two hands decide between them."""
    if hand.place == DEALER and any(result.line == NOT_QUALIFIED for result in seat.results):
        return Verdict(say("DOES NOT QUALIFY"), "plain")
    return verdict_on(seat, *wagers) if hand.place == PLAYER else None
