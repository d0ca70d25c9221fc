"""A seat's simulated validator and printer in a fault run. They outlive its terminal, as real ones do."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from hw_sim._devices.cash_lines import Device
from hw_sim._devices.printer_twins import PRINTER_TWINS, PrinterBehaviour, PrinterTwin
from hw_sim._devices.validator_twin import ValidatorBehaviour, ValidatorTwin

# Both are quicker than a real unit's, and still several polls long.
STACKING_SECONDS = 0.6
PRINTING_SECONDS = 0.6

_VALIDATOR_SWITCHES = ("reset_stacks_note_in_stacker", "recovers_vend_valid", "remembers_vend_valid")


class Cable(Protocol):
    """What joins a twin to its terminal."""

    def plug(self) -> None:
        """Join them again."""

    def unplug(self) -> None:
        """Part them."""


C_co = TypeVar("C_co", bound=Cable, covariant=True)


@dataclass(frozen=True)
class SeatHardware(Generic[C_co]):
    """The twins, which know where each piece of paper really went, and their cables."""

    validator: ValidatorTwin
    validator_cable: C_co
    printer: PrinterTwin
    printer_cable: C_co
    printer_language: str


def seat_hardware(
    seat: int, clock: Callable[[], float], random: Random, cable_to: Callable[[Device, str], C_co]
) -> SeatHardware[C_co]:
    """The seed picks how the validator behaves where that is only inferred. `cable_to` is given a twin and its name."""
    switches = {name: random.random() < 0.7 for name in _VALIDATOR_SWITCHES}
    validator = ValidatorTwin(clock, behaviour=ValidatorBehaviour(stacking_seconds=STACKING_SECONDS, **switches))
    language = "escpos" if seat % 3 == 0 else "tcl"
    printer = PRINTER_TWINS[language](clock, PrinterBehaviour(printing_seconds=PRINTING_SECONDS))
    return SeatHardware(
        validator, cable_to(validator, f"validator-{seat}"), printer, cable_to(printer, f"printer-{seat}"), language
    )
