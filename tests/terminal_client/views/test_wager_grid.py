import pytest

from protocol import requests
from table_games import load_game
from table_games._games import design_of
from table_games._games.roulette.layout import TRACK, wagers
from terminal_client._session.controls import Controls
from terminal_client._views.wager_grid import wager_grid_view
from tests.virtual import Table

LAYOUT = design_of(load_game("mystery-card-roulette")).layout


@pytest.fixture
def table():
    return Table("mystery-card-roulette", timing={"confirm_results": True})


def seated(table):
    controls = Controls(table.session)
    controls.follow_session()
    return controls


def grid_of(table, controls=None):
    return wager_grid_view(table.game, controls or seated(table))


def confirm(table):
    table.command(requests.ConfirmResult(table.session.status.round))
    table.run()


@pytest.mark.parametrize(("dx", "dy"), [(0, 0), (6, 6), (-6, -6), (6, -6), (-6, 6)])
def test_every_roulette_wager_is_placed_by_a_touch_near_where_its_chips_lie(dx, dy):
    points = {wager: LAYOUT.chip_points[wager] for wager in wagers()}
    assert [wager for wager, (x, y) in points.items() if LAYOUT.wager_at(x + dx, y + dy) != wager] == []


def test_a_finger_that_goes_clockwise_round_the_track_meets_the_wheels_order():
    top = [(x, 38) for x in range(60, 930, 5)]
    right = [(945, y) for y in range(60, 130, 5)]
    bottom = [(x, 152) for x in range(930, 60, -5)]
    met = dict.fromkeys(LAYOUT.wager_at(x, y) for x, y in [(45, 95), *top, *right, *bottom])
    assert list(met) == [f"three_way:{number}" for number in TRACK]


def test_a_pointed_wager_lights_its_numbers_and_gives_its_terms(table):
    controls = seated(table)
    controls.point(*LAYOUT.chip_points["split:17-20"], lifted=False)
    grid = grid_of(table, controls)
    assert {glow.key for glow in grid.glows} == {"straight:17", "straight:20", "three_way:17", "three_way:20"}
    assert grid.rules == "Split bet 17-20  ·  pays 17 to 1  ·  $1 – $100"


def test_nothing_is_marked_until_the_card_is_drawn(table):
    assert not grid_of(table).reveal.shown
    table.deal("")
    grid = grid_of(table)
    assert [card.face for card in grid.reveal.cards] == ["back"]
    assert grid.markers == grid.glows == grid.veils == ()


@pytest.mark.parametrize(
    ("drawn", "call", "degrees", "outside"),
    [("00", "00 Green", 180, set()), ("1", "1 Red · Odd · 1 to 18", 189, {"red", "odd", "low", "dozen:1", "column:1"})],
)
def test_the_card_is_shown_on_the_wheel_the_track_and_the_layout(table, drawn, call, degrees, outside):
    table.deal(drawn)
    grid = grid_of(table)
    assert (grid.reveal.call, round(grid.reveal.turn_degrees)) == (call, degrees)
    assert {glow.key for glow in grid.glows} == {f"straight:{drawn}", f"three_way:{drawn}", *outside}
    [marker] = grid.markers
    assert LAYOUT.wager_at(marker.cell_x + 30, marker.cell_y + 30) == f"straight:{drawn}"


def test_the_best_results_are_explained_and_the_rows_add_up_to_the_round(table):
    table.bet(**{"red": 5, "even": 2, "black": 10, "straight:17": 1, "odd": 3})
    table.deal("17")
    assert [(row.title, row.value, row.detail) for row in grid_of(table).results.rows] == [
        ("Straight up 17", "+$35.00", "17 black, pays 35 to 1"),
        ("Black", "+$10.00", "17 black, pays 1 to 1"),
        ("Other bets", "−$4.00", "Won: 1. Lost: 2."),
    ]
    confirm(table)
    assert grid_of(table).last_round.title == "Last round: +$41.00"
    table.bet(red=1)
    assert grid_of(table).last_round.rows == ()


def test_the_board_counts_final_rounds_and_says_how_many(table):
    for number in ("7", "0", "7", "12"):
        table.deal(number)
        confirm(table)
    table.deal("30")
    board = grid_of(table).board
    assert [number.label for number in board.recent] == ["12", "7", "0", "7"]
    assert [(number.label, number.times) for number in board.hot] == [("7", "×2"), ("12", "×1"), ("0", "×1")]
    assert {number.times for number in board.cold} == {"×0"}
    assert board.trends_title == "Rounds counted: 4"


def test_the_trends_count_more_rounds_than_the_recent_results_and_outlast_a_restart(table):
    for number in ["7"] * 3 + [str(n) for n in range(20, 32)]:
        table.deal(number)
        confirm(table)
    live = grid_of(table).board
    assert (live.trends_title, live.hot[0].label, live.hot[0].times) == ("Rounds counted: 15", "7", "×3")
    table.crash()
    table.run(2)
    assert grid_of(table).board == live
    assert table.ask(1, requests.Join()).answer.recent == [str(n) for n in range(31, 19, -1)]


def touch(table, controls, cell):
    controls.point(*LAYOUT.chip_points[cell], lifted=True)
    table.run()
    controls.follow_session()


def test_the_four_sections_bet_every_number_once_and_each_costs_what_it_says(table):
    controls = seated(table)
    sections = grid_of(table, controls).track.sections
    assert [section.cost for section in sections] == ["9 × $1 = $9", "10 × $1 = $10", "10 × $1 = $10", "9 × $1 = $9"]
    totals = []
    for section in sections:
        touch(table, controls, section.key)
        totals.append(sum(table.session.bets.values()))
    assert totals == [9_00, 19_00, 29_00, 38_00]
    assert table.session.bets == {f"straight:{number}": 1_00 for number in TRACK}


@pytest.mark.parametrize(
    ("neighbours", "wagers"),
    [
        (0, "three_way:0"),
        (1, "straight:2 straight:0 straight:28"),
        (2, "straight:14 straight:2 straight:0 straight:28 straight:9"),
    ],
)
def test_a_number_on_the_track_takes_the_chosen_neighbours_and_one_undo_takes_all_back(table, neighbours, wagers):
    controls = seated(table)
    controls.calls.choose_neighbours(neighbours)
    touch(table, controls, "three_way:0")
    assert table.session.bets == dict.fromkeys(wagers.split(), 1_00)
    controls.slip.undo()
    table.run()
    assert table.session.bets == {}


def test_a_call_that_would_take_one_number_past_its_limit_puts_no_chip_down(table):
    controls = seated(table)
    controls.slip.add("straight:0", 100_00)
    table.run()
    touch(table, controls, "section:0")
    assert table.session.bets == controls.slip.chips == {"straight:0": 100_00}
    assert "$100" in controls.slip.problem


def test_a_table_without_straight_ups_takes_no_calls():
    table = Table("mystery-card-roulette", paytables={"layout": {"straight": "off"}})
    controls = seated(table)
    touch(table, controls, "section:0")
    assert (table.session.bets, grid_of(table).track.sections, grid_of(table).track.choices) == ({}, (), ())
