"""The bet spots of a card game, and the chips on them."""

from collections.abc import Mapping
from typing import Any

from _livebank.money import show_money
from _livebank.wording import say
from table_games import Game, Seat
from table_games._engine import net_by_wager
from table_games._games import title_of

from . import WIDTH, Item, chips
from .felts import FeltLayout

_ROW_Y = 418
_PITCH = 148


def bet_spots(game: Game[Any], felt: FeltLayout, seat: Seat[Any] | None) -> list[Item]:
    """The main spot is in the middle, with what the game adds to it on its right."""
    sides = [wager for wager in game.limits if wager != felt.main]
    before = len(sides) if felt.later_spots or len(sides) == 1 else len(sides) // 2
    wagers = [*sides[:before], felt.main, *felt.later_spots, *sides[before:]]
    nets = net_by_wager(seat.results) if seat else {}
    spots = []
    for place, wager in enumerate(wagers):
        limit = game.limits.get(wager)
        limits = chips.span(limit) if limit and not seat else ""
        net = nets.get(wager) if seat and wager not in seat.live else None
        spots.append(
            {"key": wager, "x": WIDTH / 2 + (place - (len(wagers) - 1) / 2) * _PITCH, "y": _ROW_Y}
            | {"size": 100 if wager == felt.main else 86, "title": title_of(wager), "limits": limits}
            | {"takesChips": limit is not None, "result": net_text(net), "tone": tone_of(net)}
        )
    return spots


def stacks(
    points: Mapping[str, tuple[float, float]],
    amounts: Mapping[str, int],
    accepted: Mapping[str, int],
    seat: Seat[Any] | None,
    size: int,
) -> list[Item]:
    nets = net_by_wager(seat.results) if seat else {}
    return [
        {"key": wager, "x": points[wager][0], "y": points[wager][1], "size": size}
        | {"colours": chips.stack(cents), "amount": chips.short(cents), "placed": accepted.get(wager) == cents}
        | {"lost": bool(seat and wager not in seat.live and nets.get(wager, 0) < 0)}
        for wager, cents in amounts.items()
        if wager in points
    ]


def net_text(cents: int | None) -> str:
    return "" if cents is None else show_money(cents, signed=True) if cents else say("Push")


def tone_of(cents: int | None) -> str:
    return "plain" if not cents else "win" if cents > 0 else "loss"
