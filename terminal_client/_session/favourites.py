"""The bets that a player has saved at one table. They are not stored, and end with the sitting."""

from typing import Any

from table_games import Game

MOST_FAVOURITES = 4


class Favourites:
    """The saved bets, kept by game, since a table's game may be changed."""

    def __init__(self) -> None:
        self._by_game: dict[str, list[dict[str, int]]] = {}

    def of(self, game: Game[Any]) -> list[dict[str, int]]:
        """The bets that are saved for a game, oldest first. Each is the cents on each wager."""
        return self._by_game.get(game.spec.name, [])

    def can_save(self, game: Game[Any], bets: dict[str, int]) -> bool:
        """Whether there is room, and these bets are not already saved."""
        return bool(bets) and bets not in self.of(game) and len(self.of(game)) < MOST_FAVOURITES

    def save(self, game: Game[Any], bets: dict[str, int]) -> None:
        """Keep these bets, if `can_save`."""
        if self.can_save(game, bets):
            self._by_game[game.spec.name] = [*self.of(game), dict(bets)]

    def forget(self, game: Game[Any], number: int) -> None:
        """Drop one, counted from 0."""
        self._by_game[game.spec.name] = [bets for at, bets in enumerate(self.of(game)) if at != number]
