"""What the dealer says, and what recall says of a peek, come from the game."""

import pytest

from table_games._games import peek_text
from tests.table_games.playing import game, play


@pytest.mark.parametrize(
    ("name", "bets", "cards", "call"),
    [
        ("gameace-blackjack", {"main": 500}, "Ts 6d Th 5s 9c", "Dealer has 20."),
        ("casino-war", {"main": 500}, "As Kd", "Dealer has a king."),
        ("casino-war", {"main": 500}, "Ks 8d", "Dealer has an eight."),
        ("gameace-blackjack", {"main": 500}, "Ts 9d Th As", "Dealer has 20."),
        ("gameace-blackjack", {"main": 500}, "Ts 6d Th Ts 9c", "Dealer busts with 25."),
        ("gameace-blackjack", {"main": 500}, "Ts Kd Th As", "Dealer has blackjack."),
        ("reef-routine-poker", {"ante": 500}, "Ts Td 4h 4c As", "Two pair, tens and fours."),
        ("mystery-card-roulette", {"red": 500}, "17", "17 black."),
    ],
)
def test_the_dealer_calls_the_dealers_hand_or_else_the_only_one(name, bets, cards, call):
    table = game(name)
    assert table.result_call(play(table, cards, (bets, "")).felt) == call


def test_pai_gow_is_called_as_its_five_cards_and_then_its_two():
    call = game("pai-gow-poker").dealers_call(["pair of queens", "ace high"])
    assert call == "Dealer has a pair of queens, with ace high in front."


def test_only_insurance_has_a_call_of_its_own():
    assert game().prompt_call("insurance") == "Insurance is open."
    assert game().prompt_call("play") == "Make your decisions, please."


def test_a_peek_is_worded_by_its_game():
    assert peek_text(game().spec, True) == "The peek finds a dealer blackjack"
    assert peek_text(game().spec, False) == "The peek finds no dealer blackjack"
