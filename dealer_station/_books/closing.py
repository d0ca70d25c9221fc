"""The report of a gaming day that has ended, to be fixed in the record."""

from dataclasses import dataclass
from datetime import date

from dealer_station._record.stored import encode
from dealer_station._storage import Archive
from table_games import Reason, Refused

from .days import Days
from .gaming_day import gaming_day


@dataclass(frozen=True)
class EndedDay:
    """`last_seq` is the last record before it ended, and `report` is its `DayTotals`, encoded."""

    day: str
    ends_ms: int
    last_seq: int
    report: bytes


def ended_day(archive: Archive, day: date, now_ms: int) -> EndedDay:
    """Count a day for its closing. Raises `Refused` if it has not ended, or ended before the record began."""
    span = gaming_day(archive, day)
    ends_ms = int(span.ends.timestamp() * 1000)
    if now_ms < ends_ms:
        raise Refused(Reason.NOT_NOW, f"The day {day} does not end until {span.ends:%Y-%m-%d %H:%M}")
    if not span.last:
        raise Refused(Reason.UNKNOWN, f"The record begins after {day}")
    return EndedDay(day.isoformat(), ends_ms, span.last, encode(Days(archive).totals(day)))
