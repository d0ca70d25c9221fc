"""Rules that the scenario files leave out. The cards given are exactly those that the round must use."""

import pytest

from table_games import GameSettings, Reason, Refused, load_game
from table_games._engine.stake import net_by_wager
from tests.table_games.playing import game, play

BLOCK, ROOF = game("block-blackjack"), game("raise-the-roof-blackjack")
STIFF, SPANISH = game("lucky-stiff-blackjack"), game("spanish-21")


def nets(table, cards, actions="", **bets):
    round_ = play(table, cards, ({"main": 1000} | bets, actions))
    assert len(round_.drawn) == len(cards.split())
    return net_by_wager(round_.seats[1].results)


def refusal(table, cards, actions, **bets):
    with pytest.raises(Refused) as refused:
        nets(table, cards, actions, **bets)
    return refused.value.reason


def test_a_king_and_a_ten_split():
    assert nets(game(), "Ks 9d Th Tc Qd 9s", "split stand stand") == {"main": 1000}


def test_a_resplits_new_hand_comes_directly_after_the_current_one():
    round_ = play(ROOF, "8s 7d 8h Tc 8d Ks Qs Js", ({"main": 1000}, "split split stand stand stand"))
    hands = [hand.cards for hand in round_.seats[1].hands() if hand.place == "player"]
    assert hands == [("8s", "Ks"), ("8d", "Qs"), ("8h", "Js")]


def test_split_aces_that_get_one_card_are_not_resplit():
    assert nets(ROOF, "As 7d Ah Tc Ad Ac", "split") == {"main": -2000}


def test_a_charlie_pays_on_a_split_hand():
    assert nets(game(charlie_cards=4), "2s Kd 2h Qc 2c 2d 9s 9h", "split hit hit stand") == {"main": 0}


def test_a_soft_hand_is_not_a_9_to_11_double():
    assert refusal(game(double_on="9-11"), "As 6d 8h Tc", "double") == Reason.NOT_OFFERED


def test_a_double_for_less_needs_its_rule():
    assert refusal(game(), "6s 6d 5h Tc", "double:5.00") == Reason.NOT_OFFERED


def test_table_limits_do_not_bind_a_double():
    assert nets(ROOF, "6s 7d 5h Tc 9c", "double:0.01") == {"main": 1001}
    assert nets(ROOF, "6s 7d 5h Tc 9c", "double", main=50000) == {"main": 100000}


def test_there_is_no_surrender_after_a_split():
    assert refusal(game(), "8s Kd 8h Tc 8d", "split surrender") == Reason.NOT_OFFERED


def test_full_insurance_is_half_the_bet_rounded_down():
    assert nets(game(), "Ts Ad 9h Kc", "insure", main=501) == {"insurance": 500, "main": -501}
    assert refusal(game(), "Ts Ad 9h Kc", "insure:2.51", main=501) == Reason.OVER_LIMIT


@pytest.mark.parametrize("table", [game(blackjack_pays="6:5"), SPANISH])
def test_there_is_no_even_money_at_6_to_5_or_in_spanish_21(table):
    assert refusal(table, "As Ad Kh 9c", "even-money") == Reason.NOT_OFFERED


def test_buster_stays_live_after_a_surrender():
    assert nets(game(), "Ts Kd 6h 6c Qd", "surrender", buster=100) == {"main": -500, "buster": 200}


def test_with_no_hole_card_a_natural_waits_for_one_dealer_card_only():
    assert nets(BLOCK, "As Kd Kh 2c") == {"main": 1500}
    assert nets(BLOCK, "As Kd Kh Ac") == {"main": 0}


def test_with_no_hole_card_even_money_needs_no_dealer_card():
    assert nets(BLOCK, "As Ad Kh", "even-money") == {"main": 1000}


def test_with_no_hole_card_insurance_on_a_bust_hand_draws_one_dealer_card():
    assert nets(BLOCK, "Ts Ad 6h Kc 2d", "insure hit") == {"main": -1000, "insurance": -500}


