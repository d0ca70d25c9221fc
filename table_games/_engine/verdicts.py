"""The word that is laid across a hand once it is decided."""

from typing import Any, Literal, NamedTuple

from _livebank.wording import say

from .seat import Seat


class Verdict(NamedTuple):
    """A hand's ribbon. The look `prize` is for a hand with a name of its own, and `plain` for neither win nor loss."""

    text: str
    look: Literal["prize", "win", "plain", "loss"]


WIN = Verdict(say("WIN"), "win")
PUSHED = Verdict(say("PUSH"), "plain")
LOSE = Verdict(say("LOSE"), "loss")
FOLDED = Verdict(say("FOLDED"), "loss")
SURRENDERED = Verdict(say("SURRENDER"), "loss")
_BY_LINE = {"folded": FOLDED, "surrendered": SURRENDERED}


def verdict_on(seat: Seat[Any], *wagers: str, hand: int = 0) -> Verdict | None:
    """What these wagers have come to on one hand, taken together. None until one of them is settled."""
    results = [result for result in seat.results if result.wager in wagers and result.hand == hand]
    if not results:
        return None
    if given_up := _BY_LINE.get(results[0].line):
        return given_up
    net_cents = sum(result.net_cents for result in results)
    if not net_cents:
        return PUSHED
    return WIN if net_cents > 0 else LOSE
