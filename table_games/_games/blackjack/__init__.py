"""One engine for the five blackjack games, which differ only in their presets."""

from table_games._games.family import Family

from .game import Blackjack

FAMILY = Family(
    engine="blackjack",
    package=__name__,
    game_type=Blackjack,
    advice_module="advice",
)
