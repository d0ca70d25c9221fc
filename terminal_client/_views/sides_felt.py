"""The felt of a `TwoSidesLayout`: two hands over a row of boxes."""

from typing import Any

from _livebank.wording import joined
from table_games import Game
from table_games._engine import FELT_WIDTH, Felt, TwoSidesLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls

from . import two_sides
from .cards import Spread
from .felt import FeltView
from .two_sides import TwoSidesView

_BIG_SCREEN_WIDTH = 1256  # of a felt that has no panel beside it
_BIG_SCREEN_SCALE = _BIG_SCREEN_WIDTH / FELT_WIDTH


def spread_two_sides(
    layout: TwoSidesLayout, controls: Controls, felt: Felt, four_colours: bool, big_screen: bool
) -> Spread:
    """The two hands, or during a burn the card that is shown."""
    status = controls.session.status
    scale = _BIG_SCREEN_SCALE if big_screen else 1
    if status and status.phase == "burn" and status.shown_card:
        return two_sides.spread_burn(status.shown_card, scale, four_colours)
    return two_sides.spread_sides(layout, felt, scale, four_colours)


def with_two_sides(
    view: FeltView, game: Game[Any], layout: TwoSidesLayout, controls: Controls, big_screen: bool
) -> FeltView:
    """Add the totals, the printed rules, the boxes and their chips."""
    session = controls.session
    felt = session.seat.felt if session.seat else Felt()
    has_result = session.seat and session.status and session.status.phase == "result"
    winning = game.winning_wagers(felt) if has_result else []
    scale = _BIG_SCREEN_SCALE if big_screen else 1
    boxes = () if big_screen else two_sides.box_views(game, layout, controls, winning)
    return view._replace(
        width=_BIG_SCREEN_WIDTH if big_screen else FELT_WIDTH,
        height=240 if big_screen else 304,  # which leaves room for a scoreboard
        has_arc=False,
        stacks=two_sides.stacks_in(boxes, controls),
        two_sides=TwoSidesView(
            # During a burn there are no outlines, for the shown card takes the hands' place.
            totals=two_sides.total_views(layout, felt, winning, scale) if view.outlines else (),
            printed=joined("   ·   ", design_of(game).printed),
            printed_y=two_sides.PRINTED_Y * scale,
            boxes=boxes,
        ),
    )
