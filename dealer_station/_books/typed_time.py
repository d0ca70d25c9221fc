"""Reads a time that someone typed, on the floor's clocks, which repeat or skip an hour when daylight saving changes."""

from datetime import UTC, datetime, time, timedelta

from dealer_station._table.setup import Day
from table_games import Reason, Refused

_DAYS_BACK = 3  # yesterday may have skipped the time


def moments_meant(text: str, day: Day, now_ms: int) -> list[datetime]:
    """The moment that was typed, and then any other at which the clocks showed the same date and time.

    A time of day alone is its latest occurrence, and one with a date is its first. Raises `Refused` if the text is
    not a time, or is one that the clocks skipped.
    """
    now = day.local(now_ms)
    typed = text.strip()
    try:
        if "-" not in typed:
            clock = ":".join(part.zfill(2) for part in typed.replace(".", ":").split(":"))
            if time.fromisoformat(clock).tzinfo:
                raise ValueError("only a time with a date may have a zone")
            return _latest_occurrences(time.fromisoformat(clock), now)
        moment = datetime.fromisoformat(typed)
        moments = [moment] if moment.tzinfo else _occurrences(moment.replace(tzinfo=now.tzinfo))
    except (ValueError, OverflowError):
        raise Refused(Reason.MALFORMED, 'Write a time such as "21:40", "21:40:15" or "2026-03-01 21:40"') from None
    if not moments:
        raise Refused(Reason.UNKNOWN, f"There was no {moment:%Y-%m-%d %H:%M} in {day.zone}: the clocks went forward")
    return moments


def end_of_second_ms(moment: datetime) -> int:
    """The last millisecond of the second that begins at `moment`."""
    return int(moment.timestamp() * 1000) + 999


def _latest_occurrences(clock: time, now: datetime) -> list[datetime]:
    for days_ago in range(_DAYS_BACK):
        shown = datetime.combine(now.date() - timedelta(days=days_ago), clock, now.tzinfo)
        # Two datetimes of one zone compare by their clock faces, so compare their timestamps.
        if past := [moment for moment in _occurrences(shown) if moment.timestamp() <= now.timestamp()]:
            return past[::-1]
    raise ValueError(clock)


def _occurrences(shown: datetime) -> list[datetime]:
    """Each moment at which the clocks of its zone showed this, earliest first: one, or at a change two or none."""
    in_utc = sorted({shown.replace(fold=fold).astimezone(UTC) for fold in (0, 1)})
    return [local for moment in in_utc if (local := moment.astimezone(shown.tzinfo)) == shown]
