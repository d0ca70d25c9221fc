"""Pai Gow Poker."""

from table_games._games.family import Family

from .felt import design
from .game import PaiGowPoker

FAMILY = Family(
    engine="pai-gow",
    package=__name__,
    game_type=PaiGowPoker,
    felt_design=design,
    advice_module="analysis",
)
