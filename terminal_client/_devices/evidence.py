"""What an attendant is given with a note whose fate is not known."""

import time
from collections.abc import Callable

from .validator_host import ValidatorHost

_MAX_LENGTH = 1000  # of the request's field


class Evidence:
    """Writes out a validator's recent history. `time_of_day` gives seconds since 1970."""

    def __init__(self, host: ValidatorHost, time_of_day: Callable[[], float]) -> None:
        self._host = host
        self._time_of_day = time_of_day
        self._written_until = float("-inf")
        self._last = ""

    def written(self, why: str, now: float) -> str:
        """`why`, and then each status and command with its time. If `why` is the last evidence, only what is new."""
        since = self._written_until if why == self._last else float("-inf")
        offset = self._time_of_day() - now
        steps = [f"{_clock_time(at + offset)} {what}" for at, what in self._host.history if at > since]
        text = f"{why}. {'; '.join(steps)}" if steps else why
        if len(text) > _MAX_LENGTH:
            half = _MAX_LENGTH // 2 - 2
            text = f"{text[:half]} … {text[-half:]}"
        self._written_until = now
        self._last = text
        return text


def _clock_time(seconds: float) -> str:
    return time.strftime("%H:%M:%S", time.localtime(seconds))
