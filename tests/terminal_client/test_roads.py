"""The roads that a terminal lays out, from what the station's own code sends it."""

import re

import pytest

from protocol import requests
from table_games._games.baccarat import roads
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._views.compose import compose
from terminal_client._views.road_marks import derived_mark
from terminal_client._views.scoreboard import scoreboard
from tests.table_games.games.baccarat.test_roads import SHOES, streaks
from tests.virtual import Table

PLAYER_WINS = "9s 7d Kh Qc"
BANKER_WINS = "6s 7h Jh Tc"
TIE_WITH_PAIR = "3s 6d 3h Kc"
THREE_ROUNDS = ["Player 9, Natural", "Tie 6, Player Pair", "Banker 7"]


def deal(floor, cards):
    floor.bet(banker=10)
    floor.deal(cards)


def confirm(floor):
    floor.command(requests.ConfirmResult(floor.session.status.round))
    floor.run()


@pytest.fixture
def floor():
    floor = Table("baccarat", timing={"confirm_results": True})
    for cards in (PLAYER_WINS, TIE_WITH_PAIR, BANKER_WINS):
        deal(floor, cards)
        confirm(floor)
    return floor


def road(floor, name):
    assert floor.session.in_step
    _, lists = compose(Controls(floor.session), Preferences(), big_screen=False)
    return [mark["name"] for mark in lists["marks"] if mark["key"].startswith(name)]


def test_a_round_joins_the_roads_once_it_is_final(floor):
    deal(floor, BANKER_WINS)
    assert road(floor, "beads") == THREE_ROUNDS
    confirm(floor)
    assert road(floor, "beads") == [*THREE_ROUNDS, "Banker 7"]
    assert road(floor, "big") == ["Player, Player Pair, Ties: 1", "Banker", "Banker"]
    assert road(floor, "derived1") == ["Blue"]
    assert road(floor, "next") == ["Player", "Blue", "Banker", "Red"]


def test_a_terminal_that_restarts_has_the_whole_shoe(floor):
    floor.cause_fault("kill_terminal", 1)
    floor.terminals[1].bot = None
    floor.run(2)
    assert road(floor, "beads") == THREE_ROUNDS


def test_a_terminal_that_misses_the_end_of_a_round_gets_its_mark(floor):
    deal(floor, BANKER_WINS)
    floor.plan_message_fault("dropped update", 1)
    confirm(floor)
    assert floor.session.scoreboard == ["P9n", "T6p", "B7"]
    floor.run(2)
    assert road(floor, "beads") == [*THREE_ROUNDS, "Banker 7"]


def test_the_roads_outlast_a_restart_of_the_station(floor):
    run, _ = floor.session.position
    floor.crash()
    floor.run(2)
    assert floor.session.position[0] != run
    assert road(floor, "beads") == THREE_ROUNDS


def test_a_corrected_round_is_marked_once_as_corrected(floor):
    deal(floor, BANKER_WINS)
    floor.command(requests.Correct(4, 0, "8s"), supervised=True)
    floor.run()
    confirm(floor)
    assert road(floor, "beads") == [*THREE_ROUNDS, "Player 8, Natural"]


def test_a_void_round_leaves_no_mark(floor):
    deal(floor, BANKER_WINS)
    floor.command(requests.Void(4, "test"), supervised=True)
    floor.run()
    assert floor.session.last_round.void
    assert road(floor, "beads") == THREE_ROUNDS


def test_a_new_shoe_starts_with_empty_roads(floor):
    floor.command(requests.NewShoe())
    floor.run()
    assert road(floor, "beads") == road(floor, "big") == []
    deal(floor, BANKER_WINS)
    confirm(floor)
    assert road(floor, "beads") == ["Banker 7"]


@pytest.mark.parametrize("big_screen", [False, True])
def test_every_road_shows_its_latest_mark_and_none_outside_its_grid(big_screen):
    for beads in [*SHOES[:40], streaks([70, 1, 1, 1, 2]), streaks([1] * 104)]:
        board = scoreboard([bead.code() for bead in beads], big_screen)
        grids = {grid["key"]: grid for grid in board.grids}
        for mark in board.marks:
            grid = grids[mark["key"].split()[0]]
            assert 0 <= mark["x"] - grid["x"] <= grid["columns"] * grid["cell"] - mark["size"]
        whole = {"beads": roads.bead_plate(beads), "big": roads.big_road(beads)}
        whole |= {f"derived{look_back}": roads.derived_road(beads, look_back) for look_back in roads.DERIVED_ROADS}
        latest = [f"{key} {cells[-1].column} {cells[-1].row}" for key, cells in whole.items() if cells]
        assert [mark["key"] for mark in board.marks if mark["latest"]] == latest


def test_red_and_blue_differ_in_shape_on_every_derived_road():
    marks = [derived_mark(look_back, colour) for look_back in roads.DERIVED_ROADS for colour in ("red", "blue")]
    assert len({re.sub("%23[0-9a-f]{6}", "", mark.picture) for mark in marks}) == 6
