"""The English for baccarat's paytable lines."""

from table_games._engine.words import Words

WORDS = Words(
    lines={"player_wins": "Player wins", "banker_wins": "Banker wins", "banker_wins_with_6": "Banker wins with 6"}
)
