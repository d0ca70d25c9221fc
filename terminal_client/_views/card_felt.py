"""The felt of a `CardLayout`: hands of cards over a row of bet spots."""

from collections.abc import Mapping
from typing import Any

from _livebank.wording import amount, joined, say
from table_games import Game
from table_games._engine import CardLayout, Point
from table_games._games import design_of
from terminal_client._session.controls import Controls

from .cards import CardView
from .chips import StackView, stack_view, stack_views
from .drawings import logo_view
from .felt import FeltView, PrintView
from .spots import spot_views

_CHIP_SIZE = 60


def with_spots(view: FeltView, game: Game[Any], layout: CardLayout, controls: Controls) -> FeltView:
    """Add the logo, the printed rules, the bet spots and their chips."""
    session = controls.session
    spots = spot_views(game, layout, session.seat) if session.account else ()
    points = {spot.key: (spot.centre_x, spot.centre_y) for spot in spots}
    stacks = stack_views(controls, points, _CHIP_SIZE) + _set_aside(game, layout, controls, points)
    covered = {stack.key for stack in stacks}
    logo_covered = layout.rare_spot in points or any(_covers_logo(card, layout) for card in view.cards)
    return view._replace(
        printed=_print_view(game, layout, bare=not view.cards, logo_covered=logo_covered),
        outlines=view.outlines if view.cards else (),
        spots=tuple(spot._replace(limits="") if spot.key in covered else spot for spot in spots),
        stacks=stacks,
    )


def _covers_logo(card: CardView, layout: CardLayout) -> bool:
    x, y, width, height = layout.logo_box
    return x - card.width < card.rest_x < x + width and y - card.height < card.rest_y < y + height


def _print_view(game: Game[Any], layout: CardLayout, bare: bool, logo_covered: bool) -> PrintView:
    design = design_of(game)
    x, y, width, height = layout.logo_box
    return PrintView(
        shown=True,
        bare=bare,
        logo=logo_view(game),
        headline=joined("", design.printed[:1]),
        rules=joined("  ◆  ", design.printed[1:]),
        rules_y=layout.rules_y,
        logo_x=x,
        logo_y=y,
        logo_width=width,
        logo_height=height,
        logo_covered=logo_covered,
    )


def _set_aside(
    game: Game[Any], layout: CardLayout, controls: Controls, points: Mapping[str, Point]
) -> tuple[StackView, ...]:
    """The money that the bets hold back for a later stake. It lies on that stake's spot until the player decides."""
    seat = controls.session.seat
    wager = layout.set_aside_for
    cents = game.cost(seat.bets if seat else controls.slip.chips) - sum(controls.stakes.values())
    if cents <= 0 or wager not in points or (seat and layout.main_wager not in seat.live):
        return ()
    tag = say("{amount} set aside", amount=amount(cents, short=True))
    return (stack_view(wager, points[wager], _CHIP_SIZE, cents)._replace(amount=tag, set_aside=True),)
