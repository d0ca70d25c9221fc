import pytest

from _livebank.cards import ACE, JOKER, NUMBER_CARDS, STANDARD_DECK, rank_of, suit_of, suited
from table_games import parse_card


def test_the_decks_have_52_and_38_different_cards():
    assert (len(set(STANDARD_DECK)), len(set(NUMBER_CARDS))) == (52, 38)


def test_every_card_reads_as_itself_in_either_case():
    for card in (*STANDARD_DECK, *NUMBER_CARDS, JOKER):
        assert parse_card(card) == parse_card(card.upper()) == parse_card(card.lower()) == card


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("10h", "Th"),
        ("10♦", "Td"),
        ("A♠", "As"),
        ("k♡", "Kh"),
        ("Q♣\ufe0f", "Qc"),
        (" 9 d\r\n", "9d"),
        ("Joker", "Jk"),
        ("10", "10"),
    ],
)
def test_a_card_is_read_as_people_write_it(typed, card):
    assert parse_card(typed) == card


@pytest.mark.parametrize("typed", ["", "A", "1h", "11h", "Ax", "hA", "AsKd", "37", "000", "100", "-1"])
def test_what_is_no_card_is_refused_with_the_ranks_and_suits(typed):
    with pytest.raises(ValueError, match="23456789TJQKA and a suit of cdhs"):
        parse_card(typed)


def test_ranks_run_from_two_to_a_high_ace():
    assert [rank_of(rank + "c") for rank in "23456789TJQKA"] == list(range(2, ACE + 1))


def test_suited_cards_share_one_suit():
    assert suit_of("Qh") == "h"
    assert suited(["Qh", "2h", "Qh"])
    assert not suited(["Qh", "2h", "Qd"])
