"""ESC/POS: a ticket on receipt paper, and the two status queries.

python-escpos is not used, because it waits on the port and reports "fine" for a printer that says nothing.
"""

import textwrap

from .printer_language import PrinterStatus
from .ticket import DUPLICATE, Ticket, plain

_COLUMNS = 32  # of 58 mm paper, the narrowest
_INITIALISE = b"\x1b\x40"
_CENTRE = b"\x1b\x61\x01"
_LARGE = b"\x1d\x21\x11"
_NORMAL = b"\x1d\x21\x00"
_BARCODE = b"\x1d\x68\x78\x1d\x77\x02\x1d\x48\x00\x1d\x6b\x46\x12"  # its height, width, no caption, and 18 of ITF
_FEED_AND_CUT = b"\n\n\n\n\n\x1d\x56\x00"
_ASK_PRINTER = b"\x10\x04\x01"
_ASK_PAPER = b"\x10\x04\x04"

_FIXED_BITS = 0x93  # in every status byte, these have the value below
_FIXED_VALUE = 0x12
_OFFLINE = 0x08
_PAPER_LOW = 0x0C
_PAPER_OUT = 0x60


class EscPos:
    """The `PrinterLanguage` of receipt printers. Its two answers look alike, so they are told apart by their order."""

    baud = 9600
    shows_progress = False

    def __init__(self) -> None:
        self._printer_byte: int | None = None

    def job(self, ticket: Ticket) -> bytes:
        parts = (
            _INITIALISE + _CENTRE,
            _lines(ticket.validation),  # on the leading edge
            _large(DUPLICATE) if ticket.duplicate else b"",
            _lines(plain(ticket.venue), *map(plain, ticket.address)),
            _large("CASH-OUT TICKET"),
            _BARCODE + ticket.number.encode("ascii") + b"\n",
            _lines(f"No. {ticket.validation}", ticket.words),
            _large(ticket.figures),
            _lines(
                f"{plain(ticket.date)} {plain(ticket.time)}",
                f"TICKET # {ticket.serial:04}",
                plain(ticket.machine),
                f"Expires: {plain(ticket.expiry)}" if ticket.expiry else "No expiry",
            ),
            _FEED_AND_CUT,
        )
        return b"".join(parts)

    def query(self) -> bytes:
        self._printer_byte = None  # so that one lost byte does not shift every later answer
        return _ASK_PRINTER + _ASK_PAPER

    def clear_errors(self) -> bytes:
        return b""

    def feed(self, data: bytes) -> list[PrinterStatus]:
        statuses = []
        for byte in data:
            if byte & _FIXED_BITS != _FIXED_VALUE:
                continue
            if self._printer_byte is None:
                self._printer_byte = byte
            else:
                statuses.append(_status(self._printer_byte, byte))
                self._printer_byte = None
        return statuses


def _status(printer: int, paper: int) -> PrinterStatus:
    if paper & _PAPER_OUT:
        return PrinterStatus(faults=("paper out",))
    return PrinterStatus(faults=("offline",) if printer & _OFFLINE else (), paper_low=bool(paper & _PAPER_LOW))


def _lines(*texts: str) -> bytes:
    lines = [line for text in texts for line in textwrap.wrap(text, _COLUMNS, break_on_hyphens=False)]
    return "".join(f"{line}\n" for line in lines).encode("ascii")


def _large(text: str) -> bytes:
    return _LARGE + _lines(text) + _NORMAL
