"""Adds days together, for the report of a range."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, TypeVar, cast

from msgspec.structs import astuple, replace

from dealer_station._record.day import DayTotals, MoneyTotals, Play

T = TypeVar("T")


def sum_of_days(days: Sequence[DayTotals]) -> DayTotals:
    """What stood at the end, such as a seat's credit, is the last day's. All else is added up."""
    first = days[0]
    last = days[-1]
    real, test = zip(*(by_kind(day, is_mixed=bool(last.test_money)) for day in days), strict=True)
    return replace(
        last,
        day=first.day if first is last else f"{first.day} to {last.day}",
        begins=first.begins,
        after=first.after,
        played_under=sorted({name for day in days for name in day.played_under}),
        money=reduce(_sum, real),
        test_money=reduce(_sum, test) if last.test_money else None,
    )


def by_kind(day: DayTotals, *, is_mixed: bool) -> tuple[MoneyTotals, MoneyTotals]:
    """The usual figures and those that stand apart. A day may have been closed before the ledger had both kinds."""
    if is_mixed and day.test_data:
        return MoneyTotals(), day.money
    return day.money, day.test_money or MoneyTotals()


def _sum(earlier: T, later: T) -> T:
    """Numbers are added, and so are dictionaries and totals, part by part. Of anything else the later stands."""
    total: Any = later
    if isinstance(earlier, int) and isinstance(later, int):
        total = earlier + later
    elif isinstance(earlier, dict) and isinstance(later, dict):
        total = earlier | {key: _sum(earlier[key], part) if key in earlier else part for key, part in later.items()}
    elif isinstance(earlier, Play | MoneyTotals) and isinstance(later, Play | MoneyTotals):
        total = type(later)(*map(_sum, astuple(earlier), astuple(later)))
    return cast(T, total)
