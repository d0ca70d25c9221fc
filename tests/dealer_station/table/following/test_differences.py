"""A shoe that disagrees with the rules, or with what a supervisor has entered, holds the table."""

import pytest

from protocol import requests
from tests.dealer_station.table.following.angel_eye import (
    BANKER,
    BANKER_WINS,
    PLAYER,
    PLAYER_WINS,
    POSITIONS,
    Shoe,
    enter_by_hand,
)


@pytest.mark.parametrize(
    ("cards", "result", "positions", "both"),
    [
        (PLAYER_WINS, BANKER, POSITIONS, "Shoe: Banker. Rules: Player."),
        (PLAYER_WINS, PLAYER | 1, POSITIONS, "Shoe: Player and Player Pair. Rules: Player."),
        (
            f"{PLAYER_WINS} 2c",
            BANKER,
            POSITIONS,
            "Shoe: Banker; 3 cards to Player, 2 cards to Banker. Rules: Player; 2 cards to Player, 2 cards to Banker.",
        ),
        ("2s 7c 9s 7h", BANKER | 2, POSITIONS, "Shoe: Banker and Banker Pair. Rules: Player's third card is due."),
        (
            BANKER_WINS,
            BANKER | 2,
            (*POSITIONS[:4], 0x93),
            "Shoe: Banker and Banker Pair; 2 cards to Player, 3 cards to Banker. "
            "Rules: Banker and Banker Pair; 3 cards to Player, 2 cards to Banker.",
        ),
    ],
    ids=["winner", "pair", "a card more", "a card fewer", "a card elsewhere"],
)
def test_a_shoe_that_differs_from_the_rules_holds_the_table_and_both_are_shown(table, cards, result, positions, both):
    table.send_round(cards, result, positions)
    table.run(60)
    assert (table.fault, table.look().instruction.detail, table.credit()) == ("shoe_differs", both, 990_00)


def test_a_supervisor_can_go_by_the_rules_and_a_card_too_many_is_burnt(table):
    table.send_round(f"{PLAYER_WINS} 2c", BANKER)
    table.remedy("confirm")
    assert (table.fault, table.felt) == ("surplus_card", (["9s", "Kh"], ["8d", "Qc"]))
    table.remedy("burn")
    assert (table.credit(), table.scoreboard) == (1010_00, ["P9n"])


def test_a_supervisor_can_correct_the_card_that_made_the_difference(table):
    table.send_round(PLAYER_WINS, BANKER)
    preview = table.command(requests.Correct(1, 0, "7s", preview=True), supervised=True).answer
    assert (preview.seats, table.fault) == ({1: (10_00, -10_00)}, "shoe_differs")
    table.command(requests.Correct(1, 0, "7s"), supervised=True)
    table.run()
    assert (table.credit(), table.session.last_round.wagers, table.scoreboard) == (990_00, {"player": -10_00}, ["B8n"])


def test_an_entered_card_that_the_shoe_then_reads_otherwise_holds_the_table(table):
    table.draw(PLAYER_WINS)
    table.run(31)
    table.remedy("enter", "9h")
    table.shoe.finish()
    assert "Player's first card is 9s. Rules: Player; it was entered as 9h" in table.look().instruction.detail


def test_faces_that_come_after_a_supervisor_has_entered_others_hold_the_result():
    table = Shoe(timing={"result_seconds": 5})
    table.bet(player=10)
    table.draw("8d 9s Kh Qc")
    table.run(31)
    enter_by_hand(table, PLAYER_WINS)
    table.shoe.finish()
    table.run(6)
    assert (table.fault, table.credit()) == ("shoe_differs", 990_00)


def test_a_result_that_comes_after_a_supervisor_has_gone_by_the_rules_is_still_compared():
    table = Shoe(timing={"result_seconds": 5})
    table.bet(player=10)
    table.send_round(PLAYER_WINS, None)
    table.run(31)
    table.remedy("confirm")
    table.report("G", BANKER)
    table.run(6)
    assert (table.fault, table.credit()) == ("shoe_differs", 990_00)


def test_a_ninth_card_of_a_kind_is_not_turned(table):
    for _ in range(2):
        table.send_round("9s 9s 9s 9s", 0xA3)
    table.send_round(PLAYER_WINS, PLAYER)
    assert (table.fault, table.felt) == ("impossible_card", ([None, "Kh"], ["8d", "Qc"]))
    table.remedy("enter", "9h")
    assert table.scoreboard == ["T8npb", "T8npb", "P9n"]
