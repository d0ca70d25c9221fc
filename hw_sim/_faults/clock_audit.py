"""The auditor's check of the time, and so the gaming day, at which each record is booked.

It works out what time the station should have believed from the steady clock and the errors that the run gave the
computer's. A station believes the clock that it starts with, and any step of under a day. It never dates a record
before the one before.
"""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise

from .evidence import Audit, ClockReading
from .stored import Stored

_DAY_SECONDS = 86_400
_SLACK_MS = 50  # no two clocks are read at the same moment


class BelievedTime:
    """Bounds on the time of day by which each record was made."""

    def __init__(self, readings: Sequence[ClockReading]) -> None:
        self._after = readings[0].records if readings else 0
        self._lasts: list[int] = []
        self._bounds: list[tuple[int, int]] = []
        believed = readings[0].lead_seconds if readings else 0
        for before, reading in pairwise(readings):
            leads = [believed]
            if reading.restarts != before.restarts or abs(reading.lead_seconds - believed) < _DAY_SECONDS:
                believed = reading.lead_seconds
            leads.append(believed)
            earliest_ms = int(1000 * (before.asked_at + min(leads))) - _SLACK_MS
            latest_ms = int(1000 * (reading.answered_at + max(leads))) + _SLACK_MS
            self._lasts.append(reading.records)
            self._bounds.append((earliest_ms, latest_ms))

    def of(self, seq: int) -> tuple[int, int] | None:
        """The earliest and the latest, in milliseconds, or `None` for a record from before or after the readings."""
        at = bisect_left(self._lasts, seq)
        return self._bounds[at] if seq > self._after and at < len(self._bounds) else None


def check_dates(stored: Stored, believed: BelievedTime, found: Audit) -> None:
    """Note the first of each run of records that are booked at a wrong time."""
    before_ms = 0
    was_wrong = False
    for seq, at_ms, *_ in stored.journal:
        earliest_ms, latest_ms = (max(before_ms, bound) for bound in believed.of(seq) or (at_ms, at_ms))
        is_wrong = not earliest_ms <= at_ms <= latest_ms
        if is_wrong and not was_wrong:
            due = f"between {_shown(earliest_ms)} and {_shown(latest_ms)}"
            found.findings.append(f"record {seq} is booked at {_shown(at_ms)}, and belongs {due}")
        was_wrong = is_wrong
        before_ms = at_ms


def _shown(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms / 1000, UTC).isoformat(" ", "milliseconds")
