"""A dealer's shift with about one fault a round, on either kind of testbed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, cast

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import CardSource, SimulatedShoe
from hw_sim._people.dealer import needs_supervisor
from hw_sim._people.following_dealer import FollowingDealer, dealer_for
from protocol import requests
from protocol.replies import ConsoleView
from shoe_reader._drivers import BUILT_IN
from table_games import Game, Refused

from .auditor import Audit, Evidence
from .faulty_link import KINDS, WAYS, Mishandled, Testimony

SEATS = (1, 2, 3)
WHIM = 0.6
STUCK_SECONDS = 30
_BETTING_SECONDS = 1.0
_LOW_CREDIT_CENTS = 15_00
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

    @property
    def clean(self) -> bool:
        """Whether nothing was lost, stuck or otherwise found."""
        return not (self.cents_lost or self.stuck_rounds or self.findings)


class Testbed(Protocol):
    """A station and its terminals, which a shift is worked on: real processes, or all in one on a virtual clock."""

    game: Game[Any]
    shoe: CardSource
    own_faults: Sequence[str]  # those that only this kind of testbed has

    def seconds(self) -> float:
        """The time, by the testbed's clock."""

    def look(self) -> ConsoleView:
        """What the console would show now."""

    def command(self, body: requests.Body, *, supervised: bool = False) -> object:
        """Send an operator's command. Raises `Refused`."""

    def pass_time(self) -> None:
        """Let the station and the terminals get on for a moment."""

    def cause_fault(self, fault: str, seat: int) -> None:
        """Cause one of `own_faults`, or `kill_terminal`."""

    def plan_message_fault(self, fault: str, seat: int) -> None:
        """Plan a fault, such as `dropped reply`, on that seat's link."""

    def was_restarted(self) -> bool:
        """Whether the station has restarted since this was last asked."""

    def stop_terminals(self) -> Mapping[int, Iterable[Testimony]]:
        """Stop every terminal, and return each seat's log of its requests and their answers."""

    def audit(self, evidence: Evidence) -> Audit:
        """Stop the station, and compare its database with the evidence."""


def fault_run_table(game: Game[Any], random: Random, protocol: str = "") -> dict[str, Any]:
    """A table file's keys for a fault run. With no `protocol`, it picks a built-in reader that can carry the deck."""
    readers = [driver.name for driver in BUILT_IN if driver.carries(game.deck())]
    timing = {"decision_seconds": 1.5, "faces_seconds": 1.5, "confirm_results": True}
    return {"game": game.spec.name, "timing": timing, "reader": {"protocol": protocol or random.choice(readers)}}


class Shift:
    """Deals at a testbed's table, causes a fault in each round unless `faults` is false, and adds to `totals`."""

    def __init__(self, testbed: Testbed, random: Random, totals: RunTotals, *, faults: bool = True) -> None:
        self._testbed = testbed
        self._random = random
        self._totals = totals
        of_the_shoe: Sequence[str] = _OF_A_SHOE_THAT_PLAYS if testbed.shoe.plays_the_game else ()
        if not isinstance(cast(SimulatedShoe, testbed.shoe).twin, BaccaratTwin):
            of_the_shoe = tuple(fault for fault in of_the_shoe if fault != "wrong_result")
        self._faults = (*_OF_ANY_TABLE, *of_the_shoe, *testbed.own_faults, "void") if faults else ()
        self._dealer = dealer_for(testbed.game, testbed.shoe, Random(random.random()))
        self._evidence = Evidence(testbed.game, self._dealer.dealt, self._dealer.kept)

    def work(self, rounds: int) -> None:
        """Buy the seats in, play that many rounds, and audit the record."""
        testbed = self._testbed
        totals = self._totals
        for seat in SEATS[1:]:
            self._buy_in(seat, 1_000_000_00)
        for _ in range(rounds):
            totals.rounds += 1
            if not self._play_round():
                totals.stuck_rounds += 1
                view = testbed.look()
                totals.findings.append(f"round {view.status.round} stuck at {view.instruction.headline}")
                self._void(view)
        self._evidence.testimony = testbed.stop_terminals()
        self._void(testbed.look())
        for testimony in self._evidence.testimony.values():
            totals.faults.update(f"{what.kind}_message" for what in testimony if isinstance(what, Mishandled))
        totals.faults.update(["unread_card"] * self._dealer.scans_spoilt)
        audit = testbed.audit(self._evidence)
        totals.cents_lost += audit.cents_lost
        totals.findings += audit.findings

    def _play_round(self) -> bool:
        """Play one round, and return false if it got stuck."""
        testbed = self._testbed
        began = self._testbed.seconds()
        view = testbed.look()
        # The first seat is kept poor, so that it meets offers that it cannot afford.
        if view.seats[0].credit_cents + view.seats[0].staked_cents < _LOW_CREDIT_CENTS:
            self._buy_in(SEATS[0], 30_00)
        round_ = view.status.round
        status = view.status
        fault = self._random.choice(self._faults) if self._faults else ""
        # All that is random about a round's fault is drawn here, so that timing cannot change a seed's plan.
        changes_until_fault = self._random.randrange(_MOST_CHANGES_BEFORE_A_FAULT)
        seat = self._random.choice(SEATS)
        way = self._random.choice(WAYS)
        while (view := self._look()).status.round == round_:
            if testbed.seconds() - began > STUCK_SECONDS:
                return False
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
            if command:
                self._command(command, view)
            else:
                testbed.pass_time()
        return True

    def _look(self) -> ConsoleView:
        view = self._testbed.look()
        if self._testbed.was_restarted():
            view = self._testbed.look()
            self._dealer.look_after_outage(view)
        return view

    def _command_to_move_on(self, view: ConsoleView, began: float) -> requests.Body | None:
        """Confirm a result, or close the betting once the seats have had their chance."""
        has_bet = [bool(row.staked_cents) for row in view.seats]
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
            self._testbed.command(body, supervised=supervised)
            self._dealer.accepted(body)

    def _cause(self, fault: str, view: ConsoleView, seat: int, way: str) -> bool:
        """Cause the fault and return true, or return false if the table is not in a state for it."""
        testbed = self._testbed
        dealer = self._dealer
        if fault in KINDS:
            testbed.plan_message_fault(f"{fault} {way}", seat)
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
            self._void(view)
        elif fault == "noise":
            testbed.shoe.make_noise()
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
            cast(BaccaratTwin, cast(SimulatedShoe, self._testbed.shoe).twin).misjudges_next_round = True
        else:
            dealer.overdraws.append(fault == "overdraw_kept")

    def _unplug(self) -> None:
        testbed = self._testbed
        give_up = self._testbed.seconds() + STUCK_SECONDS
        for move, up in ((testbed.shoe.unplug, False), (testbed.shoe.plug, True)):
            move()
            while testbed.look().reader.up != up and testbed.seconds() < give_up:
                testbed.pass_time()
        self._dealer.look_after_outage(testbed.look())

    def _buy_in(self, seat: int, cents: int) -> None:
        self._testbed.command(requests.BuyIn(seat, cents))
        self._evidence.bought_in[seat] += cents

    def _void(self, view: ConsoleView) -> None:
        self._testbed.command(requests.Void(view.status.round, "trial"), supervised=True)
        self._evidence.voided.add(view.status.round)
