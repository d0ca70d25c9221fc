from collections import Counter
from itertools import combinations

import pytest

from _livebank.cards import JOKER, STANDARD_DECK
from table_games import GameSettings, Refused, load_game
from table_games._engine.round import Round
from table_games._engine.stake import net_by_wager
from table_games._games.pai_gow.fortune import fortune_lines
from tests.table_games.playing import game, play

PAI_GOW = game("pai-gow-poker")
MAIN = {"main": 1000}
EIGHTS = "8s 8d Ah Qc 7d 4s 2h"
DEALER = " 3c 3d Kc Jc 9d 6h 2c"


def nets(round_, seat=1):
    return net_by_wager(round_.seats[seat].results)


def asked(cards):
    round_ = Round(PAI_GOW, {1: MAIN})
    for card in cards.split():
        round_.deal(card, b"")
    return round_


@pytest.mark.parametrize(
    ("dealer", "net"),
    [
        (DEALER, 1000),
        (" As Qd 5c 5h 9d 3c Jh", 0),
        (" As Qd Tc Th 9d 3c 6h", -1000),
        (" 8c 8h As Qd 7c 4d 2c", -1000),
    ],
)
def test_both_hands_must_win_and_equal_hands_go_to_the_dealer(dealer, net):
    assert nets(play(PAI_GOW, EIGHTS + dealer, (MAIN, ""))) == {"main": net}


def test_a_dealers_nine_high_pushes_main_and_pays_tiger_9():
    round_ = play(PAI_GOW, EIGHTS + " Jc Jd 9s 8h 6c 4d 3s", (MAIN | {"tiger_9": 100}, ""))
    assert nets(round_) == {"main": 0, "tiger_9": 3000}


def test_a_pair_of_nines_is_not_nine_high():
    round_ = play(PAI_GOW, EIGHTS + " Jc Jd 9s 9h 6c 4d 3s", (MAIN | {"tiger_9": 100}, ""))
    assert nets(round_) == {"main": -1000, "tiger_9": -100}


def test_each_seat_sets_the_shared_hand_for_itself():
    round_ = play(PAI_GOW, EIGHTS + DEALER, (MAIN, "low:q♣,AH"), (MAIN, "low:4s,2h"))
    assert (nets(round_, 1), nets(round_, 2)) == ({"main": 1000}, {"main": 0})


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("low:8s,8d", r"two-card hand \(pair of eights\) would beat the five-card hand \(ace high\)"),
        ("low:Ah", "two cards, not 1"),
        ("low:Ah,Qc,2h", "two cards, not 3"),
        ("low:Ah,Ah", "Ah twice"),
        ("low:Ah,Kc", "does not hold Kc"),
        ("low:Ah,17", "does not hold 17"),
        ("low:Ah,", "a card is"),
        ("low", "low:CARD,CARD, house-way"),
    ],
)
def test_a_foul_is_refused_with_its_reason_and_asked_again(action, why):
    round_ = asked(EIGHTS + DEALER)
    with pytest.raises(Refused, match=why):
        round_.decide(1, action, 0)
    assert round_.deciding == {1}


def test_hands_are_seven_cards_until_they_are_set():
    def shape(seat):
        return [(hand.place, len(hand.cards)) for hand in seat.hands()]

    round_ = asked(EIGHTS + DEALER)
    assert shape(round_.seats[1]) == [("dealer", 7), ("player", 7)]
    round_.decide(1, "house-way", 0)
    assert shape(round_.seats[1]) == [("dealer", 7), ("player", 5), ("player_low", 2)]
    round_.close_prompt()
    console = PAI_GOW.replay({}, round_.felt.events)
    assert shape(console) == [("dealer", 5), ("dealer_low", 2), ("player", 7)]
    assert console.hands()[1].cards == ("Kc", "Jc")


@pytest.mark.parametrize(
    ("cards", "pays", "envy"),
    [
        ("As 2s 3s 4s 5s 6s 7s", 8000, 5000),
        ("As Ks Qs Js Jk Kh Qh", 2000, 1000),
        ("8s 9s Ts Jk Qs Ks As", 1000, 500),
        ("As Ad Ah Ac Jk 5s 7h", 400, 250),
        ("As Ks Qs Js Ts Kh Jk", 150, 50),
        ("As 2s 3s 4s Jk 9h Qh", 50, 20),
        ("As Ad Ah Jk 9s 5s 7h", 25, 5),
        ("As Jk 5d 5h 5s 9s 7h", 5, 0),
        ("2s 4s 9s Qs Jk 7h 7d", 4, 0),
        ("5s 5d 5h 6c 7s 8d 9h", 3, 0),
        ("5s Kd Qh 6c 7s 8d 9h", 2, 0),
        ("5s 5d Qh Qd 7s 7d 9h", -1, 0),
    ],
)
def test_fortune_pays_its_best_line_and_envy_once(cards, pays, envy):
    seat = (MAIN | {"fortune": 500}, "")
    won = nets(play(PAI_GOW, cards + DEALER, seat, seat, seat))
    assert (won["fortune"], won.get("envy", 0)) == (500 * pays, 100 * envy)


def test_envy_needs_two_seats_with_five_dollars_on_fortune():
    seats = (MAIN | {"fortune": 500}, ""), (MAIN | {"fortune": 499}, "")
    round_ = play(PAI_GOW, "As Ad Ah Ac 9s 5s 7h" + DEALER, *seats)
    assert "envy" not in nets(round_, 1) | nets(round_, 2)


def test_the_line_that_pays_most_follows_an_overridden_paytable():
    table = load_game(GameSettings(game="pai-gow-poker", paytables={"fortune": {"straight": 7}}))
    assert nets(play(table, "5s 5d 5h 6c 7s 8d 9h" + DEALER, (MAIN | {"fortune": 100}, "")))["fortune"] == 700


def test_a_suit_holds_8_natural_and_49_joker_seven_card_straight_flushes():
    found = Counter(fortune_lines(cards)[0] for cards in combinations((*STANDARD_DECK[:13], JOKER), 7))
    assert (found["natural_seven_card_straight_flush"], found["joker_seven_card_straight_flush"]) == (8, 49)
