"""Reef Routine Poker on a terminal."""

from _livebank.wording import say
from table_games._engine import (
    COMMUNITY,
    PLAYER,
    CardLayout,
    FeltDesign,
    Help,
    Logo,
    PaytableDisplay,
    Verdict,
    Zone,
    verdict_on,
)
from table_games._engine.path import ShownHand
from table_games._engine.seat import Seat

from .game import ReefRoutinePoker

_FISH = (
    "M50 2Q30 -26 2 -26Q-4 -42 -24 -44Q-14 -30 -16 -18Q-24 -12 -28 -5L-52 -22Q-42 2 -52 26L-28 9Q-24 16 -16 22"
    "Q-14 32 -22 44Q-4 42 2 29Q30 30 50 2ZM27 -5A4 4 0 1 1 35 -5A4 4 0 1 1 27 -5Z"
    "M14 -20Q24 2 14 23Q17 2 14 -20ZM-2 -20Q8 2 -2 23Q1 2 -2 -20Z"
)


def design(game: ReefRoutinePoker) -> FeltDesign:
    """The two common cards lie beside the player's three. The raises are paid from the ante's paytable."""
    return FeltDesign(
        colour="#0f6d7c",
        rail="#4d3a22",
        logo=Logo(_FISH, large_words=2, lettering="script"),
        attract_cards=["Qc", "Qd", "As", "Ah", "Ad"],
        layout=CardLayout(
            zones={
                PLAYER: Zone(70, 104, 480, card_height=204, slots=3),
                COMMUNITY: Zone(580, 104, 330, card_height=204, slots=2),
            },
            main_wager="ante",
            verdict=_verdict,
            later_spots=["raise_1", "raise_2"],
            spot_shapes={"ante": "rosette", "raise_1": "hexagon", "raise_2": "octagon"},
            rules_y=346,
            logo_box=(242, 22, 500, 70),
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


def _verdict(seat: Seat[ReefRoutinePoker], hand: ShownHand, number: int) -> Verdict | None:
    return verdict_on(seat, "ante") if hand.place == PLAYER else None
