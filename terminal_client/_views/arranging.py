"""The panel in which a player sets a hand by picking some of its cards."""

from typing import NamedTuple

from _livebank.wording import say
from table_games import Card, ShownHand
from table_games._engine import Arrangement
from table_games._games import action_title
from terminal_client._session.controls import Controls

from .cards import card_art, spoken_card
from .small_hands import HandView, hand_view


class PickView(NamedTuple):
    """A card that can be picked. Its key is the card."""

    key: str
    art: str
    name: str
    mark: str  # only a card that has been picked has one


class ArrangingView(NamedTuple):
    """The cards to pick from, the hands that they make, and autoplay's hands. It is hidden with no `verdict`."""

    cards: tuple[PickView, ...] = ()
    hands: tuple[HandView, ...] = ()
    verdict: str = ""
    foul: bool = False
    own_title: str = say("Your way")
    automatic_title: str = ""
    automatic: tuple[HandView, ...] = ()


def arranging_view(controls: Controls, four_colours: bool) -> ArrangingView:
    """The panel, while a prompt asks for cards. They keep their places as they are picked."""
    seat = controls.session.seat
    wanted = controls.cards_to_pick
    if not (seat and wanted):
        return ArrangingView()
    own = seat.path.arrangement(tuple(controls.picked))
    automatic = seat.path.arrangement(None)
    automatic_title = action_title(seat.autoplay())
    rest = own.rest
    if len(controls.picked) < wanted:
        unpicked = tuple(card for card in own.cards if card not in controls.picked)
        rest = ShownHand(rest.place, say("Not chosen"), unpicked, rest.name)
        verdict = say("Cards chosen: {n} of {wanted}", n=len(controls.picked), wanted=wanted)
    elif _worth(own) == _worth(automatic):
        verdict = say("Ready to set. The house would make the same hands.")
    else:
        verdict = own.foul or say("Ready to set.")

    def pick(card: Card) -> PickView:
        mark = say("LOW") if card in controls.picked else ""
        return PickView(card, card_art(card, four_colours), spoken_card(card), mark)

    def hands(*shown: ShownHand) -> tuple[HandView, ...]:
        return tuple(hand_view(hand.place, hand, four_colours) for hand in shown)

    return ArrangingView(
        cards=tuple(map(pick, own.cards)),
        hands=hands(rest, own.picked),
        verdict=verdict,
        foul=bool(own.foul),
        automatic_title=automatic_title,
        automatic=hands(automatic.rest, automatic.picked),
    )


def _worth(arrangement: Arrangement) -> tuple[str, list[str]]:
    """What an arrangement is worth. Two that differ only in suits which make no flush are worth the same."""
    return arrangement.rest.name, sorted(card[0] for card in arrangement.picked.cards if card)
