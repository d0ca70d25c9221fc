"""The row of bet spots under a card game's hands."""

from typing import Any, NamedTuple

from table_games import Game, Seat
from table_games._engine import PLAY_WIDTH, CardLayout, Point, net_by_wager

from .chips import limit_text
from .tone import Tone, net_text, net_tone

_ROW_Y = 446
_WIDEST_PITCH = 200
_ROW_WIDTH = 860


class SpotView(NamedTuple):
    """The bet spot of one wager, which is its key."""

    key: str
    centre_x: float
    centre_y: float
    size: int
    shape: str  # a `SpotShape`
    title: str
    limits: str
    takes_chips: bool  # if not, the game fills it
    result: str
    tone: Tone
    cleared: bool  # the whole stake is lost, so the result has its place


def spot_views(game: Game[Any], layout: CardLayout, seat: Seat[Any] | None) -> tuple[SpotView, ...]:
    """A spot for each wager that the table takes or the game places."""
    centres = _centres(game, layout)
    if seat and layout.rare_spot in seat.stakes:
        x, y, width, height = layout.logo_box
        centres[layout.rare_spot] = (x + width / 2, y + height / 2 - 8)
    nets = net_by_wager(seat.results) if seat else {}
    spots = []
    for wager, (x, y) in centres.items():
        limit = game.limits.get(wager)
        net = nets.get(wager) if seat and wager not in seat.live else None
        spots.append(
            SpotView(
                key=wager,
                centre_x=x,
                centre_y=y,
                size=92 if wager == layout.main_wager else 84,
                shape=layout.spot_shapes.get(wager, "circle" if limit else "square"),
                title=game.words.title_of(wager),
                limits=limit_text(limit) if limit and not seat else "",
                takes_chips=limit is not None,
                result=net_text(net, short=True),
                tone=net_tone(net),
                cleared=bool(seat and net and -net == seat.stakes[wager]),
            )
        )
    return tuple(spots)


def _centres(game: Game[Any], layout: CardLayout) -> dict[str, Point]:
    """The middle of each spot. The main one is between the others, with those that the game fills on its right."""
    sides = [wager for wager in game.limits if wager != layout.main_wager]
    on_the_left = len(sides) if layout.later_spots or len(sides) == 1 else len(sides) // 2
    wagers = [*sides[:on_the_left], layout.main_wager, *layout.later_spots, *sides[on_the_left:]]
    pitch = min(_WIDEST_PITCH, _ROW_WIDTH / len(wagers))
    left = (PLAY_WIDTH - pitch * (len(wagers) - 1)) / 2
    return {wager: (left + index * pitch, _ROW_Y) for index, wager in enumerate(wagers)}
