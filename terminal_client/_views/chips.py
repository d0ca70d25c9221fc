"""Chips: their colours, and a stake as a stack of them."""

from collections.abc import Mapping
from typing import NamedTuple

from _livebank.wording import amount, joined
from table_games._engine import Limit, Point, net_by_wager
from terminal_client._session.controls import Controls

CHIP_COLOURS = {
    1: "#8d6e4f",
    5: "#b5658d",
    25: "#c77d1e",
    1_00: "#2d6fc4",
    5_00: "#c8202f",
    25_00: "#188a4c",
    100_00: "#23262e",
    500_00: "#7442b0",
    1_000_00: "#b8860b",
    5_000_00: "#c4551b",
    25_000_00: "#0e8c96",
}


class StackView(NamedTuple):
    """The chips on one wager, which is its key."""

    key: str
    centre_x: float
    centre_y: float
    size: int
    colours: tuple[str, ...]  # from the bottom
    amount: str
    placed: bool  # the station has accepted it
    lost: bool


def stack_views(controls: Controls, points: Mapping[str, Point], size: int, tallest: int = 5) -> tuple[StackView, ...]:
    """A stack of at most `tallest` chips for each stake whose wager has one of the `points`."""
    seat = controls.session.seat
    accepted = controls.accepted_stakes
    nets = net_by_wager(seat.results) if seat else {}
    return tuple(
        StackView(
            key=wager,
            centre_x=points[wager][0],
            centre_y=points[wager][1],
            size=size,
            colours=_colours(cents, tallest),
            amount=amount(cents, short=True),
            placed=accepted.get(wager) == cents,
            lost=bool(seat and wager not in seat.live and nets.get(wager, 0) < 0),
        )
        for wager, cents in controls.stakes.items()
        if wager in points
    )


def _colours(cents: int, tallest: int) -> tuple[str, ...]:
    colours: list[str] = []
    for chip in reversed(CHIP_COLOURS):
        count, cents = divmod(cents, chip)
        colours += [CHIP_COLOURS[chip]] * min(count, tallest)
    return tuple(colours[:tallest])


def limit_text(limit: Limit) -> str:
    """`$5 – $500`, or `$1` where only one amount is taken."""
    return joined(" – ", [amount(cents, short=True) for cents in sorted({limit.min_cents, limit.max_cents})])
