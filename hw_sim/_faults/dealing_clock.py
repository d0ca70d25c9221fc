"""The clock by which a round is judged to be stuck."""

from collections.abc import Iterator
from contextlib import contextmanager

from .testbed import Testbed


class DealingClock:
    """The testbed's clock, less the time that causing faults and closing days have taken.

    One thread is every dealer, so none deals while a fault is being caused, and several faults can fall in one round.
    Each wait for a process to come back has a limit of its own.
    """

    def __init__(self, testbed: Testbed) -> None:
        self._testbed = testbed
        self._stopped_seconds = 0.0

    def seconds(self) -> float:
        return self._testbed.seconds() - self._stopped_seconds

    def cause_fault(self, fault: str, seat: int) -> None:
        """Have the testbed cause it."""
        with self.stopped():
            self._testbed.cause_fault(fault, seat)

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """For what keeps the dealers' one thread waiting, though no table waits for it."""
        began_at = self._testbed.seconds()
        try:
            yield
        finally:
            self._stopped_seconds += self._testbed.seconds() - began_at
