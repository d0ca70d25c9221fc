"""Chips: their colours, and a stake as a stack of them."""

from collections.abc import Mapping
from functools import lru_cache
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
    """The chips on one wager, which is its key. Each list of chips has the largest first."""

    key: str
    centre_x: float
    centre_y: float
    size: int
    colours: tuple[str, ...]  # one for each chip that lies there
    values: tuple[str, ...]  # what is printed on each
    amount: str  # what they add up to
    placed: bool = True  # the station has accepted it
    set_aside: bool = False  # it is not staked yet
    lost: bool = False
    moved_colours: tuple[str, ...] = ()  # the chips that the dealer pays, or takes if it has `lost`
    moved_values: tuple[str, ...] = ()


def stack_views(controls: Controls, points: Mapping[str, Point], size: int) -> tuple[StackView, ...]:
    """A stack for each stake whose wager has one of the `points`."""
    seat = controls.session.seat
    accepted = controls.accepted_stakes
    nets = {wager: net for wager, net in net_by_wager(seat.results).items() if wager not in seat.live} if seat else {}
    return tuple(
        stack_view(wager, points[wager], size, cents, nets.get(wager, 0))._replace(placed=accepted.get(wager) == cents)
        for wager, cents in controls.stakes.items()
        if wager in points
    )


@lru_cache(256)
def stack_view(wager: str, centre: Point, size: int, cents: int, net_cents: int = 0) -> StackView:
    """A stake, with what it has won beside it, or without what it has lost."""
    left_cents = cents + min(0, net_cents)
    chips = chips_in(left_cents)
    moved = chips_in(abs(net_cents))
    return StackView(
        key=wager,
        centre_x=centre[0],
        centre_y=centre[1],
        size=size,
        colours=tuple(CHIP_COLOURS[chip] for chip in chips),
        values=tuple(amount(chip, short=True) for chip in chips),
        amount=amount(left_cents, short=True) if left_cents else "",
        lost=net_cents < 0,
        moved_colours=tuple(CHIP_COLOURS[chip] for chip in moved),
        moved_values=tuple(amount(chip, short=True) for chip in moved),
    )


def chips_in(cents: int) -> list[int]:
    """The fewest chips that make an amount, largest first."""
    chips: list[int] = []
    for chip in reversed(CHIP_COLOURS):
        count, cents = divmod(cents, chip)
        chips += [chip] * count
    return chips


def limit_text(limit: Limit) -> str:
    """`$5 – $500`, or `$1` where only one amount is taken."""
    return joined(" – ", [amount(cents, short=True) for cents in sorted({limit.min_cents, limit.max_cents})])
