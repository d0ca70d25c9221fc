"""A dealer's shift with about one fault a round, on either kind of testbed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, cast

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import CardSource, SimulatedShoe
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
_MOST_MOMENTS = 8
_EVERYWHERE = (*KINDS, "kill_terminal", "unplug", "noise", "unread_card", "early_card") * 4
_OF_A_SHOE_THAT_PLAYS = ("overdraw_cancelled", "overdraw_kept", "restart_shoe", "wrong_result") * 4


@dataclass
class RunTotals:
    rounds: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    cents_lost: int = 0
    stuck_rounds: int = 0
    findings: list[str] = field(default_factory=list)

    @property
    def clean(self) -> bool:
        return not (self.cents_lost or self.stuck_rounds or self.findings)


class Testbed(Protocol):
    game: Game[Any]
    shoe: CardSource
    own_faults: Sequence[str]  # those that only this kind of testbed has

    def seconds(self) -> float: ...

    def look(self) -> ConsoleView: ...

    def command(self, body: requests.Body, *, supervised: bool = False) -> object: ...

    def pass_time(self) -> None: ...

    def cause_fault(self, fault: str, seat: int) -> None:
        """Cause one of `own_faults`, or `kill_terminal`."""

    def plan_message_fault(self, fault: str, seat: int) -> None: ...

    def was_restarted(self) -> bool:
        """Whether the station has restarted since this was last asked."""

    def stop_terminals(self) -> Mapping[int, Iterable[Testimony]]: ...

    def audit(self, evidence: Evidence) -> Audit: ...


def fault_run_table(game: Game[Any], random: Random, protocol: str = "") -> dict[str, Any]:
    """With no `protocol`, the reader is any built-in one that can carry the game's cards."""
    readers = [driver.name for driver in BUILT_IN if driver.carries(game.deck())]
    timing = {"decision_seconds": 1.5, "faces_seconds": 1.5, "confirm_results": True}
    return {"game": game.spec.name, "timing": timing, "reader": {"protocol": protocol or random.choice(readers)}}


class Shift:
    def __init__(self, testbed: Testbed, random: Random, totals: RunTotals, *, faults: bool = True) -> None:
        self._testbed, self._random, self._totals = testbed, random, totals
        of_the_shoe: Sequence[str] = _OF_A_SHOE_THAT_PLAYS if testbed.shoe.plays_the_game else ()
        if not isinstance(cast(SimulatedShoe, testbed.shoe).twin, BaccaratTwin):
            of_the_shoe = tuple(fault for fault in of_the_shoe if fault != "wrong_result")
        self._faults = (*_EVERYWHERE, *of_the_shoe, *testbed.own_faults, "void") if faults else ()
        self._dealer = dealer_for(testbed.game, testbed.shoe, Random(random.random()))
        self._evidence = Evidence(testbed.game, self._dealer.dealt, self._dealer.kept)

    def work(self, rounds: int) -> None:
        testbed, totals = self._testbed, self._totals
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
        testbed, began = self._testbed, self._testbed.seconds()
        view = testbed.look()
        # The first seat is kept poor, so that it meets offers that it cannot afford.
        if view.seats[0].credit_cents + view.seats[0].staked_cents < _LOW_CREDIT_CENTS:
            self._buy_in(SEATS[0], 30_00)
        round_, status = view.status.round, view.status
        fault = self._random.choice(self._faults) if self._faults else ""
        # All that is random about a round's fault is drawn here, so that timing cannot change a seed's plan.
        moments_left = self._random.randrange(_MOST_MOMENTS)
        seat, way = self._random.choice(SEATS), self._random.choice(WAYS)
        while (view := self._look()).status.round == round_:
            if testbed.seconds() - began > STUCK_SECONDS:
                return False
            moments_left, status = moments_left - (view.status != status), view.status
            command = self._dealer.act(view)
            if (
                fault
                and not command
                and (moments_left <= 0 or status.phase == "result")
                and self._cause(fault, view, seat, way)
            ):
                fault = ""
            elif command := command or (self._due(view, began) if self._dealer.idle else None):
                self._command(command, view)
            else:
                testbed.pass_time()
        return True

    def _look(self) -> ConsoleView:
        view = self._testbed.look()
        if self._testbed.was_restarted():
            self._dealer.look_after_outage(view := self._testbed.look())
        return view

    def _due(self, view: ConsoleView, began: float) -> requests.Body | None:
        bet = [bool(row.staked_cents) for row in view.seats]
        if view.fault:
            return None
        if view.status.phase == "result":
            return requests.ConfirmResult(view.status.round)
        waited = self._testbed.seconds() - began > _BETTING_SECONDS
        ready = view.status.phase == "betting" and (all(bet) or (any(bet) and waited))
        return requests.CloseBetting(view.status.round) if ready else None

    def _command(self, body: requests.Body, view: ConsoleView) -> None:
        options = view.fault.remedies if view.fault and isinstance(body, requests.Remedy) else []
        supervised = isinstance(body, requests.Remedy) and any(o.supervisor for o in options if o.action == body.action)
        # A restart can change the fault between the dealer's look and their touch; they then look again.
        with suppress(Refused):
            self._testbed.command(body, supervised=supervised)
            self._dealer.accepted(body)

    def _cause(self, fault: str, view: ConsoleView, seat: int, way: str) -> bool:
        """False if this is no moment for it."""
        testbed, dealer = self._testbed, self._dealer
        if fault in KINDS:
            testbed.plan_message_fault(f"{fault} {way}", seat)
            return True
        if fault == "unread_card":
            dealer.scans_to_spoil += 1
            return True
        needs_calm = fault in ("early_card", "void", "restart_shoe")
        if needs_calm and (view.fault or not dealer.idle or view.status.phase == "shuffle"):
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
            self._upset_shoe(fault)
        else:
            testbed.cause_fault(fault, seat)
        self._totals.faults.update([fault] * (fault != "crash"))
        return True

    def _upset_shoe(self, fault: str) -> None:
        dealer = cast(FollowingDealer, self._dealer)
        if fault == "restart_shoe":
            dealer.restart_shoe()
        elif fault == "wrong_result":
            cast(BaccaratTwin, cast(SimulatedShoe, self._testbed.shoe).twin).misjudges_next_round = True
        else:
            dealer.overdraws.append(fault == "overdraw_kept")

    def _unplug(self) -> None:
        testbed, give_up = self._testbed, self._testbed.seconds() + STUCK_SECONDS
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
