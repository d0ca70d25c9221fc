"""What the job of printing needs from a printer's command set."""

from dataclasses import dataclass
from typing import Protocol

from .ticket import Ticket


@dataclass(frozen=True)
class PrinterStatus:
    """What a printer says of itself. `number_printed` is None if it does not say."""

    faults: tuple[str, ...] = ()  # any of these stops printing
    paper_low: bool = False
    busy: bool = False
    ticket_waiting: bool = False  # the last one has not been taken
    number_printed: bool | None = None


class PrinterLanguage(Protocol):
    """An encoder and a status decoder for one printer."""

    baud: int
    shows_progress: bool  # whether a status can show that a job was printed

    def job(self, ticket: Ticket) -> bytes:
        """The bytes that print `ticket`."""

    def query(self) -> bytes:
        """The bytes that ask for a status."""

    def clear_errors(self) -> bytes:
        """The bytes that clear errors whose cause has gone, if it needs any."""

    def feed(self, data: bytes) -> list[PrinterStatus]:
        """The statuses that `data` completes. Noise is passed over."""