def test_with_no_hole_card_a_dealer_natural_takes_a_doubled_21():
    assert nets(BLOCK, "6s Kd 5h Tc Ac", "double") == {"main": -2000}


def test_a_natural_may_raise_the_roof_and_the_bust_card_pays_both_stakes():
    assert nets(ROOF, "As Td Kh 6c 6d", "raise:2", roof=100) == {"main": 1500, "roof": 1000, "roof_raise": 2000}


def test_a_dealer_natural_takes_the_roof_before_any_raise():
    assert nets(ROOF, "9s Td 9h Ac", roof=100) == {"roof": -100, "main": -1000}


def test_4567_must_be_the_dealers_whole_hand():
    assert nets(ROOF, "Ts 4d 9h 5d 6d Ad 7d", "raise:1 stand", roof=100)["roof"] == 500


def test_the_roof_settles_before_the_main_wager():
    assert list(nets(ROOF, "Ts 6d 9h Tc Kd", "raise:1 stand", roof=100)) == ["roof", "roof_raise", "main"]


def test_lucky_stiff_pays_a_natural_and_a_pair_even_against_a_dealer_natural():
    assert nets(STIFF, "As Kd Kh Ac", lucky_stiff=500) == {"lucky_stiff": 500, "main": 0}
    assert nets(STIFF, "8s Kd 8h Ac", lucky_stiff=500) == {"lucky_stiff": 5000, "main": -1000}


def test_a_soft_hand_is_no_stiff():
    assert nets(STIFF, "As 6d 5h Tc Kd", "stand", lucky_stiff=500) == {"lucky_stiff": -500, "main": 1000}


def test_with_the_pair_line_off_a_stiff_pair_follows_the_main_wager():
    table = load_game(GameSettings(game="lucky-stiff-blackjack", paytables={"lucky_stiff": {"stiff_pair": "off"}}))
    assert nets(table, "8s 6d 8h Tc Kd", "stand", lucky_stiff=500)["lucky_stiff"] == 2500
    assert nets(table, "8s 7d 8h Tc Kd 2c", "split stand stand", lucky_stiff=500)["lucky_stiff"] == 0


def test_lucky_stiff_doubles_in_fives_and_insures_in_cents():
    assert refusal(STIFF, "6s 7d 5h Tc", "double:7.50") == Reason.OFF_STEP
    assert nets(STIFF, "Ts Ad 9h Kc", "insure:0.01")["insurance"] == 2


@pytest.mark.parametrize(
    ("cards", "net"),
    [
        ("6s Kd 7h Qc 8s", 1500),
        ("6h Kd 8h Qc 7h", 2000),
        ("8s Kd 7s Qc 6s", 3000),
        ("7s Kd 7s Qc 7s", 3000),
        ("2s Kd 2h Qc 2c 2d 3s Kh", 2000),
        ("2s Kd 2h Qc 2c 2d 2s 2h 2c 7h", 3000),
    ],
)
def test_a_bonus_21_replaces_even_money(cards, net):
    assert nets(SPANISH, cards, "hit " * (len(cards.split()) - 4)) == {"main": net}


def test_split_sevens_get_the_bonus_21_but_not_super_sevens():
    assert nets(SPANISH, "7h 7d 7h Kc 7h 7h Qs", "split hit stand") == {"main": 2000}


def test_super_sevens_pays_less_under_25_and_envy_is_paid_once_to_the_others():
    seats = ({"main": 2499}, "hit"), ({"main": 2500}, "hit"), ({"main": 500}, "surrender")
    results = [net_by_wager(seat.results) for seat in play(SPANISH, "7h 7d 7h Kc 7h", *seats).seats.values()]
    assert [(net.get("super_sevens"), net.get("envy")) for net in results] == [
        (100000, None),
        (500000, None),
        (None, 5000),
    ]


def test_spanish_split_aces_resplit_hit_and_double():
    assert nets(SPANISH, "As 7d Ah Kc Ad 2c 8d 9c 5h 5d", "split split double stand hit") == {"main": 4000}
