"""The English for the poker hands whose names are shorter in a paytable."""

from table_games._engine.words import Words

WORDS = Words(lines={"trips": "three of a kind", "quads": "four of a kind"})
