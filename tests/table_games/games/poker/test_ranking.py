from itertools import pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from _livebank.cards import STANDARD_DECK
from table_games._games.poker.ranking import FIVE_CARD, PAI_GOW, THREE_CARD, best_hand, kinds_in


def hand(cards, ranking=FIVE_CARD):
    return best_hand(tuple(cards.split()), ranking)


def descending(ranking, *hands):
    return all(hand(a, ranking).value > hand(b, ranking).value for a, b in pairwise(hands))


@pytest.mark.parametrize("size", [5, 7])
def test_hands_rank_as_phevaluator_ranks_them(size):
    random = Random(size)
    # The short decks make the rare hands common.
    decks = [STANDARD_DECK, STANDARD_DECK[:13], [c for c in STANDARD_DECK if c[0] in "A2345"], STANDARD_DECK[6:26]]
    hands = [tuple(random.sample(deck, size)) for deck in decks for _ in range(1000)]
    ranked = sorted((evaluate_cards(*cards), best_hand(cards).value) for cards in hands)
    for (theirs, ours), (their_next, our_next) in pairwise(ranked):
        assert ours == our_next if theirs == their_next else ours > our_next


@pytest.mark.parametrize(
    ("cards", "name", "making"),
    [
        ("", "", ""),
        ("9d Ks", "King high", "Ks"),
        ("6s Ah 6d", "Pair of sixes", "6s 6d"),
        ("9s Kd 9h Kc 2s 2d Ah", "Two pair, kings and nines", "Kd Kc 9s 9h"),
        ("7s 7d 7h Kc 2s", "Three of a kind, sevens", "7s 7d 7h"),
        ("As 2d 3h 4c 5s", "Straight, ace to five", "5s 4c 3h 2d As"),
        ("2h 9h Jh 4h 7h 3h", "Flush, jack high", "Jh 9h 7h 4h 3h"),
        ("9s 9d Kh Kc 9h", "Full house, nines over kings", "9s 9d 9h Kh Kc"),
        ("As 4s 4d 4h 4c", "Four of a kind, fours", "4s 4d 4h 4c"),
        ("5s 6s Jk 8s 9s", "Straight flush, five to nine", "9s 8s Jk 6s 5s"),
        ("Ts Js Qs Ks As", "Royal flush", "As Ks Qs Js Ts"),
        ("As Ad Ah Ac Jk", "Five aces", "As Ad Ah Ac Jk"),
    ],
)
def test_a_hand_has_a_name_and_the_cards_that_make_it(cards, name, making):
    assert (hand(cards).name, " ".join(hand(cards).making)) == (name, making)


def test_with_three_cards_a_straight_beats_a_flush_and_ace_two_three_is_the_lowest():
    hands = ("As Ks Qs", "As 2s 3s", "2s 2d 2h", "As Kd Qh", "2s 3d 4h", "As 2d 3h", "As Ks Js", "2s 2d 3h", "Ks Ad 2h")
    assert descending(THREE_CARD, *hands)


def test_in_pai_gow_five_aces_are_best_and_the_wheel_is_second_of_its_kind():
    flushes = ("As Ad Ah Ac Jk", "As Ks Qs Js Ts", "As 2s 3s 4s 5s", "Ks Qs Js Ts 9s")
    assert descending(PAI_GOW, *flushes, "Ad Ks Qs Js Ts", "Ad 2s 3s 4s 5s", "Kd Qs Js Ts 9s")


@pytest.mark.parametrize(
    ("with_joker", "equal"),
    [
        ("Jk Kd Ks 7h 2c", "Ah Kd Ks 7h 2c"),
        ("Jk Ad 9s 7h 2c", "Ah Ad 9s 7h 2c"),
        ("Jk Ah Kh 7h 2h", "Qh Ah Kh 7h 2h"),
        ("Jk 9h 8h 4h 2h", "Ah 9h 8h 4h 2h"),
        ("Jk 2d 3s 4h 5c", "Ah 2d 3s 4h 5c"),
        ("Jk 6d 3s 4h 5c", "7h 6d 3s 4h 5c"),
        ("Jk 9d", "Ah 9d"),
    ],
)
def test_the_joker_is_an_ace_or_the_best_card_for_a_straight_or_flush(with_joker, equal):
    assert hand(with_joker, PAI_GOW).value == hand(equal, PAI_GOW).value


def test_five_cards_beat_two_that_they_match():
    assert descending(PAI_GOW, "7s 7d 4h 3c 2s", "7h 7c", "As Kd 4h 3c 2s", "Ah Kc", "As Qd Jh Tc 9s")


def test_cards_hold_every_lesser_kind_that_a_paytable_might_pay():
    assert kinds_in(("5s", "5d", "5h", "6c", "7s", "8d", "9h"))[:3] == ("straight", "trips", "pair")
    assert kinds_in(("5s", "6s", "7s"), THREE_CARD) == ("straight_flush", "straight", "flush")
