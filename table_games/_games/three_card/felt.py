"""Three Card Poker on a terminal."""

from _livebank.wording import say
from table_games._engine import DEALER, PAID_ON_OWN_HAND, PLAYER, CardLayout, FeltDesign, Help, Zone

from .game import ThreeCardPoker


def design(game: ThreeCardPoker) -> FeltDesign:
    """The dealer's three cards lie above the player's."""
    return FeltDesign(
        colour="#1d5596",
        layout=CardLayout(
            zones={DEALER: Zone(315, 40, 320, slots=3), PLAYER: Zone(315, 218, 320, slots=3)},
            main_wager="ante",
            later_spots=["play"],
        ),
        printed=[
            say("Dealer plays with queen high"),
            say("The dealer's third card is face up"),
            say("A straight beats a flush"),
        ],
        help=Help(
            aim=say(
                "Beat the dealer's three cards. Fold, or match your ante to play. If the dealer has less than queen "
                "high, the ante wins and the play bet comes back."
            ),
            wagers={
                "pair_plus": PAID_ON_OWN_HAND,
                "six_card_bonus": say("Paid on the best five of your cards and the dealer's."),
            },
        ),
    )
