"""The faults that a note or a ticket meets on its way."""

from collections.abc import Callable
from random import Random

from hw_sim._devices.printer_twins import PrinterTwin
from hw_sim._devices.validator_twin import ValidatorTwin
from terminal_client._devices.id003 import FAULTS, State

from .desk import Desk
from .faulty_link import KINDS
from .hardware import Cable
from .totals import RunTotals

# A fault is picked from these at random, so one that is listed more often is likelier.
_OF_EITHER = ("kill_terminal", "station", "message", "cable", "cable", "power", "power")
OF_A_VALIDATOR = (*_OF_EITHER, "lost_ack", "lost_ack", "jam", "other_fault")
OF_A_PRINTER = (*_OF_EITHER, "paper_out", "paper_out", "jam", "jam")

_JAMS = (State.ACCEPTOR_JAM, State.STACKER_JAM)

Mending = Callable[[], object]


def _nothing_to_mend() -> None:
    """The `Mending` of a fault that ends by itself."""


class DeviceFaults:
    """Causes faults at one seat, and counts them. Each method returns what ends the fault."""

    def __init__(self, desk: Desk, seat: int, random: Random, totals: RunTotals) -> None:
        self._desk = desk
        self._seat = seat
        self._hardware = desk.testbed.hardware[seat]
        self._random = random
        self._totals = totals

    def at_validator(self, fault: str) -> Mending:
        """Cause one of `OF_A_VALIDATOR`."""
        validator = self._hardware.validator
        self._totals.faults_by_step[f"validator {validator.state.words}"] += 1
        if fault in _OF_EITHER:
            return self._at_either(fault, "validator", validator, self._hardware.validator_cable)
        self._totals.faults[f"validator_{fault}"] += 1
        if fault == "lost_ack":
            validator.acks_to_lose = self._random.randint(1, 3)
            return _nothing_to_mend
        validator.cause_fault(self._random.choice(_JAMS if fault == "jam" else sorted(FAULTS.difference(_JAMS))))
        return validator.clear_fault

    def at_printer(self, fault: str) -> Mending:
        """Cause one of `OF_A_PRINTER`."""
        printer = self._hardware.printer
        self._totals.faults_by_step[f"printer {printer.step}"] += 1
        if fault in _OF_EITHER:
            return self._at_either(fault, "printer", printer, self._hardware.printer_cable)
        self._totals.faults[f"printer_{fault}"] += 1
        printer.cause_fault("jam" if fault == "jam" else "paper out")
        return printer.clear_faults

    def _at_either(self, fault: str, name: str, twin: ValidatorTwin | PrinterTwin, cable: Cable) -> Mending:
        testbed = self._desk.testbed
        if fault == "message":  # it is counted when it happens
            testbed.tell(self._seat, f"{self._random.choice(KINDS)} {self._random.choice(('request', 'reply'))}")
            return _nothing_to_mend
        if fault in ("station", "kill_terminal"):
            fault = testbed.fatal_fault if fault == "station" else fault
            self._desk.dealing_clock.cause_fault(fault, self._seat)
            self._totals.count_fault(fault)
            return _nothing_to_mend
        self._totals.faults[f"{name}_{fault}"] += 1
        if fault == "cable":
            cable.unplug()
            return cable.plug
        twin.power_off()
        return twin.power_on
