from functools import cache

import msgspec

from table_games import GameSettings, GameSpec, load_game
from table_games._games.catalogue import build_game
from table_games._par import analyse


def game_and_sheet(name="gameace-blackjack", paytables=None, **rules):
    game = load_game(GameSettings(game=name, rules=rules, paytables=paytables or {}))
    return game, _sheet(msgspec.json.encode(game.spec))


@cache
def _sheet(spec):
    return analyse(build_game(msgspec.json.decode(spec, type=GameSpec)))
