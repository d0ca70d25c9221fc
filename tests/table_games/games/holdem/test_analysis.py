from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from _livebank.cards import STANDARD_DECK
from table_games._engine.events import COMMUNITY, DEALER, PLAYER, Asked, Dealt
from table_games._games.holdem.analysis import advise, analyse
from table_games._games.holdem.analysis.progressive import progressive_odds
from table_games._games.holdem.analysis.river import blind_of, showdowns
from table_games._games.holdem.analysis.views import ONE_SUIT
from table_games._games.poker.array_ranker import BIT, cards_of, numbers_of, ranker
from table_games._games.poker.counts import KNOWN_COUNTS
from table_games._games.poker.ranking import FIVE_CARD, Kind, kinds_in
from tests.table_games.games.poker.advised import advised, assert_rounds_agree, chances, deals, table

NAME = "ultimate-texas-holdem"
USUAL = table(NAME)
INVERTED = table(
    NAME, paytables={"blind": {"flush": "off", "straight": 60}, "trips": {"full_house": "off", "quads": 2}}
)
WORST_PAIR = 6185  # as phevaluator numbers hands, best first
ROYAL, STRAIGHT_FLUSH = 4 / 2_598_960, 36 / 2_598_960


@pytest.fixture(scope="module")
def usual():
    return analyse(USUAL)


@pytest.fixture(scope="module")
def inverted():
    return analyse(INVERTED)


def advice(game, prompt, cards):
    dealt = [Dealt(PLAYER if place < 2 else COMMUNITY, card) for place, card in enumerate(cards)]
    return advise(game.replay({"ante": 1000}, [*dealt, Dealt(DEALER), Dealt(DEALER), Asked(prompt)]), {})


def test_the_edges_are_the_reference_edges(usual):
    assert usual.wagers["ante"].edge_percent == pytest.approx(2.185, abs=5e-4)
    assert usual.wagers["trips"].edge_percent == pytest.approx(1.9040, abs=1e-4)


def test_trips_pays_the_best_line_that_is_on(usual, inverted):
    before, after = (chances(sheet.wagers["trips"]) for sheet in (usual, inverted))
    assert after["trips"] == pytest.approx(before["trips"] + before["full_house"] + before["quads"])


def test_advised_rounds_end_as_the_sheet_says(inverted):
    assert_rounds_agree(INVERTED, advise, inverted, "ante", 500)


def test_the_chart_gives_the_advice_and_the_share_of_early_raises(usual):
    chart, raised = usual.charts[0], 0
    for hole in combinations(STANDARD_DECK, 2):
        high, low = sorted(chart.columns.index(card[0]) for card in hole)
        row, column = (high, low) if hole[0][1] == hole[1][1] else (low, high)
        seat = USUAL.replay({"ante": 1000}, [*(Dealt(PLAYER, card) for card in hole), Asked("pre_flop")])
        raises = advise(seat, usual.plays)[0] == "raise:4"
        assert raises == (chart.rows[chart.columns[row]][column] == "R")
        raised += raises
    by_raise = chances(usual.wagers["ante"], lambda line: line.name[:2])
    assert by_raise["4x"] < raised / 1326 < by_raise["4x"] + by_raise["eq"]


