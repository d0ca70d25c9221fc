"""A folder for each family of games, and the catalogue that names them."""

from .catalogue import build_game

__all__ = ["build_game"]
