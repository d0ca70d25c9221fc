"""Pai Gow Poker."""

from table_games._games.family import Family

from .game import PaiGowPoker

FAMILY = Family(
    engine="pai-gow",
    package=__name__,
    game_type=PaiGowPoker,
    advice_module="analysis",
)
