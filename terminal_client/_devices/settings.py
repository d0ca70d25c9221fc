"""A terminal's options for its devices."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass

from _livebank.errors import SettingsError
from _livebank.settings import one_of

from .cash_devices import Fittings
from .countries import currencies_by_country
from .port import printer_port, validator_port
from .printer_host import PRINTER_LANGUAGES


@dataclass(frozen=True, kw_only=True)
class DeviceSettings:
    """The options of `player-terminal`, as they were typed. None is one that was not given."""

    validator: str | None = None
    countries: Sequence[str] = ()
    printer: str | None = None
    protocol: str | None = None
    baud: int | None = None

    @property
    def has_any(self) -> bool:
        """Whether there is a device."""
        return self.validator is not None or self.printer is not None

    def open(self, stack: ExitStack) -> Fittings:
        """Open the ports until `stack` ends. A device may be plugged in later. Raises `SettingsError`."""
        if self.countries and self.validator is None:
            raise SettingsError("--validator-country needs --bill-validator")
        if (self.protocol or self.baud) and self.printer is None:
            raise SettingsError("--printer-protocol and --printer-baud need --ticket-printer")
        if self.validator and self.printer and os.path.realpath(self.validator) == os.path.realpath(self.printer):
            raise SettingsError(f"{self.printer}: the validator and the printer each need a port of their own")
        currencies = currencies_by_country(self.countries, "--validator-country")
        language = one_of(self.protocol or "tcl", PRINTER_LANGUAGES, "--printer-protocol")
        validator = printer = None
        if self.validator is not None:
            validator = stack.enter_context(closing(validator_port(self.validator)))
        if self.printer is not None:
            printer = stack.enter_context(
                closing(printer_port(self.printer, self.baud or PRINTER_LANGUAGES[language]().baud))
            )
        return Fittings(validator=validator, currencies=currencies, printer=printer, printer_language=language)
