"""A shoe that restarts, falls silent or loses a report, and a round that is voided or finished by hand."""

from protocol import requests
from tests.dealer_station.table.following.angel_eye import (
    BANKER,
    BANKER_WINS,
    PLAYER_WINS,
    enter_by_hand,
)


def test_a_restart_between_rounds_changes_nothing(table):
    table.shoe.restart()
    table.deal(PLAYER_WINS)
    assert (table.fault, table.credit()) == (None, 1010_00)


def test_a_restart_in_mid_round_holds_it_and_the_next_round_waits_for_the_void(table):
    table.draw("2s 7c")
    table.shoe.restart()
    table.draw(PLAYER_WINS)
    table.shoe.finish()
    table.run()
    assert (table.fault, table.felt) == ("faces_missing", ([None], [None]))
    assert table.session.status.hold
    table.void()
    assert (table.fault, table.credit(), table.scoreboard) == (None, 1000_00, ["P9n"])


def test_faces_that_never_come_are_entered_by_a_supervisor(table):
    table.draw(PLAYER_WINS)
    table.run(29)
    assert table.fault is None
    table.run(2)
    assert "said nothing for 30 seconds" in table.look().instruction.detail
    assert "supervisor" in table.refusal(requests.Remedy(table.look().fault.id, "enter", "9s"), supervised=False)
    for card in PLAYER_WINS.split():
        table.remedy("enter", card)
    assert table.credit() == 1010_00
    table.shoe.finish()
    table.run()
    assert (table.look().status.phase, table.scoreboard) == ("betting", ["P9n"])


def test_a_slow_shoe_lifts_the_hold_by_itself(table):
    table.draw(PLAYER_WINS)
    table.run(31)
    table.shoe.finish()
    table.run()
    assert (table.fault, table.credit()) == (None, 1010_00)


def test_cards_that_are_drawn_to_finish_a_round_by_hand_begin_no_round_of_their_own(table):
    table.draw("9s 8d")
    table.shoe.restart()
    table.run()
    for card in ("9s", "8d"):
        table.remedy("enter", card)
    for card in ("Kh", "Qc"):
        table.draw(card)
        table.remedy("enter", card)
    assert (table.credit(), table.look().status.phase) == (1010_00, "betting")
    table.deal("")
    assert table.fault == "shoe_behind"
    table.shoe.restart()
    table.deal(BANKER_WINS)
    assert table.scoreboard == ["P9n", "B4b"]


def test_the_rest_of_a_voided_round_is_passed_over(table):
    table.draw("9s 8d")
    table.void()
    table.bet(banker=10)
    table.draw("Kh Qc")
    table.shoe.finish()
    table.deal(BANKER_WINS)
    assert (table.credit(), table.scoreboard, table.look().shoe_left) == (1009_50, ["B4b"], 407)


def test_a_lost_report_holds_the_table_and_shifts_no_card(table):
    table.draw("Ts 3d 2h 3c")
    table.shoe.draw_unreported("6c")
    table.draw("3h")
    assert table.fault == "check_felt"
    table.remedy("confirm")
    table.shoe.finish()
    table.run()
    places = table.session.last_round.seat.felt.places
    assert (places["player"], places["banker"]) == (["Ts", "2h", "6c"], ["3d", "3c", "3h"])


def test_a_round_whose_result_never_comes_needs_a_supervisor(table):
    table.send_round(PLAYER_WINS, None)
    table.report("D", 0x81, 0x80)
    assert table.fault == "result_missing"
    table.remedy("confirm")
    table.run(1)
    assert (table.credit(), table.felt) == (1010_00, ([None], []))


def test_a_whole_round_that_waits_is_still_followed_after_this_one_is_finished_by_hand(table):
    table.draw("9s 8d")
    table.shoe.restart()
    table.send_round(BANKER_WINS, BANKER | 2)
    enter_by_hand(table, PLAYER_WINS)
    table.run(1)
    assert (table.fault, table.credit(), table.scoreboard) == (None, 1010_00, ["P9n", "B4b"])


def test_the_shoe_is_not_behind_once_a_supervisor_has_gone_by_the_rules(table):
    table.send_round(PLAYER_WINS, None)
    table.run(31)
    table.remedy("confirm")
    table.deal("")
    assert table.fault is None
