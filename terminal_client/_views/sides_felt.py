"""The felt of a `TwoSidesLayout`: two hands, over a row of boxes, over the scoreboard."""

from typing import Any

from _livebank.wording import joined
from table_games import Game
from table_games._engine import Felt, TwoSidesLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls

from . import last_round
from .bet_boxes import box_views, stacks_in
from .cards import Spread
from .drawings import logo_view
from .felt import FeltView
from .round_summary import summary_view
from .scoreboard import scoreboard_view
from .two_sides import TwoSidesView, spread_burn, spread_sides, total_views

_LAST_ROUND_ROWS = 3
_BETWEEN_RULES = "  ◆  "


def spread_two_sides(layout: TwoSidesLayout, controls: Controls, felt: Felt, four_colours: bool) -> Spread:
    """The two hands, or during a burn the card that is shown."""
    status = controls.session.status
    if status and status.phase == "burn" and status.shown_card:
        return spread_burn(status.shown_card, four_colours)
    return spread_sides(layout, felt, four_colours)


def with_two_sides(view: FeltView, game: Game[Any], layout: TwoSidesLayout, controls: Controls) -> FeltView:
    """Add the printing, the plates, the boxes with their chips, and the scoreboard."""
    session = controls.session
    seat = session.seat
    has_result = session.status and session.status.phase == "result"
    winning = game.winning_wagers(seat.felt) if seat and has_result else []
    totals = total_views(layout, seat.felt, winning) if seat else ()
    printed = design_of(game).printed
    boxes = box_views(game, layout, controls, winning)
    return view._replace(
        stacks=stacks_in(boxes, controls),
        two_sides=TwoSidesView(
            shown=True,
            logo=logo_view(game),
            bare=not (seat or view.cards),
            headline=joined("", printed[:1]),
            other_rules=joined(_BETWEEN_RULES, printed[1:]),
            every_rule=joined(_BETWEEN_RULES, printed),
            totals=totals,
            boxes=boxes,
            last_round=summary_view(
                None if view.cards else last_round.until_a_chip_is_down(controls), _LAST_ROUND_ROWS
            ),
            scoreboard=scoreboard_view(game, tuple(session.scoreboard), big_screen=False),
        ),
    )
