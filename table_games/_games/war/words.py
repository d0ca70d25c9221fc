"""The English for Casino War's actions."""

from table_games._engine.words import Words

WORDS = Words(actions={"war": "Go to war"})
