"""What taking an offer would do to a seat's money, so that a terminal can place, price and question its button."""

from typing import Any, NamedTuple

from .path import Effect
from .seat import Offer, Seat


class Consequence(NamedTuple):
    """What an action does to the player's money.

    `net_cents` is what an action that gives up settles for. `warning` is set if the action is plainly ruinous.
    """

    effect: Effect
    net_cents: int = 0
    warning: str = ""


def consequence_of(seat: Seat[Any], offer: Offer) -> Consequence:
    """What taking `offer` would do. It is found by trying the action, so that no game has to declare it."""
    path = seat.path
    warning = "" if offer.why_not else path.warning(offer.action)
    options = path.options(seat.prompt or "")
    if any(option.stake for option in options if option.action == offer.action):
        return Consequence("stake", warning=warning)
    if not offer.picks and (rulings := path.rulings_of(offer.action)):
        return Consequence("give up", sum(ruling(seat.bets).net_cents for ruling in rulings), warning)
    return Consequence(path.free_effects.get(offer.action, "pass"), warning=warning)
