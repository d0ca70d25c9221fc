import pytest

from table_games import GameSettings, Reason, Refused, SettingsError, load_game
from table_games._engine.round import Round
from table_games._engine.stake import net_by_wager
from table_games._games import explain
from tests.table_games.playing import game, play

WAR = game("casino-war")
MAIN = {"main": 1000}
TIE_AND_BURNS = "9s 9d 2c 3c 4c "


def nets(round_, seat=1):
    return net_by_wager(round_.seats[seat].results)


@pytest.mark.parametrize(
    ("cards", "net", "why"), [("As Kd", 1000, "ace beats king, pays 1 to 1"), ("Ts Jd", -1000, "ten loses to jack")]
)
def test_the_higher_rank_wins_even_money(cards, net, why):
    round_ = play(WAR, cards, (MAIN | {"tie": 100}, ""))
    assert nets(round_) == {"main": net, "tie": -100}
    assert explain(round_.seats[1].results[-1]) == why


@pytest.mark.parametrize(("cards", "main", "war"), [("Kh Qh", 0, 1000), ("5h 5d", 0, 2000), ("2h 3d", -1000, -1000)])
def test_a_war_pays_1_or_2_on_a_second_tie_and_otherwise_takes_both_stakes(cards, main, war):
    assert nets(play(WAR, TIE_AND_BURNS + cards, (MAIN, "war"))) == {"main": main, "war": war}


def test_autoplay_surrenders_for_half_rounded_down_and_nothing_is_burnt():
    round_ = play(WAR, "9s 9d", ({"main": 1001, "tie": 100}, ""))
    assert nets(round_) == {"main": -501, "tie": 1000}


def test_another_seats_war_leaves_a_surrender_alone():
    round_ = play(WAR, TIE_AND_BURNS + "Kh Qh", (MAIN, "war"), (MAIN, "surrender"))
    assert nets(round_, 2) == {"main": -500}
    assert [round_.seats[seat].hands()[1].name for seat in (1, 2)] == ["King", "Nine"]
    assert round_.felt.places["burn"] == [None] * 3


def test_a_seat_that_cannot_pay_for_war_is_still_asked():
    round_ = Round(WAR, {1: MAIN})
    round_.deal("9s", b"")
    round_.deal("9d", b"")
    assert [(o.action, o.unaffordable) for o in round_.seats[1].offers(999)] == [("war", True), ("surrender", False)]


def test_the_tie_wager_needs_the_main_wager():
    with pytest.raises(Refused) as refusal:
        WAR.check_bets({"tie": 100})
    assert refusal.value.reason is Reason.NEEDS_WAGER


def test_a_second_tie_still_wins_with_its_own_line_off():
    table = load_game(GameSettings(game="casino-war", paytables={"war": {"second_tie": "off"}}))
    assert nets(play(table, TIE_AND_BURNS + "5h 5d", (MAIN, "war")))["war"] == 1000


def test_a_war_that_cannot_be_won_is_refused():
    with pytest.raises(SettingsError, match="war_won"):
        load_game(GameSettings(game="casino-war", paytables={"war": {"war_won": "off"}}))
