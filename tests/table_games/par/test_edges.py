"""The main wagers' figures are those of the analyser possibly-wrong/blackjack, or of another enumeration."""

import pytest

from table_games import game_names
from table_games._games.registry import FAMILIES
from table_games._par import find_sheet
from tests.table_games.games.blackjack.test_edges import edge_percent
from tests.table_games.par.sheets import game_and_sheet


@pytest.mark.parametrize(
    ("name", "rules", "edges"),
    [
        ("gameace-blackjack", {}, {"main": 0.399545, "buster": 6.8134, "lucky_lucky": 6.3400, "upcard_luck": 6.4064}),
        ("gameace-blackjack", {"charlie_cards": 0, "side_wagers": []}, {"main": 0.409963}),
        ("gameace-blackjack", {"charlie_cards": 0, "dealer_hits_soft_17": True, "side_wagers": []}, {"main": 0.607615}),
        ("block-blackjack", {}, {"main": 0.315459, "block": 9.0758}),
        ("raise-the-roof-blackjack", {}, {"main": 0.615389, "roof": 6.7961}),
        ("lucky-stiff-blackjack", {}, {"main": 0.552058}),
        ("casino-war", {}, {"main": 2.3301, "tie": 18.6495}),
        ("mystery-card-roulette", {}, {"split": 5.2632, "red": 5.2632, "top_line": 7.8947, "three_way": 7.8947}),
    ],
)
def test_each_wager_has_its_reference_edge(name, rules, edges):
    _, sheet = game_and_sheet(name, **rules)
    assert {wager: sheet.wagers[wager].edge_percent for wager in edges} == pytest.approx(edges, abs=0.0001)


def test_spanish_21_is_in_its_published_range_and_super_sevens_lowers_it():
    wagers = game_and_sheet("spanish-21")[1].wagers
    assert 0.76 < wagers["main"].edge_percent < 0.78
    (case, edge), (_, envied) = wagers["main"].other_edges.items()
    assert wagers["main"].edge_percent - envied == pytest.approx(0.0015, abs=0.0001)  # ten stakes, once in 668,000
    assert wagers["main"].top_payout == 12  # four hands, each 6-7-8 of spades
    assert "5.00" in case and 0.02 < wagers["main"].edge_percent - edge < 0.04
    assert round(wagers["match_up"].edge_percent, 2) == round(wagers["match_down"].edge_percent, 2) == 3.06


def test_the_side_wagers_equal_an_enumeration_of_every_card():
    game, sheet = game_and_sheet(decks=6, dealer_hits_soft_17=True, paytable="MP00000098", charlie_cards=4)
    for wager in game.rules.side_wagers:
        assert sheet.wagers[wager].edge_percent == pytest.approx(edge_percent(game, wager), abs=1e-9)


def test_six_to_five_costs_three_tenths_of_each_natural_that_is_paid():
    usual, short = (game_and_sheet(blackjack_pays=pays)[1].wagers["main"] for pays in ("3:2", "6:5"))
    paid = 2 * 32 * 128 / (416 * 415) * (1 - 2 * 31 * 127 / (414 * 413))
    assert short.edge_percent - usual.edge_percent == pytest.approx(30 * paid)


def test_war_is_surrendered_where_fighting_is_worse():
    _, sheet = game_and_sheet("casino-war", {"war": {"second_tie": "off", "war_won": "1:2"}})
    assert sheet.plays == {"war": "surrender"}
    assert sheet.wagers["main"].edge_percent == pytest.approx(50 * 23 / 311)


def test_only_an_edge_below_nought_favours_the_player():
    _, sheet = game_and_sheet("mystery-card-roulette", {"layout": {"straight": 37, "split": 19}})
    assert sheet.favours() == ["Split bet favours the player by 5.26%"]


@pytest.mark.parametrize("name", game_names())
def test_the_sheet_that_ships_is_the_one_that_the_analysis_gives(name):
    game, fresh = game_and_sheet(name)
    shipped = find_sheet(game.spec)
    assert shipped, "run make par"
    assert (shipped.plays, shipped.charts, shipped.favours()) == (fresh.plays, fresh.charts, [])
    assert set(game.limits) <= set(shipped.wagers) == set(fresh.wagers)
    for wager, odds in fresh.wagers.items():
        theirs = shipped.wagers[wager]
        assert (theirs.edge_percent, theirs.deviation) == pytest.approx((odds.edge_percent, odds.deviation))
        assert (theirs.other_edges, theirs.note) == (pytest.approx(odds.other_edges), odds.note)
        assert sum(line.probability for line in odds.lines) == pytest.approx(1)


def test_no_other_sheet_ships():
    assert sum(len(list(family.presets_folder.glob("*.json"))) for family in FAMILIES) == len(game_names())
