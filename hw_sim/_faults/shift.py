"""A dealer's shift with about one fault a round, on either kind of floor."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, cast

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import Shoe, SimulatedShoe
from hw_sim._people.following_dealer import FollowingDealer, dealer_for
from protocol import requests
from protocol.replies import ConsoleView
from shoe_reader._drivers import BUILT_IN
from table_games import Game, Refused

from .auditor import Audit, Evidence
from .line import KINDS, WAYS, Mishandled, Testimony

SEATS = (1, 2, 3)
WHIM = 0.6
STUCK_SECONDS = 30
_BETTING_SECONDS = 1.0
_LOW_CREDIT_CENTS = 15_00
_MOST_MOMENTS = 8
_EVERYWHERE = (*KINDS, "kill_terminal", "unplug", "noise", "unread_card", "early_card") * 4
_OF_A_SHOE_THAT_PLAYS = ("overdraw_cancelled", "overdraw_kept", "restart_shoe", "wrong_result") * 4


@dataclass
class Tally:
    rounds: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    cents_lost: int = 0
    stuck_rounds: int = 0
    findings: list[str] = field(default_factory=list)

    @property
    def clean(self) -> bool:
        return not (self.cents_lost or self.stuck_rounds or self.findings)


class Floor(Protocol):
    game: Game[Any]
    shoe: Shoe
    own_faults: Sequence[str]  # those that only this kind of floor has

    def seconds(self) -> float: ...

    def look(self) -> ConsoleView: ...

    def command(self, body: requests.Body, *, supervised: bool = False) -> object: ...

    def pass_time(self) -> None: ...

    def strike(self, fault: str, seat: int) -> None:
        """Cause one of `own_faults`, or `kill_terminal`."""

    def mishandle(self, fault: str, seat: int) -> None: ...

    def take_break(self) -> bool:
        """Whether the station has restarted since this was last asked."""

    def dismiss_players(self) -> Mapping[int, Iterable[Testimony]]: ...

    def audit(self, evidence: Evidence) -> Audit: ...


def trial_table(game: Game[Any], random: Random, protocol: str = "") -> dict[str, Any]:
    """With no `protocol`, the reader is any built-in one that can carry the game's cards."""
    readers = [driver.name for driver in BUILT_IN if driver.carries(game.deck())]
    timing = {"decision_seconds": 1.5, "faces_seconds": 1.5, "confirm_results": True}
    return {"game": game.spec.name, "timing": timing, "reader": {"protocol": protocol or random.choice(readers)}}


