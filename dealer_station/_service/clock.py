"""The station's time: a steady clock that closes windows, and the time of day that dates the journal."""

import time
from collections.abc import Callable

_DAY_SECONDS = 86_400
LEAST_STEP_SECONDS = 60


class Clock:
    """The journal's times never run backwards, so one wrong date would carry all later play into it.

    So a step of a day or more in the time of day is not believed, and the steady clock carries the time on.
    `warnings` gathers a line for each step, for the log of significant events.
    """

    def __init__(self, seconds: Callable[[], float] = time.monotonic, epoch: Callable[[], float] = time.time) -> None:
        self.seconds = seconds
        self.warnings: list[str] = []
        self._epoch = epoch
        self._seen_lead = epoch() - seconds()  # how far the time of day was ahead of the steady clock when last read
        self._believed_lead = self._seen_lead

    def now_ms(self) -> int:
        """The time of day, in milliseconds since 1970."""
        seconds = self.seconds()
        lead = self._epoch() - seconds
        is_believed = abs(lead - self._believed_lead) < _DAY_SECONDS
        if abs(lead - self._seen_lead) >= LEAST_STEP_SECONDS:
            self.warnings.append(_warning(lead - self._seen_lead, is_believed))
        self._seen_lead = lead
        if is_believed:
            self._believed_lead = lead
        return int((seconds + self._believed_lead) * 1000)


def _warning(step_seconds: float, is_believed: bool) -> str:
    step = f"The computer's clock went {'forward' if step_seconds > 0 else 'back'} by {span(abs(step_seconds))}"
    return step if is_believed else f"{step}. The station keeps its own time; restart it if the new time is right"


def span(seconds: float) -> str:
    """A long time, roughly: `90 minutes`, `5 hours`, `365 days`."""
    if seconds >= 2 * _DAY_SECONDS:
        return f"{seconds / _DAY_SECONDS:.0f} days"
    return f"{seconds / 3600:.0f} hours" if seconds >= 7200 else f"{seconds / 60:.0f} min"
