"""The felt, drawn from the game's `FeltDesign` in whichever of the three layouts it has."""

from typing import Any, NamedTuple

from _livebank.wording import changed, joined, say
from table_games import Game
from table_games._engine import FELT_HEIGHT, FELT_WIDTH, CardLayout, Felt, GridLayout, TwoSidesLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences

from . import two_sides
from .cards import CardView, HandLabelView, OutlineView, Spread, spread_hands
from .chips import StackView, stack_views
from .spots import SpotView, spot_views
from .two_sides import TwoSidesView
from .wager_grid import WagerGridView, wager_grid_view

_BIG_SCREEN_WIDTH = 1256  # of a felt that has no panel beside it
_BIG_SCREEN_SCALE = _BIG_SCREEN_WIDTH / FELT_WIDTH


class FeltView(NamedTuple):
    """Everything on the felt. The parts that belong to another layout are empty."""

    colour: str = "#14704a"
    width: float = FELT_WIDTH
    height: float = FELT_HEIGHT
    can_bet: bool = False
    printed: str = ""
    printed_width: float = 0
    watermark: str = ""  # the game's title, while there are no cards
    has_arc: bool = True  # the line between the hands and the bet spots
    cards: tuple[CardView, ...] = ()
    labels: tuple[HandLabelView, ...] = ()
    outlines: tuple[OutlineView, ...] = ()
    spots: tuple[SpotView, ...] = ()
    stacks: tuple[StackView, ...] = ()
    grid: WagerGridView = WagerGridView()
    two_sides: TwoSidesView = TwoSidesView()


def felt_view(controls: Controls, preferences: Preferences, big_screen: bool) -> FeltView:
    """The felt as it is now. It is bare until the session knows its game."""
    game = controls.session.game
    if not game:
        return FeltView()
    design = design_of(game)
    spread = spread_cards(controls, preferences, big_screen)
    view = FeltView(
        colour=design.colour,
        can_bet=controls.can_bet,
        cards=spread.cards,
        labels=spread.labels,
        outlines=spread.outlines,
    )
    match design.layout:
        case CardLayout() as layout:
            return _with_spots(view, game, layout, controls)
        case TwoSidesLayout() as layout:
            return _with_two_sides(view, game, layout, controls, big_screen)
        case GridLayout() as layout:
            stacks = stack_views(controls, layout.chip_points, size=36)
            return view._replace(has_arc=False, grid=wager_grid_view(layout, controls), stacks=stacks)


def spread_cards(controls: Controls, preferences: Preferences, big_screen: bool) -> Spread:
    """Only the cards of `felt_view`, which are much quicker to work out than the whole screen."""
    session = controls.session
    if not session.game:
        return Spread()
    seat = session.seat or session.game.seat({}, Felt())
    match design_of(session.game).layout:
        case CardLayout() as layout:
            picked = controls.picked if controls.cards_to_pick else None
            return spread_hands(layout, seat.hands(), picked, preferences.four_colours)
        case TwoSidesLayout() as layout:
            scale = _BIG_SCREEN_SCALE if big_screen else 1
            if session.status and session.status.phase == "burn" and session.status.shown_card:
                return two_sides.spread_burn(session.status.shown_card, scale, preferences.four_colours)
            return two_sides.spread_sides(layout, seat.felt, scale, preferences.four_colours)
        case GridLayout():
            return Spread()


def _with_spots(view: FeltView, game: Game[Any], layout: CardLayout, controls: Controls) -> FeltView:
    session = controls.session
    spots = spot_views(game, layout, session.seat) if session.account else ()
    return view._replace(
        printed=joined("\n", design_of(game).printed),
        printed_width=layout.printed_width,
        watermark="" if view.cards or view.outlines else changed(str.upper, say(game.spec.title)),
        spots=spots,
        stacks=stack_views(controls, {spot.key: (spot.centre_x, spot.centre_y) for spot in spots}, size=62),
    )


def _with_two_sides(
    view: FeltView, game: Game[Any], layout: TwoSidesLayout, controls: Controls, big_screen: bool
) -> FeltView:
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
