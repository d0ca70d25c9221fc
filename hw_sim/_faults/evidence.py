"""What the auditor is given, and what it gives back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from table_games import Card, Game

from .testimony import Testimony

CASHIER = 0  # in place of a seat's number


@dataclass
class TableEvidence:
    """`dealt` has each round's cards, and `kept` how many of them were drawn early."""

    game: Game[Any]
    dealt: Mapping[int, Sequence[Card]]
    kept: Mapping[int, int]
    voided: set[int] = field(default_factory=set)


@dataclass
class Evidence:
    """What happened outside the station."""

    tables: Mapping[str, TableEvidence]
    testimony: Mapping[int, Sequence[Testimony]]  # by seat, and under `CASHIER`
    hand_pay_above_cents: int | None


@dataclass
class Audit:
    """What the auditor found: the sum of all differences in cents, and a line for each finding."""

    cents_lost: int = 0
    findings: list[str] = field(default_factory=list)
    transactions: Counter[str] = field(default_factory=Counter)  # those that it checked, by kind

    def compare(self, what: str, due_cents: int, found_cents: int) -> None:
        """Note a finding if the two amounts differ."""
        if due_cents != found_cents:
            self.cents_lost += abs(due_cents - found_cents)
            self.findings.append(f"{what}: {due_cents} cents are due, and the ledger has {found_cents}")
