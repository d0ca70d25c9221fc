"""What each family gives a terminal fits its own rules."""

import pytest

from table_games import game_names, load_game
from table_games._engine import CardLayout
from table_games._games import design_of, sample_round
from tests.table_games.playing import play

CARD_GAMES = [name for name in game_names() if isinstance(design_of(load_game(name)).layout, CardLayout)]


@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_hand_of_the_sample_round_has_a_zone_and_the_main_wager_has_limits(name):
    game = load_game(name)
    layout = design_of(game).layout
    sample = sample_round(name)
    cards = [move for move in sample.moves.split() if move[0] not in ">*"]
    actions = [move[1:] for move in sample.moves.split() if move[0] == ">"]
    seat = play(game, " ".join(cards), (sample.bets, " ".join(actions))).seats[1]
    assert {hand.place for hand in seat.hands()} <= {*layout.zones, *layout.once_set}
    assert layout.main_wager in game.limits
