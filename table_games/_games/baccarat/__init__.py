"""Baccarat: its drawing rules, its wagers and its roads."""

from table_games._games.family import Family

from .felt import design
from .game import Baccarat

FAMILY = Family(
    engine="baccarat",
    package=__name__,
    game_type=Baccarat,
    felt_design=design,
    advice_module=None,
)
