"""The last round's cards, which stay on a card game's felt until the player bets again."""

from typing import NamedTuple

from _livebank.wording import say
from table_games._engine import CardLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls

from . import last_round
from .small_hands import HandView, hand_view


class LastHandsView(NamedTuple):
    """The plate that shows the last round's hands. It is hidden without any."""

    title: str = say("Last round")
    hands: tuple[HandView, ...] = ()


def last_hands_view(controls: Controls, four_colours: bool) -> LastHandsView:
    """The last round's hands, if the seat played it."""
    game = controls.session.game
    seat = last_round.until_a_chip_is_down(controls)
    if not (game and seat and seat.bets and isinstance(design_of(game).layout, CardLayout)):
        return LastHandsView()
    dealt = [hand for hand in seat.hands() if hand.cards]
    return LastHandsView(hands=tuple(hand_view(f"last {at}", hand, four_colours) for at, hand in enumerate(dealt)))
