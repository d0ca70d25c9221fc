"""The felt of a `GridLayout`: a grid of wagers on one drawn card."""

from table_games._engine import GridLayout
from terminal_client._session.controls import Controls

from .chips import stack_views
from .felt import FeltView
from .wager_grid import wager_grid_view


def with_grid(view: FeltView, layout: GridLayout, controls: Controls) -> FeltView:
    """Add the grid and its chips."""
    game = controls.session.game
    if not game:
        return view
    stacks = stack_views(controls, layout.chip_points, size=36)
    return view._replace(grid=wager_grid_view(game, controls), stacks=stacks)
