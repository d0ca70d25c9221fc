"""Mystery Card Roulette."""

from table_games._games.family import Family

from .game import Roulette

FAMILY = Family(
    engine="roulette",
    package=__name__,
    game_type=Roulette,
    advice_module=None,
)
