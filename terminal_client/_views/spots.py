"""The row of bet spots under a card game's hands."""

from typing import Any, NamedTuple

from table_games import Game, Seat
from table_games._engine import CardLayout, net_by_wager

from .chips import limit_text
from .tone import Tone, net_text, net_tone

_ROW_Y = 418
_PITCH = 148


class SpotView(NamedTuple):
    """The bet spot of one wager, which is its key."""

    key: str
    centre_x: float
    centre_y: float
    size: int
    title: str
    limits: str
    takes_chips: bool  # if not, the game fills it
    result: str
    tone: Tone


def spot_views(game: Game[Any], layout: CardLayout, seat: Seat[Any] | None) -> tuple[SpotView, ...]:
    """The main spot is in the middle, with the spots that the game fills on its right."""
    sides = [wager for wager in game.limits if wager != layout.main_wager]
    on_the_left = len(sides) if layout.later_spots or len(sides) == 1 else len(sides) // 2
    wagers = [*sides[:on_the_left], layout.main_wager, *layout.later_spots, *sides[on_the_left:]]
    nets = net_by_wager(seat.results) if seat else {}
    spots = []
    for index, wager in enumerate(wagers):
        limit = game.limits.get(wager)
        net = nets.get(wager) if seat and wager not in seat.live else None
        spots.append(
            SpotView(
                key=wager,
                centre_x=490 + (index - (len(wagers) - 1) / 2) * _PITCH,
                centre_y=_ROW_Y,
                size=100 if wager == layout.main_wager else 86,
                title=game.words.title_of(wager),
                limits=limit_text(limit) if limit and not seat else "",
                takes_chips=limit is not None,
                result=net_text(net),
                tone=net_tone(net),
            )
        )
    return tuple(spots)
