"""One seat's paper in a fault run: the notes and tickets that players feed in and take, and the attendant's work.

The attendant goes by the twins and the console, and never by the ledger, so a ruling cannot hide a wrong credit.
"""

from collections.abc import Callable, Sequence
from random import Random

from hw_sim._devices.paper import Banknote, Paper, PaperTicket
from hw_sim._harness.bank import Stuck
from protocol import requests
from terminal_client._devices.id003 import AT_REST, State

from .desk import Desk, Errand
from .device_faults import OF_A_PRINTER, OF_A_VALIDATOR, DeviceFaults, Mending
from .hardware import PRINTING_SECONDS, STACKING_SECONDS
from .testbed import POOR_SEAT
from .totals import RunTotals

STUCK_SECONDS = 150  # a validator that has gone deaf is reset after a minute and a half

_NOTES_CENTS = (1_00, 5_00, 2_00, 10_00, 20_00, 50_00, 100_00)  # the validator does not know the third
_FAULTS_FOR_ONE_PAPER = (0, 1, 1, 1, 2)
_WORKING = ("ready", "warning")

# The steps of a note, each with about how long it lasts.
_STEPS = {
    State.ACCEPTING: 0.3,
    State.ESCROW: 0.15,
    State.STACKING: STACKING_SECONDS,
    State.VEND_VALID: 0.15,
    State.STACKED: 0.2,
}


