"""A shift on either kind of testbed: a dealer at each table, a cashier, attendants, and about one fault a round."""

from collections.abc import Callable, Iterator
from random import Random

from _livebank.progress import Progress, no_progress

from .attendant import Attendant
from .cashier import Cashier
from .desk import Desk, Errand
from .evidence import CASHIER, ClockReading, Evidence
from .pit import Pit
from .shift_table import ShiftTable, Staff
from .terminal import SIT_IN
from .testbed import RICH_SEATS, SEATS, Testbed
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
        self._desk = Desk(testbed)
        self._cashier = Cashier(self._desk, Random(random.random()), faults=faults)
        self._pit = Pit(testbed, Random(random.random()))
        self._clock_readings: list[ClockReading] = []
        staff = Staff(self._desk, self._cashier, self._pit, self._read_clocks, planned or iter(()))
        self._tables = [
            ShiftTable(testbed, rig, staff, Random(random.random()), totals, faults=faults) for rig in testbed.rigs
        ]
        self._attendants = {
            seat: Attendant(self._desk, seat, Random(random.random()), totals) for seat in testbed.hardware
        }
        self._tending: list[Errand] = []  # the attendants' errands, which all run at once

    def _read_clocks(self) -> None:
        """Add a `ClockReading`. The look first has the station read its own clock, and commit all that it has dated."""
        testbed = self._testbed
        asked_at = testbed.seconds()
        testbed.look()
        records = testbed.journal_length()
        lead_seconds = testbed.clock_lead_seconds()
        self._clock_readings.append(ClockReading(asked_at, testbed.seconds(), records, lead_seconds, testbed.restarts))

    def work(self, rounds: int, progress: Progress = no_progress) -> None:
        """Buy the seats in, share that many rounds among the tables, and then audit and verify the record."""
        self._read_clocks()
        if self._has_faults:  # each commit of a shift with none is swept, so that one is kept short
            for table in self._tables:
                self._pit.relieve(table.id)
        self._run_alone(self._open())
        count = len(self._tables)
        plays = [table.play(len(range(at, rounds, count))) for at, table in enumerate(self._tables)]
        self._take_turns(plays, lambda: progress(self._totals.rounds, rounds))
        if self._attendants:
            self._run_alone(self._close())
        self._testbed.stop_terminals()
        for table in self._tables:
            view = table.look()
            # After faults, a bet may be on its way.
            if self._has_faults or any(row.staked_cents for row in view.seats):
                table.void(view)
        self._read_clocks()
        self._check_record()

    def _open(self) -> Errand:
        for attendant in self._attendants.values():
            yield from attendant.wait_for_devices()
            self._tending.append(attendant.tend_printer())
        yield from self._cashier.open_desk()
        if first := self._attendants.get(RICH_SEATS[0]):
            yield from first.feed_one_of_each()
        self._testbed.tell(RICH_SEATS[0], SIT_IN)
        for attendant in self._attendants.values():
            attendant.has_faults = self._has_faults
            self._tending.append(attendant.tend_validator())

    def _close(self) -> Errand:
        yield from self._cashier.close_desk()
        yield  # so that the attendants see any ticket that its last errand left owing
        for attendant in self._attendants.values():
            attendant.is_closing = True
        while self._tending:
            yield

    def _run_alone(self, errand: Errand) -> None:
        """Run an errand to its end, while no cards are dealt."""
        self._look_at_tables()
        for _ in errand:
            self._testbed.pass_time()
            self._look_at_tables()
            self._tend_devices()

    def _look_at_tables(self) -> None:
        for table in self._tables:
            table.look()

    def _tend_devices(self) -> None:
        for errand in list(self._tending):
            try:
                next(errand)
            except StopIteration:
                self._tending.remove(errand)

    def _take_turns(self, working: list[Iterator[bool]], show_progress: Callable[[], None]) -> None:
        while working:
            show_progress()
            is_busy = False
            for table in list(working):
                try:
                    is_busy |= next(table)
                except StopIteration:
                    working.remove(table)
            self._cashier.act()
            self._tend_devices()
            if not is_busy:
                self._testbed.pass_time()

    def _check_record(self) -> None:
        testbed = self._testbed
        totals = self._totals
        testimony = {seat: testbed.testimony_of(seat) for seat in SEATS} | {CASHIER: self._desk.testimony}
        for log in testimony.values():
            totals.faults.update(f"{what.kind}_message" for what in log if isinstance(what, Mishandled))
        evidence = Evidence(
            tables={table.id: table.evidence for table in self._tables},
            testimony=testimony,
            hand_pay_above_cents=testbed.hand_pay_above_cents,
            sign_ins=self._pit.sign_ins,
            clock_readings=self._clock_readings,
            stalls=testbed.stalls,
            boxes={pull: box for attendant in self._attendants.values() for pull, box in attendant.boxes.items()},
            printed={seat: hardware.printer.printed for seat, hardware in testbed.hardware.items()},
        )
        audit = testbed.audit(evidence)
        totals.transactions.update("SignIn" for _ in self._pit.sign_ins)
        totals.cents_lost += audit.cents_lost
        totals.findings += audit.findings
        totals.transactions += audit.transactions
        totals.notes += audit.paper["notes"]
        totals.tickets += audit.paper["tickets"]
        totals.printed_tickets += audit.paper["printed_tickets"]
        if verdict := testbed.verify():
            totals.findings.append(f"verify: {verdict}")
