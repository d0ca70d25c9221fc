"""Three Card Poker on a terminal."""

from functools import partial

from _livebank.wording import say
from table_games._engine import DEALER, PAID_ON_OWN_HAND, PLAYER, CardLayout, Felt, FeltDesign, Help, Logo, Zone
from table_games._games.poker.ranking import THREE_CARD, best_hand
from table_games._games.poker.verdicts import PLAYERS_HANDS, showdown_headline, showdown_verdict

from .game import ThreeCardPoker, queen_high_or_better

_CROWN = (
    "M-38 24L-48 -24L-22 0L0 -36L22 0L48 -24L38 24ZM-38 30H38V41H-38ZM0 -6L8 6L0 18L-8 6Z"
    "M0 -52L6 -45L0 -38L-6 -45ZM-48 -40L-42 -33L-48 -26L-54 -33ZM48 -40L54 -33L48 -26L42 -33Z"
)


def design(game: ThreeCardPoker) -> FeltDesign:
    """The dealer's three cards lie beside the player's."""
    return FeltDesign(
        colour="#1d5596",
        rail="#33231a",
        logo=Logo(_CROWN, large_words=3),
        attract_cards=["Qh", "Kh", "Ah"],
        layout=CardLayout(
            zones={
                DEALER: Zone(24, 104, 456, card_height=196, slots=3),
                PLAYER: Zone(504, 104, 456, card_height=196, slots=3),
            },
            main_wager="ante",
            verdict=partial(showdown_verdict, ("ante", "play")),
            later_spots=["play"],
            set_aside_for="play",
            spot_shapes={"pair_plus": "diamond", "six_card_bonus": "hexagon"},
            rules_y=346,
            logo_box=(242, 22, 500, 70),
        ),
        printed=[
            say("Dealer plays with queen high"),
            say("The dealer's third card is face up"),
            say("A straight beats a flush"),
        ],
        headline=_headline,
        recent_title=PLAYERS_HANDS,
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


def _headline(felt: Felt) -> str:
    if queen_high_or_better(best_hand(tuple(felt.face_up(DEALER)), THREE_CARD)):
        return showdown_headline(felt, THREE_CARD)
    return say("The dealer does not qualify")
