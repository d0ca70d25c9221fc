"""A shift on either kind of testbed: a dealer at each table, a cashier, and about one fault a round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import cast

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Rig
from hw_sim._people.dealer import needs_supervisor
from hw_sim._people.following_dealer import FollowingDealer, dealer_for
from protocol import requests
from protocol.replies import ConsoleView
from table_games import Refused

from .cashier import Cashier
from .evidence import CASHIER, Evidence, TableEvidence
from .faulty_link import KINDS, WAYS
from .terminal import SIT_OUT
from .testbed import SEATS, Testbed
from .testimony import Mishandled

STUCK_SECONDS = 30
_BETTING_SECONDS = 1.0
_MOST_CHANGES_BEFORE_A_FAULT = 8  # of the table's status, in one round

# A round's fault is picked from these at random, so one that is listed more often is likelier.
_OF_ANY_TABLE = (*KINDS, "kill_terminal", "unplug", "noise", "unread_card", "early_card") * 4
_OF_A_SHOE_THAT_PLAYS = ("overdraw_cancelled", "overdraw_kept", "restart_shoe", "wrong_result") * 4


@dataclass
class RunTotals:
    """What a fault run found. Its fields are the keys of the command's JSON."""

    rounds: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    cents_lost: int = 0
    stuck_rounds: int = 0
    findings: list[str] = field(default_factory=list)
    transactions: Counter[str] = field(default_factory=Counter)

    @property
    def clean(self) -> bool:
        """Whether nothing was lost, stuck or otherwise found."""
        return not (self.cents_lost or self.stuck_rounds or self.findings)


class Shift:
    """Works a testbed's tables, causes a fault in each round unless `faults` is false, and adds to `totals`."""

    def __init__(self, testbed: Testbed, random: Random, totals: RunTotals, *, faults: bool = True) -> None:
        self._testbed = testbed
        self._totals = totals
        self._has_faults = faults
        self._cashier = Cashier(testbed, Random(random.random()), faults=faults)
        self._tables = [
            _Table(testbed, rig, self._cashier, Random(random.random()), totals, faults=faults) for rig in testbed.rigs
        ]

    def work(self, rounds: int) -> None:
        """Buy the seats in, share that many rounds among the tables, and then audit and verify the record."""
        self._cashier.open_desk()
        count = len(self._tables)
        self._take_turns([table.play(len(range(at, rounds, count))) for at, table in enumerate(self._tables)])
        self._testbed.stop_terminals()
        for table in self._tables:
            view = self._testbed.look(table.id)
            # A void costs a PIN's hash, which is most of a one-round shift. After faults, a bet may be on its way.
            if self._has_faults or any(row.staked_cents for row in view.seats):
                table.void(view)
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
        audit = testbed.audit(Evidence(tables, testimony, testbed.hand_pay_above_cents))
        totals.cents_lost += audit.cents_lost
        totals.findings += audit.findings
        totals.transactions += audit.transactions
        if verdict := testbed.verify():
            totals.findings.append(f"verify: {verdict}")


