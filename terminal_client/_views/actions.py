"""The buttons of an open prompt, and what takes their place while one is questioned or its amount is set."""

from typing import Any, NamedTuple

from _livebank.wording import amount, changed, say
from table_games import Offer, Seat
from table_games._engine import Consequence, Effect, consequence_of
from table_games._games import action_title
from terminal_client._session.controls import Controls, offer_key

from .button_places import GO_BACK, Place, number_keys_for, place_to_confirm, places_for


class ActionView(NamedTuple):
    """The button for one offer."""

    key: str
    title: str
    detail: str  # what it stakes or gives up, if anything
    effect: Effect
    place_x: float
    place_width: float
    number_key: str
    hint: str = ""
    available: bool = True


class SecondStepView(NamedTuple):
    """A question about a ruinous action, or the slider for an action for less. It is hidden while it has no title."""

    title: str = ""  # of the button that confirms
    detail: str = ""
    effect: Effect = "stake"
    place_x: float = 0
    place_width: float = 0
    question: str = ""
    warning: str = ""
    fraction: float = 0  # of the slider, which shows if there is no question
    back_title: str = say("Back")
    back_x: float = GO_BACK.left
    back_width: float = GO_BACK.width


def action_views(controls: Controls, show_hints: bool) -> tuple[ActionView, ...]:
    """A button for each offer, including those that cannot be taken, so that all keep their places."""
    session = controls.session
    offers = session.offers()
    if not (offers and (seat := session.seat)):
        return ()
    best_action = session.hint() if show_hints else ""
    consequences = [consequence_of(seat, offer) for offer in offers]
    effects = [consequence.effect for consequence in consequences]
    places = places_for(effects)
    keys = number_keys_for(effects)
    return tuple(
        ActionView(
            key=offer_key(offer),
            title=_title(offer),
            detail=_price(offer, consequence),
            effect=consequence.effect,
            place_x=place.left,
            place_width=place.width,
            number_key=key,
            hint=say("Best play") if offer_key(offer) == best_action else "",
            available=not offer.why_not and _is_picked(seat, offer, controls),
        )
        for offer, consequence, place, key in zip(offers, consequences, places, keys, strict=True)
    )


def _title(offer: Offer) -> str:
    title = action_title(offer.action)
    return say("{action} for less", action=title) if offer.amounts else title


def _is_picked(seat: Seat[Any], offer: Offer, controls: Controls) -> bool:
    picked = tuple(controls.picked)
    return not offer.picks or (len(picked) == offer.picks and not seat.path.arrangement(picked).foul)


def _price(offer: Offer, consequence: Consequence) -> str:
    if offer.amounts:
        return say("up to {amount}", amount=amount(offer.amounts.max_cents, short=True))
    if consequence.effect == "stake":
        return amount(offer.stake_cents)
    if consequence.effect != "give up":
        return ""
    if consequence.net_cents > 0:
        return say("take {amount}", amount=amount(consequence.net_cents))
    return say("lose {amount}", amount=amount(-consequence.net_cents))


def second_step_view(controls: Controls, actions: tuple[ActionView, ...]) -> SecondStepView:
    """The step that one of `actions` has led to, if any."""
    offer = controls.questioned or controls.for_less
    first = next((action for action in actions if offer and action.key == offer_key(offer)), None)
    if not (offer and first):
        return SecondStepView()
    place = place_to_confirm(Place(first.place_x, first.place_width))
    view = SecondStepView(first.title, first.detail, first.effect, place.left, place.width)
    if amounts := controls.amounts:
        cents = controls.amount_cents
        return view._replace(title=action_title(offer.action), detail=amount(cents), fraction=cents / amounts.max_cents)
    return view._replace(
        title=say("Yes, {action}", action=changed(str.lower, first.title)),
        question=say("{action}: are you sure?", action=first.title),
        warning=controls.warning_of(offer),
    )
