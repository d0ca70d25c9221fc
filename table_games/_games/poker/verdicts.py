"""How the hands are marked in a poker game against a dealer who has to qualify."""

from typing import Any

from _livebank.wording import say
from table_games._engine import COMMUNITY, DEALER, PLAYER, Felt, Verdict, verdict_on
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat

from .path import NOT_QUALIFIED
from .ranking import FIVE_CARD, Ranking, best_hand

# A poker round's outcome is the player's hand, whoever won.
PLAYERS_HANDS = say("Recent player hands")


def showdown_headline(felt: Felt, ranking: Ranking = FIVE_CARD) -> str:
    """Whose hand is the better, and what it is."""
    player = best_hand((*felt.face_up(PLAYER), *felt.face_up(COMMUNITY)), ranking)
    dealer = best_hand((*felt.face_up(DEALER), *felt.face_up(COMMUNITY)), ranking)
    if player.value > dealer.value:
        return say("Player wins with {hand}", hand=player.brief)
    if player.value < dealer.value:
        return say("Dealer wins with {hand}", hand=dealer.brief)
    return say("Both have {hand}", hand=player.brief)


def showdown_verdict(wagers: tuple[str, ...], seat: Seat[Any], hand: ShownHand, number: int) -> Verdict | None:
    """A hand's ribbon, from the `wagers` that the two hands decide between them."""
    if hand.place == DEALER and any(result.line == NOT_QUALIFIED for result in seat.results):
        return Verdict(say("DOES NOT QUALIFY"), "plain")
    return verdict_on(seat, *wagers) if hand.place == PLAYER else None
