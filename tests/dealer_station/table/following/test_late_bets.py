"""A card too many, and any bet that may have been placed after a card was seen."""

import pytest

from hw_sim._devices.twins import card_byte
from protocol import requests
from tests.dealer_station.table.following.angel_eye import (
    PLAYER_WINS,
    Shoe,
)


def test_an_overdrawn_card_holds_the_table_until_the_shoe_cancels_it(table):
    table.draw(f"{PLAYER_WINS} 5h")
    table.report("E", 0xC7)  # the real shoe has timed out while it waited
    assert table.fault == "overdrawn_card"
    table.shoe.finish()
    table.run()
    assert (table.fault, table.credit(), table.look().shoe_left) == (None, 1010_00, 411)


@pytest.mark.parametrize("said", ["before the bets", "with the next card"])
def test_an_unseen_overdrawn_card_begins_the_next_round_and_bets_are_still_taken(table, said):
    table.draw(f"{PLAYER_WINS} 2s")
    table.shoe.finish(keep_overdrawn=True)
    if said == "before the bets":
        table.write(table.twin.use_kept_card())
    table.run()
    assert not table.bet(banker=10)
    table.draw("7c 9s 7h Qd")
    table.shoe.finish()
    table.run()
    assert (table.credit(), table.scoreboard, table.look().shoe_left) == (1019_50, ["P9n", "B4b"], 407)


def test_no_bet_is_taken_while_an_overdrawn_card_whose_face_was_given_is_out(table):
    table.report("d", 0xA0, card_byte("9s"))
    assert table.fault == "seen_card"
    assert table.ask(2, requests.PlaceBets(1, {"player": 5_00}, table.session.status.rules)).refusal
    table.remedy("burn")
    assert not table.bet(2, player=10)


def test_a_cancelled_card_that_is_used_after_all_needs_a_supervisor(table):
    table.report("d", 0xA0, 0x80)
    table.report("i", 0x81, card_byte("9s"))
    table.report("R", 0x81, 0x80)
    assert table.fault == "late_bets"


def test_bets_that_may_have_come_after_the_first_card_are_not_paid_without_a_supervisor(table):
    table.shoe.restart()
    table.shoe.draw_unreported("9s")
    table.draw("8d Kh Qc")
    table.shoe.finish()
    table.remedy("confirm")  # the gap
    assert (table.fault, table.credit()) == ("late_bets", 990_00)
    assert "supervisor" in table.refusal(requests.Remedy(table.look().fault.id, "confirm"), supervised=False)
    table.remedy("confirm")
    assert table.credit() == 1010_00


def test_a_later_rounds_faces_are_not_paid_on_a_dealers_word(table):
    table.draw(PLAYER_WINS)
    table.unplug()
    table.shoe.finish()
    table.twin.frame("P")
    table.draw("8d 9s Kh Qc")
    table.plug()
    table.shoe.finish()
    table.remedy("confirm")  # the gap
    assert (table.fault, table.credit()) == ("late_bets", 990_00)


def test_bets_that_were_taken_while_the_shoe_dealt_unheard_need_a_supervisor_though_betting_has_closed():
    table = Shoe(timing={"betting_seconds": 5})
    table.unplug()
    table.draw(PLAYER_WINS)
    assert not table.bet(player=100)
    table.run(7)
    table.plug()
    table.shoe.finish()
    while table.fault == "check_felt":
        table.remedy("confirm")
    assert (table.fault, table.credit()) == ("late_bets", 900_00)


def test_a_kept_card_whose_face_the_shoe_then_gives_closes_the_betting(table):
    table.report("d", 0xA0, 0x80)
    table.report("R", 0x81, card_byte("9s"))
    assert table.ask(2, requests.PlaceBets(1, {"player": 5_00}, table.session.status.rules)).refusal.reason == "late"
