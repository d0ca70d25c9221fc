"""What a fault run reports."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class RunTotals:
    """What a fault run found. Its fields are the keys of the command's JSON."""

    rounds: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    cents_lost: int = 0
    stuck_rounds: int = 0
    findings: list[str] = field(default_factory=list)
    transactions: Counter[str] = field(default_factory=Counter)
    notes: int = 0  # found in validators' boxes
    tickets: int = 0  # found there too
    printed_tickets: int = 0
    faults_by_step: Counter[str] = field(default_factory=Counter)  # what the device was doing, for those that paper met

    def count_fault(self, fault: str) -> None:
        """Count one that has been caused. A crash is counted when it happens, as before or after its commit."""
        if fault != "crash":
            self.faults[fault] += 1

    @property
    def clean(self) -> bool:
        """Whether nothing was lost, stuck or otherwise found."""
        return not (self.cents_lost or self.stuck_rounds or self.findings)
