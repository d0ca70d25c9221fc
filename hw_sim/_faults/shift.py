"""A shift on either kind of testbed: a dealer at each table, a cashier, and about one fault a round."""

from collections.abc import Iterator
from random import Random

from .cashier import Cashier
from .evidence import CASHIER, ClockReading, Evidence
from .pit import Pit
from .shift_table import ShiftTable, Staff
from .testbed import SEATS, Testbed
from .testimony import Mishandled
from .totals import RunTotals


class Shift:
    """Works a testbed's tables, causes a fault in each round unless `faults` is false, and adds to `totals`.

    A round's fault is the next of `planned`, or else one at random.
    """

    def __init__(
        self,
        testbed: Testbed,
        random: Random,
        totals: RunTotals,
        *,
        faults: bool = True,
        planned: Iterator[str] | None = None,
    ) -> None:
        self._testbed = testbed
        self._totals = totals
        self._has_faults = faults
        self._cashier = Cashier(testbed, Random(random.random()), faults=faults)
        self._pit = Pit(testbed, Random(random.random()))
        self._clock_readings: list[ClockReading] = []
        staff = Staff(self._cashier, self._pit, self._read_clocks, planned or iter(()))
        self._tables = [
            ShiftTable(testbed, rig, staff, Random(random.random()), totals, faults=faults) for rig in testbed.rigs
        ]

    def _read_clocks(self) -> None:
        """The look has the station read its own clock, and commit all that it had dated before."""
        testbed = self._testbed
        asked_at = testbed.seconds()
        testbed.look()
        records = testbed.journal_length()
        lead_seconds = testbed.clock_lead_seconds()
        self._clock_readings.append(ClockReading(asked_at, testbed.seconds(), records, lead_seconds, testbed.restarts))

    def work(self, rounds: int) -> None:
        """Buy the seats in, share that many rounds among the tables, and then audit and verify the record."""
        self._read_clocks()
        if self._has_faults:  # a PIN's hash would be most of a one-round shift
            for table in self._tables:
                self._pit.relieve(table.id)
        self._cashier.open_desk()
        count = len(self._tables)
        self._take_turns([table.play(len(range(at, rounds, count))) for at, table in enumerate(self._tables)])
        self._testbed.stop_terminals()
        for table in self._tables:
            view = table.look()
            # A void costs a PIN's hash, which is most of a one-round shift. After faults, a bet may be on its way.
            if self._has_faults or any(row.staked_cents for row in view.seats):
                table.void(view)
        self._read_clocks()
        self._check_record()

    def _take_turns(self, working: list[Iterator[bool]]) -> None:
        while working:
            is_busy = False
            for table in list(working):
                try:
                    is_busy |= next(table)
                except StopIteration:
                    working.remove(table)
            self._cashier.act()
            if not is_busy:
                self._testbed.pass_time()

    def _check_record(self) -> None:
        testbed = self._testbed
        totals = self._totals
        testimony = {seat: testbed.testimony_of(seat) for seat in SEATS} | {CASHIER: self._cashier.testimony}
        for log in testimony.values():
            totals.faults.update(f"{what.kind}_message" for what in log if isinstance(what, Mishandled))
        tables = {table.id: table.evidence for table in self._tables}
        hand_pay_cents = testbed.hand_pay_above_cents
        evidence = Evidence(tables, testimony, hand_pay_cents, self._pit.sign_ins, self._clock_readings, testbed.stalls)
        audit = testbed.audit(evidence)
        totals.transactions.update("SignIn" for _ in self._pit.sign_ins)
        totals.cents_lost += audit.cents_lost
        totals.findings += audit.findings
        totals.transactions += audit.transactions
        if verdict := testbed.verify():
            totals.findings.append(f"verify: {verdict}")
