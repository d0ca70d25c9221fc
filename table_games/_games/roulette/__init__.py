"""Mystery Card Roulette."""

from table_games._games.family import Family

from .felt import design
from .game import Roulette

FAMILY = Family(
    engine="roulette",
    package=__name__,
    game_type=Roulette,
    felt_design=design,
    advice_module=None,
)
