"""Mystery Card Roulette."""
