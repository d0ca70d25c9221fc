"""The roads that a terminal lays out, from what the station's own code sends it."""

import re

import pytest

from protocol import requests
from table_games import load_game
from table_games._games.baccarat import roads
from table_games._games.baccarat.road_marks import derived_mark
from terminal_client._session.controls import Controls
from terminal_client._views.scoreboard import scoreboard_view
from terminal_client._views.screen import screen_view
from terminal_client._views.seating import Seating
from tests.table_games.games.baccarat.test_roads import SHOES, streaks
from tests.virtual import Table

PLAYER_WINS = "9s 7d Kh Qc"
BANKER_WINS = "6s 7h Jh Tc"
TIE_WITH_PAIR = "3s 6d 3h Kc"
THREE_ROUNDS = ["Player 9, Natural", "Tie 6, Player Pair", "Banker 7"]


def deal(table, cards):
    table.bet(banker=10)
    table.deal(cards)


def confirm(table):
    table.command(requests.ConfirmResult(table.session.status.round))
    table.run()


@pytest.fixture
def table():
    table = Table("baccarat", timing={"confirm_results": True})
    for cards in (PLAYER_WINS, TIE_WITH_PAIR, BANKER_WINS):
        deal(table, cards)
        confirm(table)
    return table


def screen_of(table):
    seating = Seating(lambda request: None, table.seconds)
    seating.front = Controls(table.session)
    return screen_view(seating)


def road(table, name):
    assert table.session.in_step
    marks = screen_of(table).table.felt.two_sides.scoreboard.marks
    return [mark.name for mark in marks if mark.key.startswith(name)]


def test_a_round_joins_the_roads_once_it_is_final(table):
    deal(table, BANKER_WINS)
    assert road(table, "beads") == THREE_ROUNDS
    confirm(table)
    assert road(table, "beads") == [*THREE_ROUNDS, "Banker 7"]
    assert road(table, "big") == ["Player, Player Pair, Ties: 1", "Banker", "Banker"]
    assert road(table, "derived1") == ["Blue"]
    assert road(table, "next") == ["Player", "Blue", "Banker", "Red"]


def test_a_terminal_that_restarts_has_the_whole_shoe(table):
    table.cause_fault("kill_terminal", 1)
    table.terminals[1].bot = None
    table.run(2)
    assert road(table, "beads") == THREE_ROUNDS


def test_a_terminal_that_misses_the_end_of_a_round_gets_its_mark(table):
    deal(table, BANKER_WINS)
    table.terminals[1].obey("dropped update")
    confirm(table)
    assert table.session.scoreboard == ["P9n", "T6p", "B7"]
    table.run(2)
    assert road(table, "beads") == [*THREE_ROUNDS, "Banker 7"]


def test_the_roads_outlast_a_restart_of_the_station(table):
    run, _ = table.session.position
    table.crash()
    table.run(2)
    assert table.session.position[0] != run
    assert road(table, "beads") == THREE_ROUNDS


def test_a_corrected_round_is_marked_once_as_corrected(table):
    deal(table, BANKER_WINS)
    table.command(requests.Correct(4, 0, "8s"), supervised=True)
    table.run()
    confirm(table)
    assert road(table, "beads") == [*THREE_ROUNDS, "Player 8, Natural"]


def test_a_void_round_leaves_no_mark(table):
    deal(table, BANKER_WINS)
    table.command(requests.Void(4, "test"), supervised=True)
    table.run()
    assert table.session.last_round.void
    assert road(table, "beads") == THREE_ROUNDS


def test_a_new_shoe_starts_with_empty_roads(table):
    table.command(requests.NewShoe())
    table.run()
    assert road(table, "beads") == road(table, "big") == []
    deal(table, BANKER_WINS)
    confirm(table)
    assert road(table, "beads") == ["Banker 7"]


@pytest.mark.parametrize("big_screen", [False, True])
def test_every_road_shows_its_latest_mark_and_none_outside_its_grid(big_screen):
    game = load_game("baccarat")
    for beads in [*SHOES[:40], streaks([70, 1, 1, 1, 2]), streaks([1] * 104)]:
        board = scoreboard_view(game, tuple(bead.code() for bead in beads), big_screen)
        grids = {grid.key: grid for grid in board.grids}
        for mark in board.marks:
            grid = grids[mark.key.split()[0]]
            assert 0 <= mark.x - grid.x <= grid.columns * grid.cell_size - mark.width
        whole = {"beads": roads.bead_plate(beads), "big": roads.big_road(beads)}
        whole |= {f"derived{look_back}": roads.derived_road(beads, look_back) for look_back in roads.DERIVED_ROADS}
        latest = [f"{key} {cells[-1].column} {cells[-1].row}" for key, cells in whole.items() if cells]
        assert [mark.key for mark in board.marks if mark.latest] == latest


def test_red_and_blue_differ_in_shape_on_every_derived_road():
    marks = [derived_mark(look_back, colour) for look_back in roads.DERIVED_ROADS for colour in ("red", "blue")]
    assert len({re.sub("%23[0-9a-f]{6}", "", mark.picture) for mark in marks}) == 6


def test_another_games_codes_leave_no_mark():
    board = scoreboard_view(load_game("baccarat"), ("banker", "17", "T8npb"), False)
    assert [mark.key for mark in board.marks if mark.key.startswith("beads")] == ["beads 0 0"]
