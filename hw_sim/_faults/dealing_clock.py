"""The clock by which a round is judged to be stuck."""

from .testbed import Testbed


class DealingClock:
    """The testbed's clock, less the time that causing faults has taken.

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
        began_at = self._testbed.seconds()
        self._testbed.cause_fault(fault, seat)
        self._stopped_seconds += self._testbed.seconds() - began_at
