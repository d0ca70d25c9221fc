"""What the auditor is given, and what it gives back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hw_sim._devices.paper import Paper, PaperTicket
from table_games import Card, Game

from .testimony import Testimony

CASHIER = 0  # in place of a seat's number
SECOND_PERSON_ABOVE_CENTS = {"buy_in": 10_000_00, "adjustment": 3_00, "hand_pay": 100_00}  # at each table of a run


class ClockReading(NamedTuple):
    """The journal's length at a moment between `asked_at` and `answered_at`, on the steady clock."""

    asked_at: float
    answered_at: float
    records: int
    lead_seconds: float  # of the computer's time of day over the steady clock
    restarts: int


class Glance(NamedTuple):
    """What a dealer saw of the prompt, at a moment between `asked_at` and `answered_at`."""

    asked_at: float
    answered_at: float
    round: int
    prompt: str
    remaining_ms: int | None  # `None` unless a prompt's window is running
    restarts: int


class Stall(NamedTuple):
    """A time in which the station was kept from running."""

    began_at: float
    ended_at: float


@dataclass
class TableEvidence:
    """What happened at one table. `dealt` has each round's cards, and `kept` how many of them were drawn early."""

    games: dict[int, Game[Any]]  # by the first round of each
    decision_seconds: float
    dealt: Mapping[int, Sequence[Card]]
    kept: Mapping[int, int]
    voided: set[int] = field(default_factory=set)
    glances: list[Glance] = field(default_factory=list)

    def game_in(self, round_: int) -> Game[Any]:
        return self.games[max(first for first in self.games if first <= round_)]


@dataclass
class Evidence:
    """What happened outside the station."""

    tables: Mapping[str, TableEvidence]
    testimony: Mapping[int, Sequence[Testimony]]  # by seat, and under `CASHIER`
    hand_pay_above_cents: int | None
    sign_ins: Mapping[str, tuple[str, str]]  # the table and the dealer, by the request's id
    clock_readings: Sequence[ClockReading]
    stalls: Sequence[Stall]
    boxes: Mapping[str, Sequence[Paper]]  # what each validator's box held, by the id of its `PullBox`
    printed: Mapping[int, Sequence[PaperTicket]]  # by each seat that has a printer


@dataclass
class Audit:
    """What the auditor found: the sum of all differences in cents, and a line for each finding."""

    cents_lost: int = 0
    findings: list[str] = field(default_factory=list)
    transactions: Counter[str] = field(default_factory=Counter)  # those that it checked, by kind
    paper: Counter[str] = field(default_factory=Counter)  # the pieces that it matched, by kind

    def compare(self, what: str, due_cents: int, found_cents: int) -> None:
        """Note a finding if the two amounts differ."""
        if due_cents != found_cents:
            self.cents_lost += abs(due_cents - found_cents)
            self.findings.append(f"{what}: {due_cents} cents are due, and the ledger has {found_cents}")
