"""Mystery Card Roulette: a wager of each kind is settled on every card."""

from table_games._engine.events import COMMUNITY, Dealt
from table_games._par.sheet import UNIT_CENTS, Odds, ParSheet, lines_from

from .game import Roulette
from .layout import THREE_WAY


def analyse(game: Roulette) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    examples = {wager.partition(":")[0]: wager for wager in game.wagers()}
    return ParSheet({kind: _odds(game, kind, examples[kind]) for kind in game.limits})


def _odds(game: Roulette, kind: str, wager: str) -> Odds:
    outcomes = []
    for number in game.deck():
        [result] = game.replay({wager: UNIT_CENTS}, [Dealt(COMMUNITY, number)]).results
        name = "loss" if result.net_cents < 0 else result.line if kind == THREE_WAY else "win"
        outcomes.append((name, result.net_cents / UNIT_CENTS, 1))
    return Odds(lines_from(outcomes))
