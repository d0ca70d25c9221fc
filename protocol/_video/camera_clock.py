"""Tells a viewer how old a frame can be, although its clock and the camera's have nothing in common.

A camera answers a `Watch` after the viewer has sent it. So if it was sent at 100 by the viewer's clock and answered at
7 by the camera's, a frame that was captured at 9 was captured no earlier than 102. A delay anywhere, in either
direction, can only make a frame seem older than it is.
"""

import math
import sys
import time
from collections import deque

from .messages import Echo, Frame

_ECHOES_KEPT = 20  # ten seconds' worth, in which two clocks drift by about a millisecond
_MOST_DRIFT = 0.001


def steady_seconds() -> float:
    """A clock that nobody sets, and that runs on while the machine sleeps."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if sys.platform == "linux" else time.monotonic()


class CameraClock:
    """What a viewer knows of one camera's steady clock."""

    def __init__(self) -> None:
        self._run = ""
        self._echoes: deque[Echo] = deque(maxlen=_ECHOES_KEPT)

    def hear(self, echo: Echo) -> None:
        if echo.run != self._run:
            self._run = echo.run
            self._echoes.clear()
        self._echoes.append(echo)

    def earliest_capture(self, frame: Frame) -> float:
        """The earliest, by `steady_seconds`, that the frame can have been captured."""
        if frame.run != self._run:
            return -math.inf
        since = ((echo.asked_at, frame.captured_at - echo.answered_at) for echo in self._echoes)
        return max(asked_at + seconds - abs(seconds) * _MOST_DRIFT for asked_at, seconds in since)
