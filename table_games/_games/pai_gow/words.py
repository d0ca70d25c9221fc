"""The English for Pai Gow Poker's actions and paytable lines."""

from table_games._engine.words import Words
from table_games._games.poker.words import WORDS as POKER_WORDS

_OWN_WORDS = Words(
    actions={"low": "Set hand", "house-way": "House way"},
    lines={
        "natural_seven_card_straight_flush": "seven-card straight flush",
        "joker_seven_card_straight_flush": "seven-card straight flush, joker",
        "royal_flush_and_king_queen": "royal flush and suited K-Q",
        "dealer_nine_high": "dealer's nine high",
        "no_dealer_nine_high": "the dealer's two cards are not nine high",
    },
)
WORDS = _OWN_WORDS | POKER_WORDS
