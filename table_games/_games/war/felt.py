"""Casino War on a terminal."""

from _livebank.wording import say
from table_games._engine import DEALER, PLAYER, CardLayout, FeltDesign, Help, Logo, Verdict, Zone, verdict_on
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat

from .game import CasinoWar

_SWORDS = (
    "M-48 -48L-32 -45L26 18L34 10L39 15L32 24L48 41L41 48L24 32L15 39L10 34L18 26L-45 -32Z"
    "M48 -48L45 -32L10 0L0 -10L32 -45Z"
    "M-10 2L-2 10L-18 26L-10 34L-15 39L-24 32L-41 48L-48 41L-32 24L-39 15L-34 10L-26 18Z"
)


def design(game: CasinoWar) -> FeltDesign:
    """The two sides face each other across the logo, each with room for a second card in a war."""
    return FeltDesign(
        colour="#8a2630",
        rail="#1f1c1e",
        logo=Logo(_SWORDS, large_words=2, lettering="capitals"),
        attract_cards=["Kh", "Ks"],
        layout=CardLayout(
            main_wager="main",
            zones={DEALER: Zone(24, 40, 378, card_height=244), PLAYER: Zone(582, 40, 378, card_height=244)},
            verdict=_verdict,
            later_spots=["war"],
            spot_shapes={"tie": "diamond", "war": "shield"},
            rules_y=340,
            logo_box=(408, 100, 168, 130),
        ),
        printed=[say("Higher card wins"), say("Aces are high"), say("On a tie, go to war or surrender half")],
        questions={"war": say("A tie. Go to war?")},
        help=Help(
            aim=say(
                "You and the dealer get one card each. Going to war costs a second stake, and each gets a new card."
            ),
            wagers={"tie": say("Wins if the first two cards have the same rank.")},
        ),
    )


def _verdict(seat: Seat[CasinoWar], hand: ShownHand, number: int) -> Verdict | None:
    if hand.place != PLAYER:
        return None
    return Verdict(say("TIE"), "plain") if seat.prompt else verdict_on(seat, "main", "war")
