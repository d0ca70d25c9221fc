"""The four poker games, and the one ranker that they share."""
