import pytest

from table_games import ShownHand, game_names, load_game
from table_games._games.roulette.layout import wagers
from terminal_client._session.controls import chip_rack
from terminal_client._views import HEIGHT, WIDTH
from terminal_client._views.felts import felt_of
from terminal_client._views.hands import spread
from terminal_client._views.roulette import anchors, cells, wager_at


@pytest.mark.parametrize(("dx", "dy"), [(0, 0), (6, 6), (-6, -6), (6, -6), (-6, 6)])
def test_every_roulette_wager_is_placed_by_a_touch_near_where_its_chips_lie(dx, dy):
    missed = [wager for wager, (x, y) in anchors().items() if wager_at(x + dx, y + dy, wagers()) != wager]
    assert missed == []


def test_the_most_cards_that_four_split_hands_can_take_stay_on_the_felt_and_clear_of_the_labels():
    hands = [
        ShownHand("dealer", "Dealer", ("2c",) * 9),
        ShownHand("community", "Community", ("2c",) * 30, marks=("taken",) * 30),
    ]
    hands += [ShownHand("player", f"Hand {n}", ("2c",) * 9) for n in range(4)]
    laid = spread(felt_of(load_game("spanish-21")), hands)
    assert len({card["key"] for card in laid.cards}) == 75
    for card in laid.cards:
        right, bottom = card["x"] + card["width"], card["y"] + card["height"] + 20 * bool(card["mark"])
        assert 0 <= card["x"] < right <= WIDTH and 0 <= card["y"] < bottom <= HEIGHT
        assert not [label for label in laid.labels if card["y"] < label["y"] + 26 and label["y"] < bottom]


@pytest.mark.parametrize("name", game_names())
def test_the_rack_can_make_each_games_minimums(name):
    game = load_game(name)
    assert all(limit.min_cents % chip_rack(game)[0] == 0 for limit in game.limits.values())


@pytest.mark.parametrize(("drawn", "marked"), [("", []), ("1", ["straight:1", "three_way:1"])])
def test_only_the_number_that_was_drawn_is_marked(drawn, marked):
    assert [cell["key"] for cell in cells(wagers(), "", drawn) if cell["winner"]] == marked
