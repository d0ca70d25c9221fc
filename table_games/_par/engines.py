"""Each engine's analysis and advice. They are imported when they are wanted, as most of them bring NumPy."""

from importlib import import_module
from typing import Any, cast

from table_games._engine.game import Game
from table_games._engine.seat import Seat

from .sheet import Plays, Sheet

# The modules that have `analyse` and `advise`.
_MODULES = {
    "baccarat": (".baccarat", ""),
    "blackjack": (".blackjack.analysis", ".blackjack.strategy"),
    "holdem": (".poker.holdem",) * 2,
    "pai-gow": (".poker.pai_gow",) * 2,
    "reef": (".poker.reef",) * 2,
    "roulette": (".roulette", ""),
    "three-card": (".poker.three_card",) * 2,
    "war": (".war",) * 2,
}


def analyse(game: Game[Any]) -> Sheet:
    """Work the sheet out afresh. It takes up to several seconds."""
    return cast(Sheet, import_module(_MODULES[game.spec.engine][0], __package__).analyse(game))


def best_action(seat: Seat[Any], plays: Plays, credit_cents: int) -> str:
    """The answer to the seat's open prompt that its game's sheet assumes, of those that it can pay for."""
    open_to_it = {offer.action for offer in seat.offers(credit_cents) if not (offer.why_not or offer.amounts)}
    advice: list[str] = import_module(_MODULES[seat.game.spec.engine][1], __package__).advise(seat, plays)
    return next(action for action in advice if action in open_to_it)
