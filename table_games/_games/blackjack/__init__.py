"""One engine for the five blackjack games, which differ only in their presets."""
