"""The totals of gaming days: read from the record if a day is closed, and otherwise counted."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property

from _livebank.progress import Progress, no_progress
from dealer_station._money.kinds import MoneyKinds
from dealer_station._record.day import DayTotals
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import DayRow, JournalRow
from dealer_station._record.stored import decode
from dealer_station._setup.software import SOFTWARE, source_fingerprint
from dealer_station._storage import Archive

from .balances import PastBalances
from .chain import Damaged, blaming
from .gaming_day import gaming_day
from .tally import Tally

_ONE_DAY = timedelta(days=1)
_ENDED_WITHIN = timedelta(days=3)  # of its date's midnight in UTC, whatever a day's zone and cut-off


class Days:
    """Gives each gaming day's `DayTotals`, as of one moment of the database."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._closed_seq = {row.day: row.closed_seq for row in archive.every(DayRow) if row.closed_seq}

    def is_closed(self, day: str) -> bool:
        return day in self._closed_seq

    def last_closing(self, days: Iterable[str]) -> JournalRow | None:
        """The latest of the records that closed any of these days."""
        return self._archive.entry(max(self._closed_seq.get(day, 0) for day in days))

    def totals(self, day: date, progress: Progress = no_progress) -> DayTotals:
        """A closed day's stored totals, or an open day's as counted now, of which `progress` is told."""
        return self._stored(str(day)) if self.is_closed(str(day)) else self._counted(day, progress)

    def between(self, first: date, last: date, progress: Progress) -> Iterator[DayTotals]:
        """Those of the first day, of the last, and of each between them that has a record or is closed."""
        day = first
        while True:
            progress((day - first).days, (last - first).days + 1)
            totals = self.totals(day)
            if day in (first, last) or totals.last > totals.after or self.is_closed(totals.day):
                yield totals
            if day == last:
                return
            day += _ONE_DAY
            if totals.last == totals.after:
                day = self._after_gap(totals.last, day, last)

    def _after_gap(self, seq: int, first: date, last: date) -> date:
        """The earliest of these days that is closed or may have a record after `seq`; or else the last."""

        def may_have_one(ordinal: int) -> bool:
            ended = datetime.combine(date.fromordinal(ordinal) + _ENDED_WITHIN, time(), UTC)
            return self._archive.seq_before(int(ended.timestamp() * 1000)) > seq

        empty_days = bisect_left(range(first.toordinal(), last.toordinal()), True, key=may_have_one)
        closed = (date.fromisoformat(day) for day in self._closed_seq if day >= str(first))
        return min([first + timedelta(days=empty_days), *closed])

    def _stored(self, day: str) -> DayTotals:
        what = f"The closed day {day}"
        with blaming(what):
            closing = self._archive.entry(self._closed_seq[day])
            totals = decode(read_outcome(closing).day_report, DayTotals) if closing else None
        if not totals or totals.day != day:
            raise Damaged(what)
        return totals

    @cached_property
    def _balances(self) -> PastBalances:
        return PastBalances(self._archive)

    @cached_property
    def _mixed_kinds(self) -> MoneyKinds | None:
        kinds = MoneyKinds(self._archive)
        return kinds if len(kinds.moved()) > 1 else None

    def _counted(self, chosen: date, progress: Progress) -> DayTotals:
        archive = self._archive
        day = gaming_day(archive, chosen)
        latest_setup = archive.latest_setup()
        if kinds := self._mixed_kinds:
            tallies = [Tally(archive, day, self._balances, progress, (kinds, test_data)) for test_data in (False, True)]
            test_data = False
        else:
            for neighbour in self._closed_neighbours(str(chosen)):
                self._balances.learn(self._stored(neighbour))
            tallies = [Tally(archive, day, self._balances, progress)]
            test_data = latest_setup.test_data or any(setup.test_data for setup in tallies[0].rounds.setups)
        last_entry = archive.entry(day.last)
        return DayTotals(
            day=str(chosen),
            begins=day.begins.isoformat(" "),
            ends=day.ends.isoformat(" "),
            after=day.after,
            last=day.last,
            last_hash=last_entry.hash if last_entry else b"",
            currency=latest_setup.currency,
            test_data=test_data,
            played_under=sorted({name for tally in tallies for name in tally.rounds.software}),
            software=SOFTWARE,
            fingerprint=source_fingerprint(),
            money=tallies[0].totals,
            test_money=tallies[1].totals if kinds else None,
        )

    def _closed_neighbours(self, day: str) -> Iterator[str]:
        """The nearest closed day on each side."""
        before = max((other for other in self._closed_seq if other < day), default="")
        after = min((other for other in self._closed_seq if other > day), default="")
        return filter(None, (before, after))
