"""Plays one round through the game code alone."""

from _livebank.money import MAX_CENTS
from table_games import Asked, GameSettings, load_game, parse_card
from table_games._engine.round import Round


def game(name="gameace-blackjack", **rules):
    return load_game(GameSettings(game=name, rules=rules))


def play(game, cards, *seats, meter_cents=0):
    """`seats` are (bets in cents, actions) for seats 1, 2, ...; a seat with no action left is autoplayed."""
    round_ = Round(game, {n: game.check_bets(bets) for n, (bets, _) in enumerate(seats, 1)}, meter_cents)
    shoe = iter(cards.split())
    scripts = {n: iter(actions.split()) for n, (_, actions) in enumerate(seats, 1)}
    while round_.step:
        if isinstance(round_.step, Asked):
            for n in sorted(round_.deciding):
                if action := next(scripts[n], None):
                    round_.decide(n, action, MAX_CENTS)
            round_.close_prompt()
        else:
            round_.deal(parse_card(next(shoe)), b"salt")
    assert not [action for script in scripts.values() for action in script]
    return round_
