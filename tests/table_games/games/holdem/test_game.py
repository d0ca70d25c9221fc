import pytest

from table_games import GameSettings, Refused, SettingsError, load_game
from table_games._engine.game import Meter
from table_games._engine.path import JACKPOT
from table_games._engine.stake import net_by_wager
from tests.table_games.playing import game, play

HOLDEM = game("ultimate-texas-holdem")
ANTE = {"ante": 1000}
PROGRESSIVE = {"trips": 100, "progressive": 100}
FLUSH_AGAINST_NO_PAIR = "Ah 9h Kd 3c 2h 7h Jh 5s Qc"
ROYAL = "Ah Kh 2d 3c Qh Jh Th 5s 7c"
STRAIGHT_FLUSH = "9h Kh 2d 3c Qh Jh Th Ah 7c"


def nets(cards, bets, actions=""):
    return net_by_wager(play(HOLDEM, cards, (bets, actions)).seats[1].results)


def progressive(round_):
    result = next(result for result in round_.seats[1].results if result.wager == "progressive")
    return result.net_cents, result.from_meter_cents


@pytest.mark.parametrize(
    ("actions", "times"), [("raise:4", 4), ("raise:3", 3), ("check raise:2", 2), ("check check raise:1", 1)]
)
def test_a_seat_raises_once_and_less_the_longer_it_waits(actions, times):
    assert nets(FLUSH_AGAINST_NO_PAIR, ANTE, actions) == {"ante": 0, "blind": 1500, "raise": 1000 * times}


@pytest.mark.parametrize(
    ("cards", "ante", "blind", "raised"),
    [
        ("As Ad Ks Kd 2c 7h 9d Js 4c", 1000, 0, 4000),
        ("Ks Kd As Ad 2c 7h 9d Js 4c", -1000, -1000, -4000),
        ("Qs 3d As Kd 2c 7h 9d Js 4c", 0, -1000, -4000),
        ("2s 3d 2h 3c Tc Jh Qd Ks Ac", 0, 0, 0),
    ],
    ids=["a small win pushes the blind", "a loss", "a loss to no pair pushes the ante", "equal hands"],
)
def test_the_showdown(cards, ante, blind, raised):
    assert nets(cards, ANTE, "raise:4") == {"ante": ante, "blind": blind, "raise": raised}


def test_a_fold_loses_ante_and_blind_to_any_dealer_but_not_trips():
    won = nets(FLUSH_AGAINST_NO_PAIR, ANTE | {"trips": 100}, "check check fold")
    assert won == {"ante": -1000, "blind": -1000, "trips": 600}


@pytest.mark.parametrize(("board", "last"), [("2c 2h 9d Js 4c", "raise:1"), ("2c 7h 9d Js 4c", "fold")])
def test_autoplay_checks_and_then_raises_with_any_pair(board, last):
    assert play(HOLDEM, "Qs 3d As Kd " + board, (ANTE, "")).seats[1].actions == ["check", "check", last]


def test_an_ante_costs_itself_the_blind_and_one_raise():
    assert HOLDEM.cost(ANTE | PROGRESSIVE) == 3200


@pytest.mark.parametrize("bets", [{"progressive": 100}, ANTE | {"progressive": 200}, ANTE | {"blind": 1000}])
def test_the_progressive_is_one_dollar_beside_another_wager_and_the_blind_is_not_a_bet(bets):
    with pytest.raises(Refused):
        HOLDEM.check_bets(bets)


def test_the_progressive_is_judged_on_the_flop_and_keeps_its_stake():
    assert nets("7s 7d As Kd 7h 2c 9d 7c 4c", PROGRESSIVE) == {"trips": 3000, "progressive": 800}
    assert nets("7s 7d As Kd 3h 2c 9d 7c 7h", PROGRESSIVE)["progressive"] == -100


@pytest.mark.parametrize(
    ("cards", "seats", "award", "from_meter"),
    [
        (ROYAL, 1, 10_000_75, 10_000_75),
        (ROYAL, 2, 5_000_37, 5_000_37),
        (ROYAL, 20, 1_000_00, 500_03),
        (STRAIGHT_FLUSH, 1, 1_000_07, 1_000_07),
        (STRAIGHT_FLUSH, 3, 500_00, 333_35),
    ],
)
def test_the_meter_is_shared_rounded_down_and_topped_up_by_the_house(cards, seats, award, from_meter):
    round_ = play(HOLDEM, cards, *[(PROGRESSIVE, "")] * seats, (ANTE, ""), meter_cents=10_000_75)
    assert progressive(round_) == (award - 100, from_meter)
    assert (JACKPOT in round_.claims) == (cards == ROYAL)


def test_a_royal_flush_with_no_progressive_wager_leaves_the_meter_alone():
    assert not play(HOLDEM, ROYAL, (ANTE, ""), meter_cents=10_000_00).claims


def test_the_meter_and_the_fixed_amounts_follow_the_awards():
    awards = {"meter_seed": "500.00", "progressive_trips": "60.00"}
    table = load_game(GameSettings(game="ultimate-texas-holdem", awards=awards))
    assert table.meter == Meter("progressive", 500_00, 25)
    assert progressive(play(table, "7s 7d As Kd 7h 2c 2d 9c 4c", (PROGRESSIVE, ""))) == (59_00, 0)


def test_the_meter_cannot_gain_more_than_the_wager():
    with pytest.raises(SettingsError, match="meter_gain"):
        load_game(GameSettings(game="ultimate-texas-holdem", awards={"meter_gain": "1.01"}))