class _Table:
    """One table's dealer, and the faults of its rounds."""

    def __init__(
        self, testbed: Testbed, rig: Rig, cashier: Cashier, random: Random, totals: RunTotals, *, faults: bool
    ) -> None:
        self.id = rig.id
        self._testbed = testbed
        self._shoe = rig.shoe
        self._cashier = cashier
        self._random = random
        self._totals = totals
        self._restarts_seen = 0
        of_the_shoe: Sequence[str] = _OF_A_SHOE_THAT_PLAYS if rig.shoe.plays_the_game else ()
        if not isinstance(cast(SimulatedShoe, rig.shoe).twin, BaccaratTwin):
            of_the_shoe = tuple(fault for fault in of_the_shoe if fault != "wrong_result")
        self._faults = (*_OF_ANY_TABLE, *of_the_shoe, *testbed.own_faults, "void") if faults else ()
        self._dealer = dealer_for(rig.game, rig.shoe, Random(random.random()))
        self.evidence = TableEvidence(rig.game, self._dealer.dealt, self._dealer.kept)

    def play(self, rounds: int) -> Iterator[bool]:
        """Play that many rounds a step at a time. After each step, yield whether there is more to do at once."""
        for rounds_left in reversed(range(rounds)):
            self._totals.rounds += 1
            yield from self._play_round(is_last=not rounds_left)
        self._totals.faults.update(["unread_card"] * self._dealer.scans_spoilt)

    def _play_round(self, *, is_last: bool) -> Iterator[bool]:
        testbed = self._testbed
        began = testbed.seconds()
        view = self._look()
        self._cashier.begin_round(view)
        round_ = view.status.round
        status = view.status
        fault = self._random.choice(self._faults) if self._faults else ""
        # All that is random about a round's fault is drawn here, so that timing cannot change a seed's plan.
        changes_until_fault = self._random.randrange(_MOST_CHANGES_BEFORE_A_FAULT)
        seat = self._random.choice(SEATS)
        way = self._random.choice(WAYS)
        while (view := self._look()).status.round == round_:
            if testbed.seconds() - began > STUCK_SECONDS:
                self._totals.stuck_rounds += 1
                self._totals.findings.append(f"table {self.id}, round {round_} stuck at {view.instruction.headline}")
                self.void(view)
                return
            if view.status != status:
                changes_until_fault -= 1
                status = view.status
            command = self._dealer.act(view)
            fault_is_due = changes_until_fault <= 0 or status.phase == "result"
            if fault and fault_is_due and not command and self._cause(fault, view, seat, way):
                fault = ""
                continue
            if not command and self._dealer.idle:
                command = self._command_to_move_on(view, began)
            if is_last and isinstance(command, requests.ConfirmResult) and not self._faults:
                for leaving in SEATS:  # so that no bet is left to be voided
                    testbed.tell(leaving, SIT_OUT)
            if command:
                self._command(command, view)
            yield command is not None

    def _look(self) -> ConsoleView:
        view = self._testbed.look(self.id)
        while self._restarts_seen != self._testbed.restarts:
            self._restarts_seen = self._testbed.restarts
            view = self._testbed.look(self.id)
            self._dealer.look_after_outage(view)
        self._cashier.see(self.id, view)
        return view

    def _command_to_move_on(self, view: ConsoleView, began: float) -> requests.Body | None:
        """Confirm a result, or close the betting once the seats have had their chance."""
        has_bet = [bool(row.staked_cents) for row in view.seats if row.seat in SEATS]
        if view.fault:
            return None
        if view.status.phase == "result":
            return requests.ConfirmResult(view.status.round)
        waited = self._testbed.seconds() - began > _BETTING_SECONDS
        ready = view.status.phase == "betting" and (all(has_bet) or (any(has_bet) and waited))
        return requests.CloseBetting(view.status.round) if ready else None

    def _command(self, body: requests.Body, view: ConsoleView) -> None:
        supervised = isinstance(body, requests.Remedy) and needs_supervisor(view, body.action)
        # A restart can change the fault between the dealer's look and their touch; they then look again.
        with suppress(Refused):
            self._testbed.command(body, supervised=supervised, table=self.id)
            self._dealer.accepted(body)

    def _cause(self, fault: str, view: ConsoleView, seat: int, way: str) -> bool:
        """Cause the fault and return true, or return false if the table is not in a state for it."""
        testbed = self._testbed
        dealer = self._dealer
        if fault in KINDS:
            testbed.tell(seat, f"{fault} {way}")
            return True
        if fault == "unread_card":
            dealer.scans_to_spoil += 1
            return True
        needs_quiet_table = fault in ("early_card", "void", "restart_shoe")
        if needs_quiet_table and (view.fault or not dealer.idle or view.status.phase == "shuffle"):
            return False
        if fault == "early_card":
            dealer.draw(view)
        elif fault == "void":
            self.void(view)
        elif fault == "noise":
            self._shoe.make_noise()
        elif fault == "unplug":
            self._unplug()
        elif fault in _OF_A_SHOE_THAT_PLAYS:
            self._cause_shoe_fault(fault)
        else:
            testbed.cause_fault(fault, seat)
        if fault != "crash":  # a crash is counted when it happens, as before or after its commit
            self._totals.faults[fault] += 1
        return True

    def _cause_shoe_fault(self, fault: str) -> None:
        dealer = cast(FollowingDealer, self._dealer)
        if fault == "restart_shoe":
            dealer.restart_shoe()
        elif fault == "wrong_result":
            cast(BaccaratTwin, cast(SimulatedShoe, self._shoe).twin).misjudges_next_round = True
        else:
            dealer.overdraws.append(fault == "overdraw_kept")

    def _unplug(self) -> None:
        testbed = self._testbed
        give_up = self._testbed.seconds() + STUCK_SECONDS
        for move, up in ((self._shoe.unplug, False), (self._shoe.plug, True)):
            move()
            while testbed.look(self.id).reader.up != up and testbed.seconds() < give_up:
                testbed.pass_time()
        self._dealer.look_after_outage(testbed.look(self.id))

    def void(self, view: ConsoleView) -> None:
        self._testbed.command(requests.Void(view.status.round, "trial"), supervised=True, table=self.id)
        self.evidence.voided.add(view.status.round)
