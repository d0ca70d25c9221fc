"""Two hands that share a row of the felt, as the dealer's and the community cards do in blackjack."""

from dataclasses import replace
from typing import Any

from table_games import Seat
from table_games._engine import CardLayout

from .cards import width_wanted

_RAIL = 12


def with_row_shared(layout: CardLayout, seat: Seat[Any]) -> CardLayout:
    """Widen the two zones of `layout.shared_row` for their cards, so that none overlaps while the row has room.

    The right one keeps its right edge. The left one stays centred until it is pushed aside, over the logo if need be.
    """
    if not layout.shared_row:
        return layout
    left_place, right_place = layout.shared_row
    left = layout.zones[left_place]
    right = layout.zones[right_place]
    counts = {hand.place: len(hand.cards) for hand in seat.hands()}
    left_width = max(left.width, width_wanted(left, counts.get(left_place, 0)))
    right_width = max(right.width, width_wanted(right, counts[right_place])) if counts.get(right_place) else 0

    logo_x, _, logo_width, _ = layout.logo_box
    start = logo_x + logo_width if layout.rare_spot in seat.stakes else _RAIL
    end = right.x + right.width
    room = end - start
    if left_width + right_width > room:
        left_width = max(left.width, room * left_width / (left_width + right_width))
        right_width = min(right_width, room - left_width)

    centred_x = left.x + (left.width - left_width) / 2
    left_x = max(start, min(centred_x, end - right_width - left_width))
    zones = {left_place: replace(left, x=left_x, width=left_width)}
    if right_width:
        zones[right_place] = replace(right, x=end - right_width, width=right_width)
    return replace(layout, zones={**layout.zones, **zones})
