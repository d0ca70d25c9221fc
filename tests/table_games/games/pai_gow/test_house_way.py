from random import Random

import pytest

from _livebank.cards import JOKER, STANDARD_DECK
from table_games._games.pai_gow.house_way import house_way

RULES = {
    "1 five aces put kings in front": ("As Ad Ah Ac Jk Ks Kd", "KK"),
    "1 five aces otherwise split": ("As Ad Ah Ac Jk Qs Qd", "AA"),
    "2 quads with a pair": ("Ks Kd Kh Kc 3s 3d Ah", "33"),
    "2 quads with trips": ("2s 2d 2h 2c 9s 9d 9h", "99"),
    "2 low quads stay": ("6s 6d 6h 6c 9s 4d 2h", "94"),
    "2 middle quads stay with a king": ("Ts Td Th Tc Ks 4d 2h", "K4"),
    "2 middle quads split without": ("7s 7d 7h 7c Qs 4d 2h", "77"),
    "2 high quads stay with an ace": ("Ks Kd Kh Kc Jk 4d 2h", "A4"),
    "2 high quads split without": ("Js Jd Jh Jc Ks 4d 2h", "JJ"),
    "2 four aces split": ("As Ad Ah Jk Ks 4d 2h", "AA"),
    "3 two trips split the higher": ("9s 9d 9h 4c 4s 4d Ah", "99"),
    "4 trips and two pairs": ("Ks Kd Kh 4c 4s 8d 8h", "88"),
    "4 a full house splits": ("9s 9d 9h 3c 3s Ad Kh", "33"),
    "4 twos stay behind ace-king": ("9s 9d 9h 2c 2s Jk Kh", "AK"),
    "4 twos go in front of less": ("9s 9d 9h 2c 2s Ad Qh", "22"),
    "5 three pairs": ("Js Jd 8h 8c 3s 3d Ah", "JJ"),
    "6 low-low with a king": ("6s 6d 2h 2c Ks 9d 4h", "K9"),
    "6 low-middle with a king": ("Ts Td 6h 6c Ks 9d 4h", "K9"),
    "6 low-middle without": ("Ts Td 6h 6c Qs 9d 4h", "66"),
    "6 low-high with an ace": ("Ks Kd 6h 6c As 9d 4h", "A9"),
    "6 low-high without": ("Js Jd 6h 6c Ks 9d 4h", "66"),
    "6 middle-middle with an ace": ("Ts Td 7h 7c As 9d 4h", "A9"),
    "6 middle-middle without": ("Ts Td 7h 7c Ks 9d 4h", "77"),
    "6 middle-high always splits": ("Js Jd 7h 7c As 9d 4h", "77"),
    "6 aces always split": ("As Jk 2h 2c Ks 9d 7h", "22"),
    "6 two pairs come before a straight": ("5s 5d 6h 6c 7s 8d 9h", "55"),
    "7 a long straight frees its top": ("4s 5d 6h 7c 8s 9d Th", "T9"),
    "7 a straight over a flush for a better front": ("4h 5h 6h 7c 8h Kh Qd", "KQ"),
    "7 trips in a straight give a pair": ("5s 5d 5h 6c 7s 8d 9h", "55"),
    "7 a straight breaks a pair": ("5s 5d 6c 7s 8d 9h Kc", "K5"),
    "7 the joker fills a straight": ("Jk 5d 6c 8s 9d Qh 2c", "Q2"),
    "8 three aces": ("As Ad Ah Qc 9s 6d 2h", "AQ"),
    "8 other trips": ("Ks Kd Kh Qc 9s 6d 2h", "Q9"),
    "8 one pair": ("4s 4d Ah Qc 9s 6d 2h", "AQ"),
    "9 no pair": ("As Qd 9h 7c 5s 3d 2h", "Q9"),
}


def set_by_house(cards):
    return house_way(tuple(cards.split()))


@pytest.mark.parametrize(("cards", "front"), RULES.values(), ids=RULES)
def test_the_first_rule_that_fits_names_the_two_card_hand(cards, front):
    assert "".join("A" if card == JOKER else card[0] for card in set_by_house(cards).low.cards) == front


@pytest.mark.parametrize(
    ("cards", "behind"),
    [
        ("5s 5h 6h 7h 8h 9h Kc", "Straight flush, five to nine"),
        ("5h 5s 6h 7h 8h 9h Kc", "Straight flush, five to nine"),
        ("2h 2s 2d 9h 9s 9d Kh", "Three of a kind, twos"),
    ],
)
def test_of_equal_fronts_the_best_five_stay_behind(cards, behind):
    assert set_by_house(cards).high.name == behind


@pytest.mark.parametrize("ranks", ["23456789TJQKA", "A2345", "AK27"])
def test_the_house_way_never_fouls_and_does_not_depend_on_the_order_of_the_deal(ranks):
    random, deck = Random(ranks), [JOKER, *(card for card in STANDARD_DECK if card[0] in ranks)]
    for _ in range(1000):
        cards = tuple(random.sample(deck, 7))
        setting = house_way(cards)
        assert not setting.foul
        assert sorted(setting.high.cards + setting.low.cards) == sorted(cards)
        assert [hand.value for hand in house_way(cards[::-1])] == [hand.value for hand in setting]
