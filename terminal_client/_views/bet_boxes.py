"""The boxes of a `TwoSidesLayout`, which are printed along an arc that bends round the hands."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from _livebank.media.theme import GOLD
from _livebank.wording import sentence
from table_games import Game
from table_games._engine import TwoSidesLayout, net_by_wager
from table_games._games import explain
from terminal_client._session.controls import Controls

from .chips import StackView, limit_text, stack_views
from .drawings import PRINT, PictureView, placed, polygon
from .tone import Tone, net_text, net_tone

MIDDLE_X = 494
_HALF_WIDTH = 470
_TOP_IN_THE_MIDDLE = 263
_RISE = 24  # of the arc, from its middle to its ends
_HEIGHT = 92
_GAP = 6
_CHIPS_DOWN = 70
_STEPS = 12  # of the straight lines that stand for a curved edge


class BetBoxView(NamedTuple):
    """The box of one wager, which is its key. Its place and size are those of its picture."""

    key: str
    title: str
    main: bool
    odds: str
    limits: str
    winning: bool
    result: str
    why: str
    tone: Tone
    picture: str
    x: float
    y: float
    width: float
    height: float


def box_views(
    game: Game[Any], layout: TwoSidesLayout, controls: Controls, winning: Collection[str]
) -> tuple[BetBoxView, ...]:
    """A box for each wager. Together they fill the arc."""
    seat = controls.session.seat
    room = 2 * _HALF_WIDTH - _GAP * (len(layout.boxes) - 1)
    width_per_share = room / sum(box.share for box in layout.boxes)
    nets = net_by_wager(seat.results) if seat else {}
    whys = {result.wager: sentence(explain(result)) for result in seat.results} if seat else {}
    views = []
    left: float = MIDDLE_X - _HALF_WIDTH
    for box in layout.boxes:
        right = left + box.share * width_per_share
        # A side wager that the shoe does not know is lit only for a seat that has won it.
        has_won = box.wager in winning or (bool(winning) and nets.get(box.wager, 0) > 0)
        drawing = _drawing(left, right, box.colour, has_won)
        views.append(
            BetBoxView(
                key=box.wager,
                title=game.words.title_of(box.wager),
                main=not game.is_side_wager(box.wager),
                odds=box.odds,
                limits="" if seat or box.wager in controls.stakes else limit_text(game.limits[box.wager]),
                winning=has_won,
                result=net_text(nets.get(box.wager)),
                why=whys.get(box.wager, ""),
                tone=net_tone(nets.get(box.wager)),
                picture=drawing.picture,
                x=drawing.x,
                y=drawing.y,
                width=drawing.width,
                height=drawing.height,
            )
        )
        left = right + _GAP
    return tuple(views)


def stacks_in(boxes: Sequence[BetBoxView], controls: Controls) -> tuple[StackView, ...]:
    """The chips in each box that has a stake."""
    middles = {box.key: box.x + box.width / 2 for box in boxes}
    points = {wager: (x, _top_at(x) + _CHIPS_DOWN) for wager, x in middles.items()}
    return stack_views(controls, points, size=40)


def _top_at(x: float) -> float:
    return _TOP_IN_THE_MIDDLE - _RISE * ((x - MIDDLE_X) / _HALF_WIDTH) ** 2


@lru_cache(32)
def _drawing(left: float, right: float, colour: str, has_won: bool) -> PictureView:
    """A box's picture. The cloth shows through it, unless its wager has won."""
    xs = [left + (right - left) * step / _STEPS for step in range(_STEPS + 1)]
    corners = [*((x, _top_at(x)) for x in xs), *((x, _top_at(x) + _HEIGHT) for x in reversed(xs))]
    if has_won:
        paint = f'fill="{colour}" fill-opacity="0.9" stroke="{GOLD}" stroke-width="5"'
    else:
        paint = f'fill="{colour}" fill-opacity="0.42" stroke="{PRINT}" stroke-width="2"'
    return placed("", corners, [polygon(corners, paint)])
