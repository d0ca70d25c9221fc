"""A folder for each family of games, the registry that lists them, and the catalogue of their presets.

Other packages import from here, and not from the modules inside.
"""

from .blackjack.benchmark import JACKPOT_BETS, JACKPOT_MOVES, benchmark_bets, benchmark_cards
from .catalogue import STATION_KEYS, SampleRound, build_game, sample_round
from .registry import (
    DEFAULT_GAME,
    NEWEST_RULES_VERSION,
    action_title,
    design_of,
    explain,
    family_of,
    line_text,
    peek_text,
    title_of,
    why_text,
)

__all__ = [
    "DEFAULT_GAME",
    "JACKPOT_BETS",
    "JACKPOT_MOVES",
    "NEWEST_RULES_VERSION",
    "STATION_KEYS",
    "SampleRound",
    "action_title",
    "benchmark_bets",
    "benchmark_cards",
    "build_game",
    "design_of",
    "explain",
    "family_of",
    "line_text",
    "peek_text",
    "sample_round",
    "title_of",
    "why_text",
]
