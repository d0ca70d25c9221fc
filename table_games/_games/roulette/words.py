"""The English for roulette's wagers and paytable lines."""

from table_games._engine.words import Words

WORDS = Words(
    wagers={
        "straight": "Straight up",
        "split": "Split bet",
        "low": "1 to 18",
        "high": "19 to 36",
        "three_way": "Three Way Action",
    },
    lines={"next_to": "next to the number", "two_away": "two from the number"},
)
