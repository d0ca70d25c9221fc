"""One table of a shift: its dealer, its supervisor's changes, and the faults of its rounds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import cast

from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Rig
from hw_sim._people.dealer import needs_supervisor
from hw_sim._people.following_dealer import FollowingDealer, dealer_for
from protocol import requests
from protocol.replies import ConsoleView
from table_games import Reason, Refused, game_names, load_game
from table_games._games import build_game

from .cashier import Cashier
from .desk import Desk
from .evidence import Glance, TableEvidence
from .faulty_link import KINDS, WAYS
from .pit import Pit, is_as_changed
from .terminal import SIT_OUT
from .testbed import DECISION_SECONDS, SEATS, Testbed
from .totals import RunTotals

STUCK_SECONDS = 30
_BETTING_SECONDS = 1.0
_READY_BETTING_SECONDS = 4.0  # in a round in which the dealer leaves it to the players to end the betting
_CHANCE_OF_WAITING = 0.1
_CHANCE_OF_A_RELIEF = 0.01
_CHANCE_OF_A_CHANGE = 0.04
_MOST_CHANGES_BEFORE_A_FAULT = 8  # of the table's status, in one round

# A round's fault is picked from these at random, so one that is listed more often is likelier.
_OF_ANY_TABLE = (*KINDS, "kill_terminal", "unplug", "noise", "unread_card", "early_card") * 4
_OF_A_SHOE_THAT_PLAYS = ("overdraw_cancelled", "overdraw_kept", "restart_shoe", "wrong_result") * 4


@dataclass(frozen=True)
class Staff:
    """Those whom a shift's tables share. `read_clocks` adds to the auditor's evidence of the time."""

    desk: Desk
    cashier: Cashier
    pit: Pit
    read_clocks: Callable[[], None]
    planned_faults: Iterator[str]


class ShiftTable:
    """One table's dealer, and the faults of its rounds."""

    def __init__(
        self, testbed: Testbed, rig: Rig, staff: Staff, random: Random, totals: RunTotals, *, faults: bool
    ) -> None:
        self.id = rig.id
        self._testbed = testbed
        self._shoe = rig.shoe
        self._staff = staff
        self._clock = staff.desk.dealing_clock
        self._random = random
        self._totals = totals
        self._restarts_seen = 0
        of_the_shoe: Sequence[str] = _OF_A_SHOE_THAT_PLAYS if rig.shoe.plays_the_game else ()
        if not isinstance(cast(SimulatedShoe, rig.shoe).twin, BaccaratTwin):
            of_the_shoe = tuple(fault for fault in of_the_shoe if fault != "wrong_result")
        self._faults = (*_OF_ANY_TABLE, *of_the_shoe, *testbed.own_faults, "void") if faults else ()
        self._dealer = dealer_for(rig.game, rig.shoe, Random(random.random()))
        self._game = rig.game
        self._other_games = _games_for(rig) if rig is not testbed.rigs[0] else []  # the first plays the run's game
        self._change: tuple[int, requests.ChangeTable] | None = None  # with the round that it was made in
        self.evidence = TableEvidence({0: rig.game}, DECISION_SECONDS, self._dealer.dealt, self._dealer.kept)

    def play(self, rounds: int) -> Iterator[bool]:
        """Play that many rounds a step at a time. After each step, yield whether there is more to do at once."""
        for rounds_left in reversed(range(rounds)):
            self._totals.rounds += 1
            yield from self._play_round(is_last=not rounds_left)
        self._totals.faults.update(["unread_card"] * self._dealer.scans_spoilt)

    def _play_round(self, *, is_last: bool) -> Iterator[bool]:
        testbed = self._testbed
        began = testbed.seconds()
        stuck_at = self._clock.seconds() + STUCK_SECONDS
        self._staff.read_clocks()
        if self._faults and self._random.random() < _CHANCE_OF_A_RELIEF:
            self._staff.pit.relieve(self.id)
        view = self.look()
        self._staff.cashier.begin_round(view)
        round_ = view.status.round
        status = view.status
        fault = self._random.choice(self._faults) if self._faults else ""
        fault = next(self._staff.planned_faults, "") or fault
        # All that is random about a round's fault is drawn here, so that timing cannot change a seed's plan.
        changes_until_fault = self._random.randrange(_MOST_CHANGES_BEFORE_A_FAULT)
        seat = self._random.choice(SEATS)
        way = self._random.choice(WAYS)
        waits_for_ready = bool(self._faults) and self._random.random() < _CHANCE_OF_WAITING
        wants_change = bool(self._faults) and self._random.random() < _CHANCE_OF_A_CHANGE
        while (view := self.look()).status.round == round_:
            if self._clock.seconds() > stuck_at:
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
                command = self._command_to_move_on(view, began, waits_for_ready)
            if wants_change and isinstance(command, requests.ConfirmResult) and not view.waiting_cards:
                wants_change = False
                self._change_table(round_)
            if is_last and isinstance(command, requests.ConfirmResult) and not self._faults:
                for leaving in SEATS:  # so that no bet is left to be voided
                    testbed.tell(leaving, SIT_OUT)
            if command:
                self._command(command, view)
            yield command is not None

    def look(self) -> ConsoleView:
        view = self._glance()
        while self._restarts_seen != self._testbed.restarts:
            self._restarts_seen = self._testbed.restarts
            view = self._glance()
            self._dealer.look_after_outage(view)
        if self._change and view.status.round != self._change[0]:
            self._take_up_change(view, *self._change)
        self._staff.desk.see(self.id, view)
        return view

    def _glance(self) -> ConsoleView:
        testbed = self._testbed
        asked_at = testbed.seconds()
        view = testbed.look(self.id)
        status = view.status
        is_turning = not view.remaining_ms and view.instruction.headline.startswith("Turn ")
        remaining_ms = view.remaining_ms if status.prompt and status.window_ms and not is_turning else None
        glance = Glance(asked_at, testbed.seconds(), status.round, status.prompt, remaining_ms, testbed.restarts)
        self.evidence.glances.append(glance)
        return view

    def _change_table(self, round_: int) -> None:
        try:
            self._change = (round_, self._staff.pit.change_table(self.id, self._game, self._other_games))
        except Refused as refused:
            if refused.reason != Reason.REPEATED:
                self._totals.findings.append(f"table {self.id}, round {round_}: a change was refused: {refused}")

    def _take_up_change(self, view: ConsoleView, made_in: int, change: requests.ChangeTable) -> None:
        self._change = None
        if not is_as_changed(view.spec, change):
            self._totals.findings.append(f"table {self.id}, round {made_in + 1} is not played under {change}")
        is_new_game = change.game != self._game.spec.name
        self._totals.transactions[f"ChangeTable of {'game' if is_new_game else 'limits'}"] += 1
        self._game = build_game(view.spec)
        self._dealer.change_game(self._game)
        self.evidence.games[made_in + 1] = self._game

    def _command_to_move_on(self, view: ConsoleView, began: float, waits_for_ready: bool) -> requests.Body | None:
        """Confirm a result, or close the betting once the seats have had their chance."""
        has_bet = [bool(row.staked_cents) for row in view.seats if row.seat in SEATS]
        if view.fault:
            return None
        if view.status.phase == "result":
            return requests.ConfirmResult(view.status.round)
        if waits_for_ready and self._testbed.seconds() - began < _READY_BETTING_SECONDS:
            return None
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
        elif fault in ("clock_forward", "clock_back"):
            self._staff.read_clocks()
            self._clock.cause_fault(fault, seat)
            self._staff.read_clocks()
        else:
            self._clock.cause_fault(fault, seat)
        self._totals.count_fault(fault)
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


def _games_for(rig: Rig) -> list[str]:
    """The games that the table could change to. A simulated shoe cannot start or stop playing the game itself."""
    if rig.shoe.plays_the_game:
        return []
    driver = cast(SimulatedShoe, rig.shoe).driver
    games = map(load_game, game_names())
    return [game.spec.name for game in games if driver.carries(game.deck()) and driver.plays != game.spec.engine]
