"""When a gaming day begins and ends, and which records fall in it."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone

from dealer_station._storage import END, Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Day

_HOUR_MS = 3_600_000
_ONE_DAY = timedelta(days=1)
_EARLIEST_ZONE = timezone(timedelta(hours=14))


@dataclass(frozen=True)
class GamingDay:
    """It is named for the `date` on which it `begins`. Its records are those above `after`, up to `last`."""

    date: date
    begins: datetime
    ends: datetime
    after: int
    last: int

    def time_of(self, at_ms: int) -> str:
        """A moment, by the floor's clocks."""
        return f"{datetime.fromtimestamp(at_ms / 1000, self.begins.tzinfo):%Y-%m-%d %H:%M}"


class Hours:
    """A gaming day's hours, each named for the time at which it begins. One that the clocks repeat is named twice."""

    def __init__(self, archive: Archive, day: GamingDay) -> None:
        starts_ms = range(_ms(day.begins), _ms(day.ends), _HOUR_MS)
        self.names = [day.time_of(at_ms).split()[1] for at_ms in starts_ms]
        self._lasts = [archive.seq_before(at_ms) for at_ms in starts_ms[1:]] if day.last > day.after else []

    def of(self, seq: int) -> str:
        """The hour of one of the day's records."""
        return self.names[bisect_left(self._lasts, seq)]


def gaming_day(archive: Archive, chosen: date | None) -> GamingDay:
    """The gaming day of a date; by default, that of the latest record."""
    if not chosen:
        latest_ms = last.at_ms if (last := archive.last_entry()) else 0
        chosen = datetime.fromtimestamp(latest_ms / 1000, UTC).date() + _ONE_DAY
        while _ms(_begins(archive, chosen)) > latest_ms:
            chosen -= _ONE_DAY
    begins = _begins(archive, chosen)
    ends = _begins(archive, chosen + _ONE_DAY)
    return GamingDay(chosen, begins, ends, archive.seq_before(_ms(begins)), archive.seq_before(_ms(ends)))


def _begins(archive: Archive, day: date) -> datetime:
    """By the cut-off that was set before that date began anywhere on earth, so that no later change moves a past day.

    What was set before any money had moved does not count.
    """
    by_seq = END
    if first_money := next(archive.transfers(), None):
        by_seq = max(archive.seq_before(_ms(datetime.combine(day, time(), _EARLIEST_ZONE))), first_money.journal_seq)
    setting: Day = as_working(archive.latest_setup(by_seq)).day
    return setting.local(setting.start_ms(day))


def _ms(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)
