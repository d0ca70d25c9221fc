"""Ultimate Texas Hold'em."""

from table_games._games.family import Family

from .felt import design
from .game import UltimateTexasHoldem

FAMILY = Family(
    engine="holdem",
    package=__name__,
    game_type=UltimateTexasHoldem,
    felt_design=design,
    advice_module="analysis",
)
