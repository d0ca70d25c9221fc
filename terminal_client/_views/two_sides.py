"""Draws a `TwoSidesLayout`: a hand on each side with its total, and under them a box for each wager.

`scale` is 1 on a terminal. The big screen shows the top of the same felt, enlarged to its whole width.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from _livebank.media.card_art import ASPECT
from table_games import Card, Game
from table_games._engine import FELT_WIDTH, Felt, Point, TwoSidesLayout, net_by_wager
from terminal_client._session.controls import Controls

from .cards import OutlineView, Spread, card_view
from .chips import StackView, limit_text, stack_views
from .tone import Tone, net_text, net_tone

PRINTED_Y = 160
_MARGIN = 14
_GAP = 7
_CARD_HEIGHT = 142
_CARD_WIDTH = _CARD_HEIGHT * ASPECT
_TOTAL_WIDTH = 88
_THIRD = 2  # the index of a hand's third card
_BOXES_Y = 184
_BOX_HEIGHT = 110
_CHIPS_Y = _BOXES_Y + 79


class SideTotalView(NamedTuple):
    """One side's name and total, beside its cards."""

    key: str
    title: str
    colour: str
    total: str
    note: str
    verdict: str
    beaten: bool
    x: float
    y: float
    width: float
    height: float


class BetBoxView(NamedTuple):
    """The box of one wager, which is its key."""

    key: str
    title: str
    main: bool
    colour: str
    odds: str
    limits: str
    winning: bool
    result: str
    tone: Tone
    x: float
    y: float
    width: float
    height: float


class TwoSidesView(NamedTuple):
    """The totals, the rules in one line, and the boxes."""

    totals: tuple[SideTotalView, ...] = ()
    printed: str = ""
    printed_y: float = 0
    boxes: tuple[BetBoxView, ...] = ()


def spread_sides(layout: TwoSidesLayout, felt: Felt, scale: float, four_colours: bool) -> Spread:
    """A card is keyed by its place in its hand, so one that was dealt face down turns where it lies."""
    cards = []
    outlines = []
    for side in (layout.left, layout.right):
        corners = [_corner(index, side is layout.right, scale) for index in range(_THIRD + 1)]
        for index in range(_THIRD):
            outlines.append(
                OutlineView(f"{side.place}{index}", *corners[index], _CARD_WIDTH * scale, _CARD_HEIGHT * scale)
            )
        for index, card in enumerate(felt.places[side.place]):
            view = card_view(f"{side.place}#{index}", card, corners[index], _CARD_HEIGHT * scale, four_colours)
            cards.append(view._replace(sideways=index == _THIRD))
    return Spread(cards=tuple(cards), outlines=tuple(outlines))


def spread_burn(shown: Card, scale: float, four_colours: bool) -> Spread:
    """The card that is shown after a shuffle lies alone in the middle."""
    corner = ((FELT_WIDTH - _CARD_WIDTH) / 2 * scale, _MARGIN * scale)
    return Spread(cards=(card_view("shown", shown, corner, _CARD_HEIGHT * scale, four_colours),))


def _corner(index: int, on_the_right: bool, scale: float) -> Point:
    """The first two cards lie beside their total, in the order dealt. A third lies sideways, at the outer end."""
    inner_edge = _GAP + _TOTAL_WIDTH + _GAP
    step = _CARD_WIDTH + _GAP
    if index == _THIRD:
        from_middle = inner_edge + 2 * step + _CARD_HEIGHT / 2
    else:
        cards_nearer = index if on_the_right else 1 - index
        from_middle = inner_edge + cards_nearer * step + _CARD_WIDTH / 2
    centre = FELT_WIDTH / 2 + (from_middle if on_the_right else -from_middle)
    return (centre - _CARD_WIDTH / 2) * scale, _MARGIN * scale


def total_views(
    layout: TwoSidesLayout, felt: Felt, winning: Collection[str], scale: float
) -> tuple[SideTotalView, ...]:
    """`winning` is empty until the round has its result."""
    views = []
    for side, x in ((layout.left, (FELT_WIDTH - _GAP) / 2 - _TOTAL_WIDTH), (layout.right, (FELT_WIDTH + _GAP) / 2)):
        standing = layout.standing(felt, side.place, winning)
        views.append(
            SideTotalView(
                key=side.place,
                title=side.title,
                colour=side.colour,
                total=standing.total,
                note=standing.note,
                verdict=standing.verdict,
                beaten=bool(winning and not standing.verdict),
                x=x * scale,
                y=_MARGIN * scale,
                width=_TOTAL_WIDTH * scale,
                height=_CARD_HEIGHT * scale,
            )
        )
    return tuple(views)


def box_views(
    game: Game[Any], layout: TwoSidesLayout, controls: Controls, winning: Collection[str]
) -> tuple[BetBoxView, ...]:
    """The boxes share the whole row."""
    seat = controls.session.seat
    room = FELT_WIDTH - 2 * _MARGIN - _GAP * (len(layout.boxes) - 1)
    width_per_share = room / sum(box.share for box in layout.boxes)
    nets = net_by_wager(seat.results) if seat else {}
    views = []
    x: float = _MARGIN
    for box in layout.boxes:
        width = box.share * width_per_share
        views.append(
            BetBoxView(
                key=box.wager,
                title=game.words.title_of(box.wager),
                main=not game.is_side_wager(box.wager),
                colour=box.colour,
                odds=box.odds,
                limits="" if seat or box.wager in controls.stakes else limit_text(game.limits[box.wager]),
                # A side wager that the shoe does not know is lit only for a seat that has won it.
                winning=box.wager in winning or (bool(winning) and nets.get(box.wager, 0) > 0),
                result=net_text(nets.get(box.wager)),
                tone=net_tone(nets.get(box.wager)),
                x=x,
                y=_BOXES_Y,
                width=width,
                height=_BOX_HEIGHT,
            )
        )
        x += width + _GAP
    return tuple(views)


def stacks_in(boxes: Sequence[BetBoxView], controls: Controls) -> tuple[StackView, ...]:
    """The chips in each box that has a stake. A stack of more than three would cover the odds."""
    points = {box.key: (box.x + box.width / 2, _CHIPS_Y) for box in boxes}
    return stack_views(controls, points, size=48, tallest=3)
