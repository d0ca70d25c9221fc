import pytest

from table_games import load_game
from table_games._games import design_of
from table_games._games.roulette.layout import wagers
from terminal_client._session.controls import Controls
from terminal_client._views.wager_grid import wager_grid_view
from tests.virtual import Table


@pytest.mark.parametrize(("dx", "dy"), [(0, 0), (6, 6), (-6, -6), (6, -6), (-6, 6)])
def test_every_roulette_wager_is_placed_by_a_touch_near_where_its_chips_lie(dx, dy):
    layout = design_of(load_game("mystery-card-roulette")).layout
    assert layout.chip_points.keys() == wagers().keys()
    missed = [wager for wager, (x, y) in layout.chip_points.items() if layout.wager_at(x + dx, y + dy) != wager]
    assert missed == []


@pytest.mark.parametrize(("drawn", "marked"), [("", []), ("1", ["straight:1", "three_way:1"])])
def test_only_the_number_that_was_drawn_is_marked(drawn, marked):
    table = Table("mystery-card-roulette", timing={"confirm_results": True})
    table.deal(drawn)
    grid = wager_grid_view(design_of(table.game).layout, Controls(table.session))
    assert [cell.key for cell in grid.cells if cell.winner] == marked
