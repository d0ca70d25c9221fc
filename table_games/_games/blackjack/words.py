"""The English for blackjack's wagers, actions and paytable lines."""

from table_games._engine.words import Words

WORDS = Words(
    wagers={
        "buster": "Buster Blackjack",
        "roof": "Raise the Roof",
        "roof_raise": "Roof raise",
        "match_up": "Match Up Card",
        "match_down": "Match Down Card",
    },
    actions={"even-money": "Even money"},
    lines={
        "ace_jack_of_spades": "ace and jack of spades",
        "total_9_to_11": "9, 10 or 11, no aces",
        "total_18_to_20": "18, 19 or 20",
        "trips": "three of a kind",
        "cards_8": "bust with 8 or more cards",
        **{f"cards_{count}": f"bust with {count} cards" for count in range(3, 8)},
        "bust_on_6": "bust on a 6",
        "bust_on_7": "bust on a 7",
        "bust_on_8": "bust on an 8",
        "bust_on_9_or_10": "bust on a 9, 10 or face",
        "no_raise": "bust, with no raise",
        "21_in_5": "five-card 21",
        "21_in_6": "six-card 21",
        "21_in_7": "21 in seven or more cards",
        "charlie": "Charlie",
    },
    calls={"insurance": "Insurance is open."},
    peeks_for="dealer blackjack",
)
