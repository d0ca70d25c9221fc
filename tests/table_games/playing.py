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


def random_round(game, random, watch=lambda round_: None):
    """One seat bets up to nine wagers and decides at random. `watch` sees the round at each step, and at its end."""
    wagers = game.wagers() if len(game.wagers()) < 10 else random.sample(game.wagers(), 9)
    round_ = Round(game, {1: dict.fromkeys(wagers, 5_00)})
    shoe = list(game.deck()) * game.rules.decks
    random.shuffle(shoe)
    while round_.step:
        watch(round_)
        if isinstance(round_.step, Asked):
            offers = round_.seats[1].offers(MAX_CENTS)
            plain = [offer.action for offer in offers if not (offer.why_not or offer.amounts or offer.picks)]
            round_.decide(1, random.choice(plain), MAX_CENTS)
            round_.close_prompt()
        else:
            round_.deal(shoe.pop(), b"")
    watch(round_)
    return round_
