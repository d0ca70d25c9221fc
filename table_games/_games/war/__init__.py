"""Casino War."""

from table_games._games.family import Family

from .felt import design
from .game import CasinoWar

FAMILY = Family(
    engine="war",
    package=__name__,
    game_type=CasinoWar,
    felt_design=design,
    advice_module="analysis",
)
