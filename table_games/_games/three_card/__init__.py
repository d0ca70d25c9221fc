"""Three Card Poker Face-Up."""

from table_games._games.family import Family

from .game import ThreeCardPoker

FAMILY = Family(
    engine="three-card",
    package=__name__,
    game_type=ThreeCardPoker,
    advice_module="analysis",
)
