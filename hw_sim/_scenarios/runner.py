"""Plays a scenario. The figures come from the terminals, and the station's ledger must agree with them."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from _livebank.settings import naming
from hw_sim._harness.bank import Bank, Stuck
from hw_sim._harness.card_check import Misread
from hw_sim._harness.ledger_check import ledger_differences
from protocol import requests
from protocol.replies import ConsoleView
from table_games import Card, Refused, SettingsError, format_money

from .file import AUTO, TIMEOUT, RoundScript, Scenario, load_scenario
from .steps import StepPerformer


@dataclass
class SeatReport:
    net_cents: int = 0
    balance_cents: int = 0
    wagers: dict[str, int] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)


@dataclass
class RoundReport:
    cards: list[Card]
    seats: dict[int, SeatReport]
    failures: list[str] = field(default_factory=list)


@dataclass
class FileReport:
    file: str
    rounds: list[RoundReport] = field(default_factory=list)
    error: str = ""

    @property
    def status(self) -> int:
        """The exit status: 2 if the file could not be run, 1 if an expectation failed, and otherwise 0."""
        if self.error:
            return 2
        return 1 if any(round_.failures for round_ in self.rounds) else 0


def run_file(path: Path, shoe_port: str = "", protocol: str = "") -> FileReport:
    """Play a scenario on a new station, and return its report. A mistake in the file is the report's `error`."""
    report = FileReport(str(path))
    try:
        with naming(path):
            scenario = load_scenario(path, protocol)
            with Bank(scenario.table, shoe_port=shoe_port) as bank:
                for seat in scenario.seats:
                    bank.start_terminal(seat, scenario.buy_in_cents)
                for number in range(len(scenario.rounds)):
                    with naming(f"round {number + 1}"):
                        report.rounds.append(_RoundPlayer(bank, scenario, number).play())
                report.rounds[-1].failures += ledger_differences(bank)
    except Misread as misread:  # heard only after the last round was over
        report.rounds[-1].failures.append(str(misread))
    except SettingsError as error:
        report.error = str(error)
    except Stuck as error:
        report.error = f"{path}: round {len(report.rounds) + 1}: {error}"
    return report


