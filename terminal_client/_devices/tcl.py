"""FutureLogic TCL: the cash-out template, and the status."""

import re

from .printer_language import PrinterStatus
from .ticket import DUPLICATE, Ticket, plain

# A flag is 40 plus six bits, so it can itself be a bar. Hence flags are matched by their width.
_STATUS = re.compile(
    rb"\*S\|[^|*]{0,8}\|[^|*]{0,40}\|(?P<flags>(?:[@-\x7f]\|){5}|(?:[@-\x7f]\|){3})(?:P[^|*]{0,16}\|)?\*"
)
_LONGEST_STATUS_BYTES = 100

# Each is a flag's number, from 1, and a bit of it.
_FAULTS = {
    (1, 0x04): "paper out",
    (4, 0x02): "paper jam",
    (4, 0x20): "paper jam",
    (1, 0x08): "head up",
    (5, 0x04): "printer open",
    (1, 0x01): "voltage",
    (1, 0x02): "head fault",
    (2, 0x01): "job memory full",
    (2, 0x02): "buffer overflow",
    (2, 0x04): "library load",
    (2, 0x08): "field data",
    (2, 0x10): "unknown library item",
    (2, 0x20): "temperature",
    (3, 0x01): "no index mark",
    (3, 0x02): "offline",
    (3, 0x04): "flash fault",
    (3, 0x10): "libraries corrupt",
    (3, 0x20): "bad command",
    (4, 0x04): "cutter",
}
_ANY_ERROR = (1, 0x10)
_BUSY = (1, 0x20)
_TICKET_IN_CHUTE = (3, 0x08)
_PAPER_LOW = (4, 0x01)
_XOFF = (5, 0x08)
_NUMBER_PRINTED = (5, 0x20)


class Tcl:
    """The `PrinterLanguage` of FutureLogic's printers, and of others that follow them."""

    baud = 38400
    shows_progress = True

    def __init__(self) -> None:
        self._pending = b""

    def job(self, ticket: Ticket) -> bytes:
        # A template need not print the fields that are usually empty, so a duplicate is marked beside the venue.
        venue = f"{DUPLICATE} - {plain(ticket.venue)}" if ticket.duplicate else plain(ticket.venue)
        fields = (
            ticket.validation,
            venue,
            plain(ticket.address[0]),
            plain(ticket.address[1]),
            "",
            "",
            ticket.validation,
            plain(ticket.date),
            plain(ticket.time),
            f"TICKET # {ticket.serial:04}",
            ticket.words,
            "",
            ticket.figures,
            "",
            plain(ticket.expiry) or "No expiry",
            plain(ticket.machine),
            ticket.number,
        )
        return f"^P|0|1|{'|'.join(fields)}|^".encode("ascii")

    def query(self) -> bytes:
        return b"^Se|^"

    def clear_errors(self) -> bytes:
        return b"^C|^"

    def feed(self, data: bytes) -> list[PrinterStatus]:
        self._pending += data
        matches = list(_STATUS.finditer(self._pending))
        taken = matches[-1].end() if matches else 0
        self._pending = self._pending[taken:][-_LONGEST_STATUS_BYTES:]
        return [_status(match["flags"][::2]) for match in matches]


def _status(flags: bytes) -> PrinterStatus:
    raised = {(number, 1 << bit) for number, flag in enumerate(flags, 1) for bit in range(6) if flag >> bit & 1}
    faults = tuple(dict.fromkeys(name for place, name in _FAULTS.items() if place in raised))
    return PrinterStatus(
        faults=faults or (("error",) if _ANY_ERROR in raised else ()),
        paper_low=_PAPER_LOW in raised,
        busy=_BUSY in raised or _XOFF in raised,
        ticket_waiting=_TICKET_IN_CHUTE in raised,
        number_printed=_NUMBER_PRINTED in raised if len(flags) == 5 else None,
    )
