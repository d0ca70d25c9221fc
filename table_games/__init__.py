"""The rules of each game, with cards, money and paytables. Nothing here uses sockets, a database, a clock or Qt."""

from _livebank.cards import Card, parse_card
from _livebank.errors import Reason, Refused, SettingsError
from _livebank.money import format_money, parse_money

from ._engine.events import Asked, Closed, Dealt, Ended, Event, Peeked, Turned
from ._engine.game import Game
from ._engine.path import ShownHand
from ._engine.seat import Offer, Seat
from ._engine.spec import GameSpec
from ._engine.stake import Result
from ._games.catalogue import GameSettings, game_names, load_game

__all__ = [
    "Asked",
    "Card",
    "Closed",
    "Dealt",
    "Ended",
    "Event",
    "Game",
    "GameSettings",
    "GameSpec",
    "Offer",
    "Peeked",
    "Reason",
    "Refused",
    "Result",
    "Seat",
    "SettingsError",
    "ShownHand",
    "Turned",
    "format_money",
    "game_names",
    "load_game",
    "parse_card",
    "parse_money",
]
