from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from _livebank.cards import NUMBER_CARDS, colour_of
from table_games import GameSettings, Reason, Refused, load_game
from table_games._games import explain
from table_games._games.roulette.layout import TRACK, wagers
from tests.table_games.playing import game, play

ROULETTE = game("mystery-card-roulette")


def net(wager, number):
    return play(ROULETTE, number, ({wager: 100}, "")).seats[1].net_cents


def test_the_layout_has_every_american_wager():
    kinds = Counter(name.partition(":")[0] for name in wagers())
    inside = {"straight": 38, "split": 62, "street": 15, "corner": 22, "line": 11, "top_line": 1, "three_way": 38}
    outside = {"column": 3, "dozen": 3} | dict.fromkeys(("red", "black", "odd", "even", "low", "high"), 1)
    assert kinds == inside | outside
    assert all(ROULETTE.wager_name(name) == name for name in wagers())


def test_every_wager_loses_2_in_38_but_top_line_and_three_way_lose_3():
    lost = Counter()
    for number in NUMBER_CARDS:
        for result in play(ROULETTE, number, (dict.fromkeys(wagers(), 100), "")).seats[1].results:
            lost[result.wager] -= result.net_cents
    assert lost == {name: 300 if name.startswith(("top_line", "three_way")) else 200 for name in wagers()}


def test_the_track_holds_each_number_once_with_colours_alternating():
    assert sorted(TRACK) == sorted(NUMBER_CARDS)
    assert [colour_of(n) for n in TRACK] == ["green", *["black", "red"] * 9, "green", *["red", "black"] * 9]


def test_three_way_pays_by_distance_round_the_closed_track():
    assert [net("three_way:0", n) for n in ("35", "14", "2", "0", "28", "9")] == [-100, 400, 600, 1000, 600, 400]


@pytest.mark.parametrize("wager", ["even", "low", "red", "black", "column:3", "dozen:1", "straight:0"])
def test_double_zero_is_not_zero_and_beats_the_outside_wagers(wager):
    assert net(wager, "00") == -100


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" Split : 20 - 17 ", "split:17-20"),
        ("CORNER 5,4,2,1", "corner:1-2-4-5"),
        ("street:2-00-0", "street:0-00-2"),
        ("Three-Way:00", "three_way:00"),
        ("Top Line", "top_line"),
    ],
)
def test_numbers_come_in_any_order_case_and_spacing(typed, name):
    assert ROULETTE.wager_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    [
        *("split:3-4", "split:0-3", "split:00-1", "split:17-17", "street:2-3-4", "corner:3-4-6-7", "corner:0-1-2-3"),
        *("straight:37", "straight:-1", "straight:000", "straight", "dozen:0", "red:1", "17", "main", ""),
    ],
)
def test_numbers_that_do_not_touch_are_refused(typed):
    with pytest.raises(Refused) as refusal:
        ROULETTE.check_bets({typed: 100})
    assert refusal.value.reason is Reason.UNKNOWN


@settings(derandomize=True, database=None)
@given(st.sampled_from(["", "split:", "straight"]), st.text())
def test_any_text_is_a_wager_or_a_refusal(start, text):
    try:
        name = ROULETTE.wager_name(start + text)
    except Refused:
        return
    assert name in wagers()


def test_two_spellings_of_one_wager_share_its_limit():
    with pytest.raises(Refused) as refusal:
        ROULETTE.check_bets({"split:17-20": 6000, "split:20-17": 6000})
    assert refusal.value.reason is Reason.OVER_LIMIT


def test_a_wager_whose_odds_are_off_is_not_taken():
    table = load_game(GameSettings(game="mystery-card-roulette", paytables={"layout": {"top_line": "off"}}))
    with pytest.raises(Refused):
        table.check_bets({"top_line": 100})


def test_results_name_the_number():
    seat = play(ROULETTE, "17", ({"black": 100, "red": 100}, "")).seats[1]
    assert list(map(explain, seat.results)) == ["17 black, pays 1 to 1", "17 is not covered"]
    assert seat.hands()[0].name == "17 black"
