"""Casino War on a terminal."""

from _livebank.wording import say
from table_games._engine import DEALER, PLAYER, CardLayout, FeltDesign, Help, Zone

from .game import CasinoWar


def design(game: CasinoWar) -> FeltDesign:
    """Each side has a slot for its first card, and one for its card in a war."""
    return FeltDesign(
        colour="#8a2630",
        layout=CardLayout(
            main_wager="main",
            zones={DEALER: Zone(325, 40, 300, slots=2), PLAYER: Zone(325, 218, 300, slots=2)},
            later_spots=["war"],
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
