"""The English for Reef Routine Poker's wagers and paytable lines."""

from table_games._engine.words import Words
from table_games._games.poker.words import WORDS as POKER_WORDS

_OWN_WORDS = Words(
    wagers={"raise_1": "First raise", "raise_2": "Second raise"},
    lines={"high_pair": "pair of tens or better"},
)
WORDS = _OWN_WORDS | POKER_WORDS
