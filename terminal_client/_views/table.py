"""All that is between the header and the dock, drawn from the game's `FeltDesign`."""

from functools import partial
from typing import NamedTuple

from table_games._engine import CardLayout, Felt, TwoSidesLayout, WheelLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences

from .card_felt import with_spots
from .cards import Spread, spread_hands
from .celebration import CelebrationView, celebration_view
from .chips import stack_views
from .felt import FeltView
from .last_hands import LastHandsView, last_hands_view
from .panel import PanelView, panel_view
from .shared_row import with_row_shared
from .sides_felt import spread_two_sides, with_two_sides
from .sign import SignView, sign_view
from .wager_grid import wager_grid_view


class TableView(NamedTuple):
    """The felt, and what stands round it."""

    sign: SignView  # first, so that QML hears of a change of table before it is given that table's cards
    felt: FeltView
    last_hands: LastHandsView
    panel: PanelView
    celebration: CelebrationView


def table_view(controls: Controls, preferences: Preferences) -> TableView:
    """The table as it is now."""
    session = controls.session
    return TableView(
        felt=felt_view(controls, preferences),
        last_hands=last_hands_view(controls, preferences.four_colours),
        panel=panel_view(controls),
        sign=sign_view(session),
        celebration=celebration_view(session),
    )


def felt_view(controls: Controls, preferences: Preferences) -> FeltView:
    """The felt as it is now. It is bare until the session knows its game."""
    game = controls.session.game
    if not game:
        return FeltView()
    design = design_of(game)
    spread = spread_cards(controls, preferences)
    view = FeltView(
        colour=design.colour,
        rail=design.rail,
        emblem=design.logo.emblem,
        can_bet=controls.can_bet,
        cards=spread.cards,
        labels=spread.labels,
        outlines=spread.outlines,
    )
    match design.layout:
        case CardLayout() as layout:
            return with_spots(view, game, layout, controls)
        case TwoSidesLayout() as layout:
            return with_two_sides(view, game, layout, controls)
        case WheelLayout() as layout:
            stacks = stack_views(controls, layout.chip_points, size=36)
            return view._replace(grid=wager_grid_view(game, controls), stacks=stacks)


def spread_cards(controls: Controls, preferences: Preferences) -> Spread:
    """Only the cards of `felt_view`, which are much quicker to work out than the whole screen."""
    session = controls.session
    if not session.game:
        return Spread()
    seat = session.seat or session.game.seat({}, Felt())
    match design_of(session.game).layout:
        case CardLayout() as layout:
            verdict = partial(layout.verdict, seat)
            return spread_hands(with_row_shared(layout, seat), seat.hands(), preferences.four_colours, verdict)
        case TwoSidesLayout() as layout:
            return spread_two_sides(layout, controls, seat.felt, preferences.four_colours)
        case WheelLayout():
            return Spread()
