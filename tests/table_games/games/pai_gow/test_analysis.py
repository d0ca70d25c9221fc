import pytest

from table_games._games.pai_gow.analysis import advise, analyse
from tests.table_games.games.poker.advised import assert_rounds_agree, chances, table

USUAL = table("pai-gow-poker")
HANDS = 154_143_080


@pytest.fixture(scope="module")
def usual():
    return analyse(USUAL)


@pytest.fixture(scope="module")
def changed():
    paytables = {
        "fortune": {"natural_seven_card_straight_flush": "off", "five_aces": "off", "full_house": 1},
        "tiger_9": {"dealer_nine_high": "off"},
    }
    return analyse(table("pai-gow-poker", paytables=paytables, limits={"fortune": {"max": "4.00"}}))


def test_fortune_has_the_reference_edge(usual):
    assert usual.wagers["fortune"].edge_percent == pytest.approx(7.7656, abs=1e-4)


def test_the_main_wagers_interval_holds_the_published_edge(usual):
    main = usual.wagers["main"]
    assert abs(main.edge_percent - 2.51) < main.interval_percent < 0.03


def test_tiger_9_is_near_the_edge_published_for_another_house_way(usual):
    assert usual.wagers["tiger_9"].edge_percent == pytest.approx(22.48, abs=0.025)


def test_envy_is_counted_at_the_least_stake_that_earns_it(usual):
    fortune = usual.wagers["fortune"]
    dollars = 32 * 5000 + 72 * 1000 + 196 * 500 + 1128 * 250 + 26_020 * 50 + 184_644 * 20 + 307_472 * 5
    assert list(fortune.other_edges.values()) == pytest.approx([fortune.edge_percent - 100 * dollars / HANDS / 5])


def test_envy_is_left_out_where_the_limits_keep_it_out_of_reach(changed):
    assert not changed.wagers["fortune"].other_edges


def test_fortune_pays_the_best_line_that_is_on(usual, changed):
    before, after = (chances(sheet.wagers["fortune"]) for sheet in (usual, changed))
    gained = {line: round((after[line] - before[line]) * HANDS) for line in after}
    assert (gained["royal_flush"], gained["straight_flush"], gained["quads"]) == (4, 28, 1128)
    assert "full_house" not in after
    assert after["trips"] + after["flush"] == pytest.approx(before["trips"] + before["flush"] + before["full_house"])


def test_tiger_9_always_loses_with_its_line_off(changed):
    assert changed.wagers["tiger_9"].edge_percent == pytest.approx(100)


def test_the_simulation_gives_the_same_figures_every_time(usual, changed):
    assert usual.wagers["main"] == changed.wagers["main"]


def test_advised_rounds_end_as_the_sheet_says(usual):
    assert_rounds_agree(USUAL, advise, usual, "main", 600)
