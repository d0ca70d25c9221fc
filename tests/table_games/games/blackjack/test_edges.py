"""House edges on a fresh shoe, by enumeration through the product's own lines and paytables."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import pytest

from table_games import GameSettings, load_game
from table_games._games.blackjack import lines
from table_games._games.blackjack.totals import dealer_stands
from tests.table_games.playing import game

PAYTABLES = ("MP00000098", "MP00000099", "MP00000100")


@cache
def on_the_deal(wager, deck, decks):
    """How many ordered deals fit each set of lines."""
    ways = Counter()
    for two in combinations_with_replacement(deck, 2):
        hands = decks * (decks - 1) if two[0] == two[1] else 2 * decks * decks
        for up in deck:
            ways[tuple(lines.ON_THE_DEAL[wager](two, up))] += hands * (decks - two.count(up))
    return ways


@cache
def dealer_hands(decks, hits_soft_17):
    """The chance of each set of Buster lines. Hands of the same cards in another order are merged."""
    shoe = {rank + "s": decks * (16 if rank == "T" else 4) for rank in "23456789TA"}
    finished, drawing = Counter(), {(): 1.0}
    while drawing:
        hands, drawing = drawing, Counter()
        for hand, chance in hands.items():
            for card, copies in shoe.items():
                longer, weight = (*hand, card), chance * (copies - hand.count(card)) / (52 * decks - len(hand))
                if dealer_stands(longer, hits_soft_17):
                    finished[tuple(lines.buster(longer))] += weight
                else:
                    drawing[tuple(sorted(longer))] += weight
    return finished


def edge_percent(table, wager):
    rules = table.rules
    if wager == "buster":
        ways = dealer_hands(rules.decks, rules.dealer_hits_soft_17)
    else:
        ways = on_the_deal(wager, tuple(table.deck()), rules.decks)
    odds = {fits: table.best_line(wager, fits)[1] for fits in ways}
    return float(-100 * sum(ways[fits] * (-1 if pays is None else pays) for fits, pays in odds.items()) / ways.total())


@pytest.mark.parametrize(
    ("wager", "edges"),
    [
        ("lucky_lucky", [14.1333, 9.6184, 6.3400]),
        ("straight_2_flush", [14.2980, 9.1615, 6.3773]),
        ("upcard_luck", [14.3580, 9.6901, 6.4064]),
        ("buster", [14.0201, 9.6620, 6.8134]),
    ],
)
def test_each_gameace_paytable_has_its_reference_edge(wager, edges):
    assert [round(edge_percent(game(paytable=name), wager), 4) for name in PAYTABLES] == edges


def test_block_has_its_reference_edge():
    assert round(edge_percent(game("block-blackjack"), "block"), 4) == 9.0758


def test_match_the_dealer_has_its_published_edge():
    assert round(edge_percent(game("spanish-21"), "match_up"), 2) == 3.06


@pytest.mark.parametrize(
    ("wager", "pays", "edge"),
    [("lucky_lucky", (200, 100, 50, 30, 15, 3, 2, 2), 2.66), ("buster", (250, 50, 12, 4, 2, 2), 6.21)],
)
def test_an_operators_paytable_has_its_published_edge(wager, pays, edge):
    paytable = dict(zip(game().paytables[wager], pays, strict=True))
    rules = {"decks": 6, "dealer_hits_soft_17": True}
    table = load_game(GameSettings(game="gameace-blackjack", rules=rules, paytables={wager: paytable}))
    assert round(edge_percent(table, wager), 2) == edge