def test_the_dealers_hands_are_counted_as_an_outside_evaluator_counts_them():
    for cards in [*deals(USUAL, 7, 10), "2h 9h Ah Kh 5h 5s 7h".split(), "2c 2d 3h 4h 5h 2h 2s".split()]:  # noqa: SIM905
        mine, rest = evaluate_cards(*cards), set(STANDARD_DECK) - set(cards)
        theirs = np.array([evaluate_cards(*cards[2:], *hole) for hole in combinations(rest, 2)])
        numbers = numbers_of(cards)
        faces = ONE_SUIT.faces(numbers, np.bincount(numbers[2:] // 13).argmax())
        counted = [
            part[0, ONE_SUIT.pair_of[*faces[:2]]] for part in showdowns(ONE_SUIT, blind_of(USUAL), faces[None, 2:])
        ]
        assert counted[:3] == [(mine < theirs).sum(), (mine > theirs).sum(), (theirs > WORST_PAIR).sum()]


@pytest.mark.parametrize(
    ("game", "cards"),
    [(USUAL, "Th 2c Kh 7h 4h"), (USUAL, "8h 2c Kh 7h 4h"), (USUAL, "Td 9d Jc 8d 2s"), (INVERTED, "6d 5c 7c 8h Ks")],
)
def test_the_flop_and_river_advice_is_what_does_best_over_every_deal(game, cards):
    held, five = numbers_of(cards.split()), ranker(FIVE_CARD)
    pairs = np.array(list(combinations(np.delete(np.arange(52), held), 2)))
    bits, totals = BIT[pairs].sum(1), Counter()
    for place, pair in enumerate(pairs):
        seven = np.hstack([held, pair])
        theirs = five.values(np.hstack([np.tile(seven[2:], (990, 1)), pairs[bits & bits[place] == 0]]))
        sign = np.sign(five.values(seven) - theirs)
        blind = float(game.best_line("blind", kinds_in(cards_of(seven)))[1] or 0)
        net = (sign * (theirs >= five.least[Kind.PAIR]) + np.where(sign > 0, blind, sign) + sign).mean()
        totals.update({"raise:2": net + sign.mean(), "check": max(net, -2)})
        if place % 20 == 0:
            assert advice(game, "river", cards_of(seven))[0] == ("raise:1" if net >= -2 else "fold")
    assert advice(game, "flop", cards.split())[0] == max(totals, key=totals.get)


def test_the_progressive_returns_its_fixed_awards_and_all_that_enters_the_meter(usual):
    counts = KNOWN_COUNTS[FIVE_CARD]
    awards = {Kind.QUADS: 300, Kind.FULL_HOUSE: 50, Kind.FLUSH: 40, Kind.STRAIGHT: 30, Kind.TRIPS: 9}
    fixed, odds = sum(counts[kind] * award for kind, award in awards.items()) / 2_598_960, usual.wagers["progressive"]
    assert odds.edge_percent == pytest.approx(100 * (1 - fixed - 0.25 - 10_000 * ROYAL), abs=1e-3)
    # A crowd gets back the 0.25 that each wager adds, and some top-ups besides.
    assert 0 < 100 * (1 - fixed - 0.25) - odds.other_edges["on a crowded bank"] < 100 * 500 * STRAIGHT_FLUSH
    assert f"{(1 - fixed) / (ROYAL + STRAIGHT_FLUSH / 10):.2f}" in odds.note


def test_the_houses_top_ups_are_those_of_a_simulated_meter():
    awards = {"meter_seed": "0.00", "progressive_royal_flush": "90000.00", "progressive_straight_flush": "9000.00"}
    nets = {line.name: line.net for line in progressive_odds(table(NAME, awards=awards)).lines}
    random, meters = np.random.default_rng(1), np.zeros(40_000)
    for _ in range(60):
        meters *= np.where(random.random(len(meters)) < 0.1, 0, 0.9)
        meters += 0.25 * random.geometric(ROYAL + STRAIGHT_FLUSH, len(meters))
    assert nets["royal_flush"] + 1 == pytest.approx(np.maximum(meters, 90_000).mean(), rel=0.005)
    assert nets["straight_flush"] + 1 == pytest.approx(np.maximum(meters / 10, 9_000).mean(), rel=0.005)


@pytest.mark.parametrize("flopped", ["Ah Kh Qh Jh Th", "9h Kh Qh Jh Th", "9h 9d 9c Jh Js", "2h Kh Qh Jh Th"])
def test_with_an_empty_meter_the_progressive_pays_what_a_seat_is_paid(flopped):
    awards = {"meter_seed": "0.00", "meter_gain": "0.00", "progressive_flush": "700.00", "progressive_trips": "60.00"}
    game, cards = table(NAME, awards=awards), flopped.split()
    seat = advised(
        game, advise, {}, {"trips": 100, "progressive": 100}, [*cards[:2], "2c", "3c", *cards[2:], "4d", "5d"]
    )
    result = next(result for result in seat.results if result.wager == "progressive")
    assert any(
        line.net == pytest.approx(result.net_cents / 100)
        for line in progressive_odds(game).lines
        if line.name == result.line
    )
