"""The felt of a `CardLayout`: hands of cards over a row of bet spots."""

from typing import Any

from _livebank.wording import changed, joined, say
from table_games import Game
from table_games._engine import CardLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls

from .chips import stack_views
from .felt import FeltView
from .spots import spot_views


def with_spots(view: FeltView, game: Game[Any], layout: CardLayout, controls: Controls) -> FeltView:
    """Add the printed rules, the bet spots and their chips."""
    session = controls.session
    spots = spot_views(game, layout, session.seat) if session.account else ()
    return view._replace(
        printed=joined("\n", design_of(game).printed),
        printed_width=layout.printed_width,
        watermark="" if view.cards or view.outlines else changed(str.upper, say(game.spec.title)),
        spots=spots,
        stacks=stack_views(controls, {spot.key: (spot.centre_x, spot.centre_y) for spot in spots}, size=62),
    )
