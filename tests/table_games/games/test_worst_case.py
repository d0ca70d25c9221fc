import pytest

from table_games import game_names, load_game


@pytest.mark.parametrize("name", game_names())
def test_every_wager_counts_towards_a_tables_worst_case(name):
    game = load_game(name)
    assert [wager for wager in game.wagers() if max(game.most_won({wager: 100_00}).values()) <= 0] == []
