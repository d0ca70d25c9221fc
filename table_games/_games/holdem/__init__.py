"""Ultimate Texas Hold'em."""

from table_games._games.family import Family

from .game import UltimateTexasHoldem

FAMILY = Family(
    engine="holdem",
    package=__name__,
    game_type=UltimateTexasHoldem,
    advice_module="analysis",
)
