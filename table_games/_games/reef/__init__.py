"""Reef Routine Poker."""

from table_games._games.family import Family

from .game import ReefRoutinePoker

FAMILY = Family(
    engine="reef",
    package=__name__,
    game_type=ReefRoutinePoker,
    advice_module="analysis",
)
