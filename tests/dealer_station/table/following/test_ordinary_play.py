"""A table follows a shoe that deals as it should."""

from random import Random

import pytest

from _livebank.cards import STANDARD_DECK
from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.twins import card_byte
from protocol import requests
from table_games import Dealt, Turned
from table_games._engine.felt import Felt
from tests.dealer_station.table.following.angel_eye import (
    BANKER,
    BANKER_WINS,
    PLAYER,
    PLAYER_WINS,
    POSITIONS,
    Shoe,
)
from tests.virtual import Table


def test_a_withheld_card_lies_face_down_in_its_place_and_turns_when_its_face_comes(table):
    table.draw("9s 8d Kh")
    assert table.felt == ([None, None], [None])
    assert table.look().instruction.headline == "DRAW: Banker's second card"
    table.draw("Qc")
    assert table.look().instruction.headline == "FOLLOW the shoe"
    table.report("I", 0x81, card_byte("9s"))
    assert table.felt == (["9s", None], [None, None])


def test_nothing_is_paid_until_the_shoe_has_given_the_same_result(table):
    table.send_round(PLAYER_WINS, None)
    assert (table.look().status.phase, table.credit()) == ("dealing", 990_00)
    table.report("G", PLAYER)
    assert (table.credit(), table.session.last_round.confirmed) == (1010_00, {"player": 10_00})


def test_the_first_card_closes_the_betting(table):
    table.shoe.draw("9s")
    assert table.bet(2, player=10) == "Betting has closed"
    assert table.ask(1, requests.PlaceBets(1, {}, table.session.status.rules)).refusal.reason == "late"


def test_a_round_with_no_bet_is_followed_for_the_scoreboard():
    table = Shoe(risk={"mid_shoe_entry": False})
    table.send_round(PLAYER_WINS, PLAYER)
    assert (table.scoreboard, table.look().shoe_left, table.bet(player=10)) == (["P9n"], 412, None)


def test_a_round_that_begins_before_the_last_is_final_takes_no_bets():
    table = Shoe(timing={"result_seconds": 5})
    table.deal(PLAYER_WINS)
    table.draw("2s 7c")
    assert (table.look().status.phase, table.look().waiting_cards) == ("result", 2)
    table.run(6)
    assert (table.credit(), table.session.status.round, table.felt) == (1010_00, 2, ([None], [None]))
    assert table.ask(1, requests.PlaceBets(2, {"player": 5_00}, table.session.status.rules)).refusal


def test_a_burn_is_a_new_shoe_though_nobody_says_so(table):
    table.deal(PLAYER_WINS)
    table.bet(banker=10)
    table.shoe.load(burn=True)
    table.draw("2c Jd")
    assert (table.session.status.shown_card, table.look().instruction.headline) == ("2c", "BURN: 1 card")
    table.draw("2c")
    assert (table.look().shoe_left, table.scoreboard, table.session.bets) == (413, [], {"banker": 10_00})
    table.deal(BANKER_WINS)
    assert table.credit() == 1019_50


def test_a_table_that_is_opened_in_mid_shoe_needs_no_burn():
    table = Shoe(shoe={})
    table.deal(PLAYER_WINS)
    assert (table.look().status.phase, table.scoreboard) == ("betting", ["P9n"])


def test_the_cut_card_waits_its_turn_behind_the_reports_before_it():
    table = Shoe(timing={"result_seconds": 5})
    table.deal(PLAYER_WINS)
    table.send_round(BANKER_WINS, BANKER | 2)
    table.draw("9s")
    table.write(table.twin.cut_card())
    table.run()
    assert not table.station.state.tables["1"].carry.shoe.cut_card_out
    table.run(12)
    assert (table.scoreboard, table.station.state.tables["1"].carry.shoe.cut_card_out) == (["P9n", "B4b"], True)


def test_a_shoe_that_gives_each_face_at_once_is_followed_too(table):
    for position, card in zip(POSITIONS, PLAYER_WINS.split(), strict=False):
        table.report("D", position, card_byte(card))
    assert table.felt == (["9s", "Kh"], ["8d", "Qc"])
    table.report("I", 0x81, card_byte("9s"))
    table.report("G", PLAYER)
    assert table.credit() == 1010_00


def test_with_another_game_a_withheld_card_is_an_unread_one():
    table = Table("casino-war", reader={"protocol": "angel-eye"})
    table.deal("")
    table.write(BaccaratTwin().card("9s"))
    assert table.look().fault.kind == "unread_card"


def test_only_a_withheld_card_turns_without_its_commitment_and_only_once():
    for dealt in ([Dealt("player")], [Dealt("player", withheld=True), Turned("player", 0, "2c", b"")]):
        felt = Felt()
        for event in dealt:
            felt.show(event)
        with pytest.raises(RuntimeError, match="not the one"):
            felt.show(Turned("player", 0, "9s", b""))


def test_the_twin_draws_and_judges_as_the_rules_do():
    table, random = Shoe(shoe={"shuffle": "continuous"}), Random(1)
    for number in range(1, 301):
        while not table.shoe.round_is_dealt:
            table.shoe.draw(random.choice(STANDARD_DECK))
        table.shoe.finish()
        assert (table.look().fault, table.look().status.round) == (None, number + 1)
    assert len(table.scoreboard) == 300 % 104
