"""Casino War."""

from table_games._games.family import Family

from .game import CasinoWar

FAMILY = Family(
    engine="war",
    package=__name__,
    game_type=CasinoWar,
    advice_module="analysis",
)