class Attendant:
    """Feeds one seat's validator, takes its tickets, causes their faults and mends them.

    `boxes` has what each pulled box held, by the id of its `PullBox`. An errand raises `Stuck` if a device is stuck.
    """

    def __init__(self, desk: Desk, seat: int, random: Random, totals: RunTotals) -> None:
        self.boxes: dict[str, list[Paper]] = {}
        self.has_faults = False  # with none, it feeds the validator only when asked
        self.is_closing = False
        self._desk = desk
        self._seat = seat
        self._random = random
        self._validator = desk.testbed.hardware[seat].validator
        self._printer = desk.testbed.hardware[seat].printer
        self._faults = DeviceFaults(desk, seat, random, totals)
        self._tickets_taken = 0

    def wait_for_devices(self) -> Errand:
        """Wait until the terminal has told the station of its devices."""
        yield from self._insist(lambda: self._desk.devices(self._seat).printer in _WORKING, "printer never started")

    def feed_one_of_each(self) -> Errand:
        """Feed in a ticket, a copy of it, and a note, so that even the shortest shift has them."""
        desk = self._desk
        desk.ask(requests.CashOut(self._seat, desk.rows[self._seat].credit_cents, "voucher"))
        tickets: list[Paper] = [PaperTicket(desk.vouchers.pop())] * 2 if desk.vouchers else []
        for paper in [*tickets, Banknote(20_00)]:
            yield from self._feed(paper, faults=0)

    def tend_validator(self) -> Errand:
        """Feed it until `is_closing`, and count its box now and then, and at the end."""
        while self.has_faults and not self.is_closing:
            yield from self._desk.pause(self._random.uniform(0, 0.5))
            if self._desk.leaving != self._seat:
                yield from self._feed_anything()
            if self._random.random() < 0.05:
                self._count_box()
        yield from self._desk.wait(lambda: self.is_closing, float("inf"))
        self._count_box()

    def _feed_anything(self) -> Errand:
        random = self._random
        vouchers = self._desk.vouchers
        faults = random.choice(_FAULTS_FOR_ONE_PAPER)
        if self._seat == POOR_SEAT or not vouchers or random.random() < 0.3:
            yield from self._feed(Banknote(1_00 if self._seat == POOR_SEAT else random.choice(_NOTES_CENTS)), faults)
            return
        ticket = PaperTicket(vouchers.pop(0))
        yield from self._feed(ticket, faults)
        if random.random() < (0.2 if ticket in self._validator.box else 0.4):  # a copy, or another try
            vouchers.append(ticket.number)

    def _feed(self, paper: Paper, faults: int) -> Errand:
        in_box = len(self._validator.box)
        if not (yield from self._desk.wait(lambda: self._validator.insert(paper))):
            return  # it is inhibited, as for a player who has reached a limit
        mendings = []
        for step in sorted(self._random.choices(range(len(_STEPS)), k=faults)):
            yield from self._wait_for_step(step)
            mendings.append(self._faults.at_validator(self._random.choice(OF_A_VALIDATOR)))
        yield from self._mend(mendings)
        yield from self._insist(lambda: self._has_settled(in_box), "validator never came to rest")

    def _wait_for_step(self, step: int) -> Errand:
        """Wait until some moment of that step, or until the paper has left the usual way."""
        earlier = list(_STEPS)[:step]
        yield from self._desk.wait(lambda: self._validator.state not in earlier, 2)
        state = self._validator.state
        if self._random.random() < 0.6:
            seconds = self._random.uniform(0, _STEPS.get(state, 0))
            yield from self._desk.wait(lambda: self._validator.state != state, seconds)

    def _mend(self, mendings: Sequence[Mending]) -> Errand:
        """End each fault after a pause. A validator's own comes last, since it must first have been reported."""
        validator = self._validator
        shuffled = self._random.sample(mendings, len(mendings))
        for mend in sorted(shuffled, key=lambda each: each == validator.clear_fault):
            yield from self._desk.pause(self._random.choice(self._desk.testbed.outages_seconds))
            if mend == validator.clear_fault:
                yield from self._desk.wait(lambda: validator.has_told_of_fault, STUCK_SECONDS)
            mend()

    def _has_settled(self, in_box: int) -> bool:
        """Whether the paper has been seen to. If it is a case for an attendant, this may rule on it."""
        validator = self._validator
        if not validator.is_empty:
            return False
        if intent := self._desk.devices(self._seat).intent:
            # Not at once, so that the terminal sometimes settles it first. A case of no value is of a credited note.
            if intent.doubt and self._random.random() < 0.2:
                cents = intent.cents if len(validator.box) > in_box else 0
                self._desk.ask(requests.SettleNote(self._seat, intent.id, cents, "Looked in the box"))
            return False
        if validator.state not in AT_REST:
            return False
        self._desk.look_at_cage()  # the last view may be from before an outage
        return not self._desk.devices(self._seat).intent

    def _count_box(self) -> None:
        if pulled := self._desk.ask(requests.PullBox(self._seat)):
            papers = self.boxes[pulled.id] = self._validator.pull_box()
            notes = [paper.cents for paper in papers if isinstance(paper, Banknote)]
            counted = [(cents, notes.count(cents)) for cents in sorted(set(notes))]
            self._desk.ask(requests.CountBox(self._seat, counted, len(papers) - len(notes)))

    def tend_printer(self) -> Errand:
        """See each ticket out until `is_closing`, and give it to the player."""
        while self._owed_serial() or not self.is_closing:
            if self._owed_serial():
                yield from self._see_ticket_out()
            self._take_tickets()
            yield

    def _see_ticket_out(self) -> Errand:
        mendings = []
        for _ in range(self._random.choice(_FAULTS_FOR_ONE_PAPER) if self.has_faults else 0):
            yield from self._desk.pause(self._random.uniform(-0.1, PRINTING_SECONDS + 0.1))
            mendings.append(self._faults.at_printer(self._random.choice(OF_A_PRINTER)))
        yield from self._mend(mendings)
        give_up_at = self._desk.testbed.seconds() + STUCK_SECONDS
        while not (yield from self._desk.wait(lambda: not self._owed_serial(), 5)):
            if self._desk.testbed.seconds() > give_up_at:
                raise Stuck(f"seat {self._seat}'s ticket never came out: {self._desk.devices(self._seat)}")
            self._reprint(self._owed_serial())

    def _reprint(self, serial: int) -> None:
        """Ask for a duplicate, or if the voucher has gone, only answer the seat's call.

        A refusal may only mean that the printer has just failed, so it is confirmed by asking for a copy at the desk.
        An answered call ends the matter only once the terminal has said that the ticket failed.
        """
        desk = self._desk
        if desk.ask(requests.Reprint(serial, self._seat)) or desk.devices(self._seat).printer not in _WORKING:
            return
        if not desk.ask(requests.Reprint(serial)):
            desk.testbed.command(requests.Attended(self._seat))

    def _owed_serial(self) -> int:
        return self._desk.devices(self._seat).unprinted_serial

    def _take_tickets(self) -> None:
        new = self._printer.printed[self._tickets_taken :]
        self._tickets_taken += len(new)
        self._desk.vouchers += (ticket.number for ticket in new if ticket.number)

    def _insist(self, condition: Callable[[], object], trouble: str) -> Errand:
        if not (yield from self._desk.wait(condition, STUCK_SECONDS)):
            state = self._validator.state.words
            raise Stuck(f"seat {self._seat}'s {trouble}: it is {state}, and shown as {self._desk.devices(self._seat)}")
