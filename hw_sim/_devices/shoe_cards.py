"""The cards that go into a simulated shoe."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from table_games import Card, Game


def full_shoe(game: Game[Any], leaving_out: Iterable[Card] = ()) -> list[Card]:
    """Every card of the game's decks, unshuffled, less one copy for each in `leaving_out`."""
    every_card = Counter(list(game.deck()) * game.rules.decks)
    return list((every_card - Counter(leaving_out)).elements())
