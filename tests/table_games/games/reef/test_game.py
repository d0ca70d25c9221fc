import pytest

from table_games._engine.round import Round
from table_games._engine.stake import net_by_wager
from table_games._games import explain
from tests.table_games.playing import game, play

REEF = game("reef-routine-poker")
ANTE = {"ante": 1000}


@pytest.mark.parametrize(
    ("cards", "pays"),
    [
        ("As Kd 4h 7c 2s", -1),
        ("9s 9d Ah 7c 2s", -1),
        ("4s 7d 2h Tc Ts", 1),
        ("3s 3d 2h 7c 2s", 2),
        ("3s 3d 3h 7c 2s", 3),
        ("As 3d 4h 5c 2s", 8),
        ("As Ks Qs Js Ts", 250),
    ],
)
def test_the_ante_and_both_raises_are_paid_alike_from_a_pair_of_tens(cards, pays):
    results = play(REEF, cards, (ANTE, "raise raise")).seats[1].results
    assert net_by_wager(results) == dict.fromkeys(("ante", "raise_1", "raise_2"), 1000 * pays)


def test_the_second_raise_does_not_need_the_first():
    assert play(REEF, "Ts Td 4h 7c 2s", (ANTE, "check raise")).seats[1].stakes == {"ante": 1000, "raise_2": 1000}


def test_autoplay_checks_and_a_loss_names_the_hand():
    [result] = play(REEF, "9s 9d 4h 7c 2s", (ANTE, "")).seats[1].results
    assert explain(result) == "pair of nines does not pay"


def test_one_common_card_is_turned_after_each_prompt_even_for_a_seat_that_can_only_check():
    round_ = Round(REEF, {1: ANTE})
    for card in ("Ts", "7d", "4h", "Tc", "2s"):
        round_.deal(card, b"")
    round_.close_prompt()
    player, common = round_.seats[1].hands()
    assert (player.name, common.cards, common.lifted) == ("Pair of tens", ("Tc", None), ("Tc",))
    assert [(o.action, o.unaffordable) for o in round_.seats[1].offers(0)] == [("raise", True), ("check", False)]
