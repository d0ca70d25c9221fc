"""Reef Routine Poker."""

from table_games._games.family import Family

from .felt import design
from .game import ReefRoutinePoker

FAMILY = Family(
    engine="reef",
    package=__name__,
    game_type=ReefRoutinePoker,
    felt_design=design,
    advice_module="analysis",
)
