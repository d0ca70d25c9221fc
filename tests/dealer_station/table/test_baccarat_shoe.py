"""Baccarat's burn, cut card and scoreboard, on a reader that gives each face as it is drawn."""

import pytest

from dealer_station._console.announcements import words_to_announce
from dealer_station._setup.table_file import table_from
from hw_sim._harness.bank import harness_table
from protocol import requests
from table_games import SettingsError
from tests.virtual import Table

PLAYER_WINS = "9s 8d Kh Qc"
BANKER_WINS = "2s 7c 9s 7h Qd"


def scoreboard(table):
    return table.ask(1, requests.Join()).answer.scoreboard


@pytest.mark.parametrize(("shown", "burnt"), [("As", 1), ("7d", 7), ("Tc", 10), ("Kh", 10)])
def test_the_shown_card_says_how_many_are_burnt(shown, burnt):
    table = Table("baccarat", shoe={})
    assert table.look().instruction.headline == "SHOW one card"
    table.deal(shown)
    assert table.session.status.shown_card == shown
    assert "The card shown is the" in words_to_announce(table.look())
    for card in ["2c", "3c"] * 5:
        if table.look().status.phase == "burn":
            table.deal(card)
    assert (table.look().status.phase, table.look().shoe_left) == ("betting", 416 - 1 - burnt)


def test_the_shown_card_must_be_read_and_the_burnt_ones_need_not_be():
    table = Table("baccarat", shoe={}, reader={"protocol": "line"})
    table.shoe.draw_unread("2c")
    fault = table.look().fault
    assert [option.action for option in fault.remedies] == ["rescan", "enter"]
    table.command(requests.Remedy(fault.id, "enter", "2c"))
    table.shoe.draw_unread("5c")
    assert table.look().instruction.headline == "BURN: 1 card"


def test_a_fixed_burn_is_refused_with_the_reason():
    with pytest.raises(SettingsError, match=r"shoe\.burn_cards is 3; Baccarat shows one card"):
        table_from(harness_table({"game": "baccarat", "shoe": {"burn_cards": 3}}))


def test_after_the_cut_card_the_round_is_finished_and_one_more_is_dealt():
    table = Table("baccarat")
    table.deal("9s 8d")
    table.command(requests.CutCard())
    table.deal("Kh Qc")
    assert (table.session.status.phase, table.session.status.last_hand) == ("betting", True)
    table.deal(BANKER_WINS)
    assert (table.session.status.phase, scoreboard(table)) == ("shuffle", ["P9n", "B4b"])
    table.command(requests.NewShoe())
    assert scoreboard(table) == []


def test_a_round_that_is_voided_before_its_first_card_is_not_the_one_after_the_cut_card():
    table = Table("baccarat")
    table.command(requests.CutCard())
    table.command(requests.Void(1, "no reason to deal"), supervised=True)
    assert not table.look().status.last_hand


def test_the_scoreboard_has_a_corrected_round_as_corrected_and_no_void_one():
    table = Table("baccarat", timing={"confirm_results": True})
    table.deal(PLAYER_WINS)
    table.command(requests.Correct(1, 0, "7s"), supervised=True)
    table.command(requests.ConfirmResult(1))
    table.run()
    table.deal(PLAYER_WINS)
    table.command(requests.Void(2, "a card fell"), supervised=True)
    table.crash()
    table.run(2)
    assert scoreboard(table) == ["B8n"]


def test_no_bet_is_taken_or_withdrawn_while_an_early_card_is_out():
    table = Table("baccarat")
    table.bet(player=10)
    table.shoe.draw("9s")
    table.run()
    assert "held" in table.session.why_no_bets()
    for seat, bets in ((2, {"player": 10_00}), (1, {})):
        assert "held" in table.ask(seat, requests.PlaceBets(1, bets, table.session.status.rules)).refusal.message
    table.command(requests.Remedy(table.look().fault.id, "burn"))
    table.run()
    assert not table.bet(2, player=10)


def test_the_pairs_and_the_tie_close_with_the_side_wagers():
    table = Table("baccarat", risk={"side_wagers_until": 0.01})
    table.deal(BANKER_WINS)
    assert "Side wagers are closed" in table.bet(player_pair=1)
    assert not table.bet(banker=5)
