"""Ultimate Texas Hold'em on a terminal."""

from functools import partial

from _livebank.wording import amount, say
from table_games._engine import (
    COMMUNITY,
    DEALER,
    PAID_ON_OWN_HAND,
    PLAYER,
    CardLayout,
    FeltDesign,
    Help,
    Logo,
    PaytableDisplay,
    Zone,
)
from table_games._games.poker.verdicts import PLAYERS_HANDS, showdown_headline, showdown_verdict

from .game import UltimateTexasHoldem

_LONE_STAR = (
    "M-50 0A50 50 0 1 1 50 0A50 50 0 1 1 -50 0ZM-44 0A44 44 0 1 1 44 0A44 44 0 1 1 -44 0Z"
    "M0 -41L9 -13H39L15 5L24 33L0 16L-24 33L-15 5L-39 -13H-9Z"
)


def design(game: UltimateTexasHoldem) -> FeltDesign:
    """The dealer's two cards and the board lie above the player's two."""
    return FeltDesign(
        colour="#4a3590",
        rail="#201a2c",
        logo=Logo(_LONE_STAR, lettering="slanted"),
        layout=CardLayout(
            zones={
                DEALER: Zone(30, 22, 330, slots=2),
                COMMUNITY: Zone(376, 22, 580, slots=5, lifts_players_cards=True),
                PLAYER: Zone(292, 236, 400, slots=2),
            },
            main_wager="ante",
            verdict=partial(showdown_verdict, ("raise", "blind")),
            later_spots=["blind", "raise"],
            set_aside_for="raise",
            spot_shapes={"trips": "diamond", "progressive": "rosette", "blind": "octagon"},
            rules_y=190,
            logo_box=(50, 250, 250, 122),
        ),
        printed=[say("Dealer needs a pair to open"), say("Raise once: 4× or 3×, then 2×, then 1×")],
        headline=showdown_headline,
        recent_title=PLAYERS_HANDS,
        paytables=PaytableDisplay(amounts=_progressive_paytable(game)),
        help=Help(
            aim=say(
                "Make the best five cards from your two and the five community cards. The ante brings an equal blind. "
                "If the dealer has less than a pair, the ante comes back."
            ),
            wagers={
                "trips": PAID_ON_OWN_HAND,
                "progressive": say(
                    "Paid on your two cards and the flop. Seats share the meter, and the stake is not returned."
                ),
            },
        ),
    )


def _progressive_paytable(game: UltimateTexasHoldem) -> dict[str, dict[str, str]]:
    """The top two hands are paid from the meter, and the rest are fixed awards."""
    if not game.meter:
        return {}
    prefix = f"{game.meter.wager}_"
    lines = {
        name.removeprefix(prefix): amount(cents) for name, cents in game.spec.awards.items() if name.startswith(prefix)
    }
    lines["royal_flush"] = say("the meter")
    lines["straight_flush"] = say("{n}% of it", n=game.rules.straight_flush_meter_percent)
    return {game.meter.wager: lines}
