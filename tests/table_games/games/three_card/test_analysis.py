from collections import Counter
from itertools import combinations

import pytest

from _livebank.cards import STANDARD_DECK
from table_games._games.poker.ranking import THREE_CARD, best_hand
from table_games._games.three_card.analysis import advise, analyse
from tests.table_games.games.poker.advised import advised, assert_rounds_agree, chances, deals, table

USUAL = table("three-card-poker")
CHANGED = table(
    "three-card-poker",
    paytables={
        "ante_bonus": {"straight_flush": 5, "trips": 4, "straight": 1},
        "pair_plus": {"straight_flush": "off", "pair": 35},
        "six_card_bonus": {"royal_flush": "off", "full_house": "off", "trips": 60},
    },
)


@pytest.fixture(scope="module")
def usual():
    return analyse(USUAL)


@pytest.fixture(scope="module")
def changed():
    return analyse(CHANGED)


def test_the_edges_are_the_reference_edges(usual):
    edges = {wager: odds.edge_percent for wager, odds in usual.wagers.items()}
    assert edges == pytest.approx({"ante": 1.8022, "pair_plus": 5.5747, "six_card_bonus": 10.2248}, abs=1e-4)


def test_the_usual_ante_bonus_gives_the_player_the_edge(changed):
    assert changed.wagers["ante"].edge_percent == pytest.approx(-3.48, abs=0.005)


def test_pair_plus_pays_the_best_line_that_is_on(changed):
    counts = {name: round(22100 * chance) for name, chance in chances(changed.wagers["pair_plus"]).items()}
    assert counts == {"pair": 3744 + 52, "straight": 720 + 48, "flush": 1096, "no_win": 16440}


def test_a_lesser_line_that_pays_more_takes_the_hands_that_hold_it(usual, changed):
    before, after = (chances(sheet.wagers["six_card_bonus"]) for sheet in (usual, changed))
    assert after["trips"] == pytest.approx(before["trips"] + before["full_house"] + before["quads"])
    assert after["straight_flush"] == pytest.approx(before["straight_flush"] + before["royal_flush"])


def test_advised_rounds_end_as_the_sheet_says(changed):
    assert_rounds_agree(CHANGED, advise, changed, "ante", 1000)


@pytest.mark.parametrize(("hand", "action"), [("Ks 9d 2c", "play"), ("Ks 8d 7c", "fold")])
def test_the_advice_is_what_does_best_against_every_dealers_hand(hand, action):
    cards, up, nets = hand.split(), "Kh", Counter()
    for down in combinations(set(STANDARD_DECK) - {*cards, up}, 2):
        nets["play"] += advised(USUAL, lambda *_: ["play"], {}, {"ante": 1}, [*cards, *down, up]).net_cents
        nets["fold"] -= 1
    assert advised(USUAL, advise, {}, {"ante": 1}, [*cards, "3c", "4c", up]).actions == [action]
    assert max(nets, key=nets.get) == action


def test_the_chart_gives_the_advice(usual):
    for cards in deals(USUAL, 6, 400):
        (cell,) = usual.charts[0].rows[cards[5][0]]
        least = () if cell == "any hand" else tuple(map("".join, zip(cell[:5].split("-"), "cdh", strict=True)))
        plays = best_hand(tuple(cards[:3]), THREE_CARD).value >= best_hand(least, THREE_CARD).value
        assert advised(USUAL, advise, {}, {"ante": 1}, cards).actions == ["play" if plays else "fold"]
