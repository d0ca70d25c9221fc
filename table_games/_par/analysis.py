"""Runs a family's analysis and advice. They are imported when they are wanted, as most of them bring NumPy."""

from importlib import import_module
from typing import Any, cast

from table_games._engine.game import Game
from table_games._engine.seat import Seat
from table_games._games.family import ANALYSIS_MODULE
from table_games._games.registry import family_of

from .sheet import ParSheet, Plays


def analyse(game: Game[Any]) -> ParSheet:
    """Work out a game's par sheet afresh. It takes up to several seconds."""
    module = import_module(f".{ANALYSIS_MODULE}", family_of(game.spec).package)
    return cast(ParSheet, module.analyse(game))


def best_action(seat: Seat[Any], plays: Plays, credit_cents: int) -> str:
    """The answer to the seat's open prompt that the par sheet assumes, among those that the seat can pay for."""
    family = family_of(seat.game.spec)
    if family.advice_module is None:
        raise TypeError(f"{seat.game.spec.title} asks for a decision, but its family names no advice_module")
    available = {offer.action for offer in seat.offers(credit_cents) if not (offer.why_not or offer.amounts)}
    advice: list[str] = import_module(f".{family.advice_module}", family.package).advise(seat, plays)
    return next(action for action in advice if action in available)