class Shift:
    def __init__(self, floor: Floor, random: Random, tally: Tally, *, faults: bool = True) -> None:
        self._floor, self._random, self._tally = floor, random, tally
        of_the_shoe: Sequence[str] = _OF_A_SHOE_THAT_PLAYS if floor.shoe.plays_the_game else ()
        if not isinstance(cast(SimulatedShoe, floor.shoe).twin, BaccaratTwin):
            of_the_shoe = tuple(fault for fault in of_the_shoe if fault != "wrong_result")
        self._faults = (*_EVERYWHERE, *of_the_shoe, *floor.own_faults, "void") if faults else ()
        self._dealer = dealer_for(floor.game, floor.shoe, Random(random.random()))
        self._evidence = Evidence(floor.game, self._dealer.dealt, self._dealer.kept)

    def work(self, rounds: int) -> None:
        floor, tally = self._floor, self._tally
        for seat in SEATS[1:]:
            self._buy_in(seat, 1_000_000_00)
        for _ in range(rounds):
            tally.rounds += 1
            if not self._play_round():
                tally.stuck_rounds += 1
                view = floor.look()
                tally.findings.append(f"round {view.status.round} stuck at {view.instruction.headline}")
                self._void(view)
        self._evidence.testimony = floor.dismiss_players()
        self._void(floor.look())
        for testimony in self._evidence.testimony.values():
            tally.faults.update(f"{what.kind}_message" for what in testimony if isinstance(what, Mishandled))
        tally.faults.update(["unread_card"] * self._dealer.scans_spoilt)
        audit = floor.audit(self._evidence)
        tally.cents_lost += audit.cents_lost
        tally.findings += audit.findings

    def _play_round(self) -> bool:
        floor, began = self._floor, self._floor.seconds()
        view = floor.look()
        # The first seat is kept poor, so that it meets offers that it cannot afford.
        if view.seats[0].credit_cents + view.seats[0].staked_cents < _LOW_CREDIT_CENTS:
            self._buy_in(SEATS[0], 30_00)
        round_, status = view.status.round, view.status
        fault = self._random.choice(self._faults) if self._faults else ""
        # All that is random about a round's fault is drawn here, so that timing cannot change a seed's plan.
        moments_left = self._random.randrange(_MOST_MOMENTS)
        seat, way = self._random.choice(SEATS), self._random.choice(WAYS)
        while (view := self._look()).status.round == round_:
            if floor.seconds() - began > STUCK_SECONDS:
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
                floor.pass_time()
        return True

    def _look(self) -> ConsoleView:
        view = self._floor.look()
        if self._floor.take_break():
            self._dealer.look_after_break(view := self._floor.look())
        return view

    def _due(self, view: ConsoleView, began: float) -> requests.Body | None:
        bet = [bool(row.staked_cents) for row in view.seats]
        if view.fault:
            return None
        if view.status.phase == "result":
            return requests.ConfirmResult(view.status.round)
        waited = self._floor.seconds() - began > _BETTING_SECONDS
        ready = view.status.phase == "betting" and (all(bet) or (any(bet) and waited))
        return requests.CloseBetting(view.status.round) if ready else None

    def _command(self, body: requests.Body, view: ConsoleView) -> None:
        options = view.fault.remedies if view.fault and isinstance(body, requests.Remedy) else []
        supervised = isinstance(body, requests.Remedy) and any(o.supervisor for o in options if o.action == body.action)
        # A restart can change the fault between the dealer's look and their touch; they then look again.
        with suppress(Refused):
            self._floor.command(body, supervised=supervised)
            self._dealer.accepted(body)

    def _cause(self, fault: str, view: ConsoleView, seat: int, way: str) -> bool:
        """False if this is no moment for it."""
        floor, dealer = self._floor, self._dealer
        if fault in KINDS:
            floor.mishandle(f"{fault} {way}", seat)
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
            floor.shoe.make_noise()
        elif fault == "unplug":
            self._unplug()
        elif fault in _OF_A_SHOE_THAT_PLAYS:
            self._upset_shoe(fault)
        else:
            floor.strike(fault, seat)
        self._tally.faults.update([fault] * (fault != "crash"))
        return True

    def _upset_shoe(self, fault: str) -> None:
        dealer = cast(FollowingDealer, self._dealer)
        if fault == "restart_shoe":
            dealer.restart_shoe()
        elif fault == "wrong_result":
            cast(BaccaratTwin, cast(SimulatedShoe, self._floor.shoe).twin).misjudges_next_round = True
        else:
            dealer.overdraws.append(fault == "overdraw_kept")

    def _unplug(self) -> None:
        floor, give_up = self._floor, self._floor.seconds() + STUCK_SECONDS
        for move, up in ((floor.shoe.unplug, False), (floor.shoe.plug, True)):
            move()
            while floor.look().reader.up != up and floor.seconds() < give_up:
                floor.pass_time()
        self._dealer.look_after_break(floor.look())

    def _buy_in(self, seat: int, cents: int) -> None:
        self._floor.command(requests.BuyIn(seat, cents))
        self._evidence.bought_in[seat] += cents

    def _void(self, view: ConsoleView) -> None:
        self._floor.command(requests.Void(view.status.round, "trial"), supervised=True)
        self._evidence.voided.add(view.status.round)
