import pytest

from table_games import game_names, load_game
from terminal_client._session.controls import Controls, chip_rack
from tests.virtual import Table


@pytest.fixture
def table():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_a_double_tap_cannot_answer_the_next_prompt(table):
    controls = Controls(table.session, table.seconds)
    table.deal("2s 7d 3h Tc")
    controls.act("hit")
    table.run()
    table.deal("4c")
    controls.act("hit")
    table.run()
    assert table.session.seat.actions == ["hit"]
    table.run(0.5)
    controls.act("hit")
    table.run()
    assert table.session.seat.actions == ["hit", "hit"]


@pytest.mark.parametrize("name", game_names())
def test_the_rack_can_make_each_games_minimums(name):
    game = load_game(name)
    assert all(limit.min_cents % chip_rack(game)[0] == 0 for limit in game.limits.values())
