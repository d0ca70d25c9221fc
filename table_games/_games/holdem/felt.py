"""Ultimate Texas Hold'em on a terminal."""

from _livebank.wording import amount, say
from table_games._engine import (
    COMMUNITY,
    DEALER,
    PAID_ON_OWN_HAND,
    PLAYER,
    CardLayout,
    FeltDesign,
    Help,
    PaytableDisplay,
    Zone,
)

from .game import UltimateTexasHoldem


def design(game: UltimateTexasHoldem) -> FeltDesign:
    """The board lies between the dealer's two cards and the player's."""
    return FeltDesign(
        colour="#4a3590",
        layout=CardLayout(
            zones={
                DEALER: Zone(385, 16, 180, card_height=106, slots=2, label_beside=True),
                COMMUNITY: Zone(265, 134, 420, card_height=106, slots=5, label_beside=True, lifts_players_cards=True),
                PLAYER: Zone(385, 252, 180, card_height=106, slots=2, label_beside=True),
            },
            main_wager="ante",
            later_spots=["blind", "raise"],
            printed_width=340,
        ),
        printed=[say("Dealer needs a pair to open"), say("Raise once: 4× or 3×, then 2×, then 1×")],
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
