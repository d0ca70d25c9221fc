import pytest

from table_games._games.reef.analysis import advise, analyse
from tests.table_games.games.poker.advised import advised, assert_rounds_agree, chances, table

USUAL = table("reef-routine-poker")
INVERTED = table("reef-routine-poker", paytables={"ante": {"high_pair": "off", "full_house": "off", "two_pair": 20}})


@pytest.fixture(scope="module")
def usual():
    return analyse(USUAL)


@pytest.fixture(scope="module")
def inverted():
    return analyse(INVERTED)


def test_the_edge_is_the_reference_edge(usual):
    assert usual.wagers["ante"].edge_percent == pytest.approx(2.9570, abs=1e-4)


def test_each_hand_is_paid_the_best_line_that_is_on(inverted):
    by_line = chances(inverted.wagers["ante"], lambda line: line.name.partition("_after_")[0])
    assert by_line["two_pair"] * 2_598_960 == pytest.approx(123_552 + 3_744)
    assert by_line["no_win"] * 2_598_960 == pytest.approx(1_302_540 + 1_098_240)


def test_advised_rounds_end_as_the_sheet_says(usual, inverted):
    assert_rounds_agree(USUAL, advise, usual, "ante", 600)
    assert_rounds_agree(INVERTED, advise, inverted, "ante", 600)


@pytest.mark.parametrize(
    ("game", "cards", "actions"),
    [
        (USUAL, "Ts Td 2c 5h 9c", "raise raise"),
        (USUAL, "9s 9d 2c 5h Kc", "check check"),
        (USUAL, "2s 7s Ks 9s 3c", "check raise"),
        (USUAL, "Js Qs Ks 2d 3c", "raise check"),
        (INVERTED, "9s 9d 2c 5h Kc", "raise raise"),
    ],
)
def test_each_raise_is_judged_on_the_cards_seen_and_the_paytable(game, cards, actions):
    assert advised(game, advise, {}, {"ante": 1}, cards.split()).actions == actions.split()


def test_the_charts_follow_the_paytable(usual, inverted):
    assert [sheet.charts[0].rows["Lower pair"][0] for sheet in (usual, inverted)] == ["C", "R"]
