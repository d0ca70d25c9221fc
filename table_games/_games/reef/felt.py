"""Reef Routine Poker on a terminal."""

from _livebank.wording import say
from table_games._engine import COMMUNITY, PLAYER, CardLayout, FeltDesign, Help, PaytableDisplay, Zone

from .game import ReefRoutinePoker


def design(game: ReefRoutinePoker) -> FeltDesign:
    """The two common cards lie above the player's three. The raises are paid from the ante's paytable."""
    return FeltDesign(
        colour="#0f6d7c",
        layout=CardLayout(
            zones={COMMUNITY: Zone(365, 40, 220, slots=2), PLAYER: Zone(315, 218, 320, slots=3)},
            main_wager="ante",
            later_spots=["raise_1", "raise_2"],
        ),
        printed=[say("Make your best five cards"), say("Tens or better pay on the ante and each raise")],
        paytables=PaytableDisplay(shared=["ante"]),
        help=Help(
            aim=say(
                "Your three cards and two common cards make a poker hand. You can raise by your ante before each "
                "common card is turned."
            ),
        ),
    )
