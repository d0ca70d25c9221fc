"""The person's simulated validator and printer, and what can be done to them by hand."""

import os
from contextlib import ExitStack, closing
from pathlib import Path

from _livebank.geometry import Geometry
from _livebank.wording import ENGLISH
from hw_sim._devices.cash_lines import PtyLine
from hw_sim._devices.paper import Banknote, Paper, PaperTicket
from hw_sim._devices.printer_twins import TclTwin
from hw_sim._devices.validator_twin import ValidatorTwin
from hw_sim._harness.bank import Bank
from hw_sim._harness.processes import Child
from terminal_client._devices.id003 import State

_VALIDATOR_LINK = "bill-validator"
_PRINTER_LINK = "ticket-printer"


def open_cash_window(bank: Bank, stack: ExitStack, place: Geometry) -> tuple[Child | None, tuple[object, ...]]:
    """Start the devices' window, and return it with the options that plug a terminal into them.

    A system with no pseudo-terminals gets neither.
    """
    if not hasattr(os, "openpty"):
        return None, ()
    folder = bank.folder.path
    validator = folder / _VALIDATOR_LINK
    printer = folder / _PRINTER_LINK
    for link in (validator, printer):
        link.unlink(missing_ok=True)
    window = stack.enter_context(Child("hw_sim._demo.cash_window", folder, place, log=folder / "cash-devices.log"))
    bank.wait(lambda: printer.exists() or not window.running, "the validator and the printer")
    return window, ("--bill-validator", validator, "--ticket-printer", printer)


class CashSlots:
    """The validator and the printer. Each method that stands for a touch returns what came of it, in words."""

    def __init__(self, validator: ValidatorTwin, printer: TclTwin) -> None:
        self.validator = validator
        self.printer = printer
        self._jams_next_note = False

    def plug_in(self, folder: Path, stack: ExitStack) -> None:
        """Serve both at links in `folder`, until `stack` ends."""
        stack.enter_context(closing(PtyLine(self.validator, folder / _VALIDATOR_LINK)))
        stack.enter_context(closing(PtyLine(self.printer, folder / _PRINTER_LINK)))

    @property
    def ticket(self) -> PaperTicket | None:
        """The latest ticket that has not been spent, or else the latest of all."""
        tickets = [ticket for ticket in self.printer.printed if ticket.number]
        unspent = [ticket for ticket in tickets if not self.is_spent(ticket)]
        return next(reversed(unspent or tickets), None)

    def is_spent(self, ticket: PaperTicket) -> bool:
        """Whether it is in the box, or a duplicate of it is."""
        return any(isinstance(paper, PaperTicket) and paper.number == ticket.number for paper in self.validator.box)

    @property
    def summary(self) -> str:
        """The validator's state, and what its box holds."""
        box = list(self.validator.box)
        notes = [paper.cents for paper in box if isinstance(paper, Banknote)]
        state = self.validator.state.words if self.validator.is_on else "switched off"
        return (
            f"Validator: {state}  ·  Notes in its box: {ENGLISH.money(sum(notes))}  ·  Tickets: {len(box) - len(notes)}"
        )

    def insert_note(self, cents: int) -> str:
        return self._insert(Banknote(cents), f"You put in {ENGLISH.money(cents)}. Watch the terminal.")

    def insert_ticket(self) -> str:
        if not (ticket := self.ticket):
            return "There is no ticket yet. Cash out at the terminal."
        if self.is_spent(ticket):
            return self._insert(ticket, "You put in a photocopy of a spent ticket. Watch the terminal.")
        return self._insert(ticket, "You put the ticket in. Watch the terminal.")

    def _insert(self, paper: Paper, news: str) -> str:
        return news if self.validator.insert(paper) else "The validator is not taking anything just now."

    def switch_power(self) -> str:
        if self.validator.is_on:
            self.validator.power_off()
            return "The validator is off. Touch the same button to switch it on."
        self.validator.power_on()
        return "The validator is on again."

    def jam_next_note(self) -> str:
        self._jams_next_note = True
        return "The next note will jam on its way to the box, and an attendant must rule on it."

    def run_out_of_paper(self) -> str:
        self.printer.cause_fault("paper out")
        return "The printer has no paper. A supervisor can print a missed ticket once it has."

    def clear_faults(self) -> str:
        self._jams_next_note = False
        self.validator.clear_fault()
        self.validator.power_on()
        self.printer.clear_faults()
        return "Any jam is cleared, and the printer has paper."

    def tick(self) -> None:
        """Call several times a second."""
        if self._jams_next_note and self.validator.state == State.STACKING:
            self._jams_next_note = False
            self.validator.cause_fault(State.STACKER_JAM)