class _RoundPlayer:
    def __init__(self, bank: Bank, scenario: Scenario, number: int) -> None:
        self._bank = bank
        self._script = scenario.rounds[number]
        self._plays = {seat: deque(script.play) for seat, script in self._script.seats.items()}
        self._steps = dict(self._script.steps)
        self._report = RoundReport([], {seat: SeatReport() for seat in sorted(self._script.seats)})
        status = bank.settle().status
        self._needs_new_shoe = scenario.fresh_shoes or not number or status.phase in ("shuffle", "burn")
        self._rounds_of_this_shoe: list[RoundScript] = scenario.rounds[
            number : number + 1 if scenario.fresh_shoes else None
        ]
        self._round = status.round
        self._performer = StepPerformer(bank, self._script.cards, self._round)

    def play(self) -> RoundReport:
        try:
            self._play()
        except Misread as misread:
            self._abandon(misread)
        return self._report

    def _abandon(self, misread: Misread) -> None:
        """The rest of the script is for other cards than the station has, so the round is voided."""
        bank = self._bank
        number = self._performer.used - misread.cards_since
        where = f"card {number}" if number > 0 else "the burn"
        self._report.failures.append(f"{where}: {misread}")
        self._report.cards = self._script.cards[: self._performer.used]
        if bank.look().status.round == self._round:
            bank.command(requests.Void(self._round, "a card was misread"), supervised=True)
        bank.settle()
        for seat, found in self._report.seats.items():
            found.balance_cents = bank.terminals[seat].credit_cents

    def _play(self) -> None:
        bank = self._bank
        if self._needs_new_shoe:
            bank.new_shoe(keep=[card for script in self._rounds_of_this_shoe for card in script.cards])
        bank.settle()
        before = {seat: terminal.credit_cents for seat, terminal in bank.terminals.items()}
        self._bet()
        self._perform_steps_at("betting")
        view = bank.settle()
        if view.status.phase == "betting" and any(terminal.bets for terminal in bank.terminals.values()):
            self._require_not_held(view)
            bank.close_betting()
        self._deal()
        self._perform_steps_at("final")
        self._require_all_used()
        self._check_results(before)

    def _bet(self) -> None:
        terminals = self._bank.terminals
        for seat, script in self._script.seats.items():
            if script.bets:
                try:
                    terminals[seat].place_bets(script.bets)
                except Refused as refused:
                    self._report.seats[seat].refused.append(refused.message)
        self._bank.settle()
        for seat, script in self._script.seats.items():
            if script.bets and (refusal := terminals[seat].refusal):
                self._report.seats[seat].refused.append(refusal.message)

    def _deal(self) -> None:
        bank = self._bank
        prompts = 0
        while (view := bank.settle()).status.round == self._round and view.status.phase != "betting":
            phase = view.status.phase
            point = {"dealing": f"card {self._performer.used + 1}", "deciding": f"prompt {prompts + 1}"}.get(
                phase, phase
            )
            if self._perform_steps_at(point):
                continue
            bank.check_cards()
            self._require_not_held(view)
            if phase == "dealing" and bank.shoe.round_is_dealt:
                bank.finish_round()
            elif phase == "dealing":
                bank.draw(self._performer.next_card())
            elif phase == "deciding":
                prompts += 1
                self._answer(view)
            elif view.confirm_results:
                bank.command(requests.ConfirmResult(self._round))
            else:
                self._wait_out(view)

    def _answer(self, view: ConsoleView) -> None:
        timing_out = False
        for seat, plays in self._plays.items():
            terminal = self._bank.terminals[seat]
            while terminal.offers():
                entry = plays.popleft() if plays else AUTO
                if entry.lower() == TIMEOUT:
                    timing_out = True
                    break
                try:
                    terminal.decide(None if entry.lower() == AUTO else entry)
                except Refused as refused:
                    self._report.seats[seat].refused.append(refused.message)
        if timing_out:
            self._wait_out(view)
        elif self._bank.settle().status == view.status:
            raise Stuck("the station refused a decision that a terminal offered")

    def _wait_out(self, view: ConsoleView) -> None:
        seconds = view.status.window_ms / 1000 + 10
        self._bank.wait(lambda: self._bank.look().status != view.status, "a window to close", seconds)

    def _perform_steps_at(self, point: str) -> bool:
        """Carry out the steps that the script puts at this point, and return whether there were any."""
        steps = self._steps.pop(point, [])
        for step in steps:
            with naming(f"at {point}"):
                if failure := self._performer.perform(step):
                    self._report.failures.append(f"at {point}: {failure}")
        return bool(steps)

    def _require_not_held(self, view: ConsoleView) -> None:
        if view.fault and view.fault.kind == "impossible_card":
            if not view.fault.remedies:
                raise SettingsError("a card that was dealt face down is one more than the shoe holds")
            card = self._script.cards[self._performer.used - 1] if self._performer.used else "card"
            raise SettingsError(f"card {self._performer.used} is one {card} more than the shoe holds")
        if view.fault or view.status.paused:
            steps = " or ".join(option.action for option in view.fault.remedies) if view.fault else "resume"
            held = f"the table is held ({view.instruction.headline})"
            raise SettingsError(f"{held}, and no step releases it; add the step {steps}")

    def _require_all_used(self) -> None:
        for seat, plays in self._plays.items():
            if plays:
                raise SettingsError(f"seat {seat} has play entries left over: {', '.join(plays)}")
        if self._steps:
            raise SettingsError(f"it never reaches {', '.join(self._steps)}")

    def _check_results(self, before: dict[int, int]) -> None:
        bank = self._bank
        report = self._report
        script = self._script
        for row in bank.look().seats:
            if row.hand_pay_cents:
                bank.command(requests.HandPay(row.seat, row.hand_pay_cents, "credit"), supervised=True)
        credits = {row.seat: row.credit_cents for row in bank.settle().seats}
        with suppress(Stuck):  # a terminal learns of an operator's transfer a moment after the broadcast of it
            bank.wait(lambda: all(t.credit_cents == credits[seat] for seat, t in bank.terminals.items()), seconds=5)
        report.cards = script.cards[: self._performer.used]
        if script.cards_used not in (None, self._performer.used):
            report.failures.append(f"expected {script.cards_used} cards to be used, got {self._performer.used}")
        for seat, found in report.seats.items():
            terminal = bank.terminals[seat]
            expected = script.seats[seat]
            played = terminal.last_round if terminal.last_round and terminal.last_round.number == self._round else None
            own = played.wagers if played else {}
            found.wagers = {self._as_typed(seat, wager): cents for wager, cents in own.items()}
            found.net_cents = sum(own.values()) + self._performer.outside_cents.get(seat, 0)
            found.balance_cents = before[seat] + found.net_cents
            if found.balance_cents != credits[seat] or (played and own and played.confirmed != own):
                ours = format_money(found.balance_cents)
                theirs = format_money(credits[seat])
                report.failures.append(
                    f"seat {seat}: the terminal has {ours} and the station {theirs}, or wagers differ"
                )
            if expected.net not in (None, found.net_cents):
                wanted = format_money(expected.net or 0)
                got = format_money(found.net_cents)
                report.failures.append(f"seat {seat}: expected net {wanted}, got {got}")
            if expected.refused not in (None, len(found.refused)):
                report.failures.append(f"seat {seat}: expected {expected.refused} refused, got {len(found.refused)}")

    def _as_typed(self, seat: int, wager: str) -> str:
        """A wager on several numbers keeps the order in which the file gave them."""
        typed = [name for name in self._script.seats[seat].bets if self._bank.game.wager_name(name) == wager]
        return typed[0] if ":" in wager and len(typed) == 1 else wager
