"""Baccarat: its drawing rules, its wagers and its roads."""

from table_games._games.family import Family

from .game import Baccarat

FAMILY = Family(
    engine="baccarat",
    package=__name__,
    game_type=Baccarat,
    advice_module=None,
)
