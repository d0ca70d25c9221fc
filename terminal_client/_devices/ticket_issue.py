"""Prints the ticket that the station says a seat owes, once, with no I/O and no clock.

The voucher holds the money before anything is printed, and pays once however many copies there are. So all that can go
wrong here is that the player has no ticket, and any doubt about that calls an attendant. Nothing is printed again
except as a supervisor's duplicate.
"""

from collections.abc import Callable

from protocol.replies import Account, Reply, SeatDevices, TicketToPrint, Voucher
from protocol.requests import Body, FetchTicket, TicketPrinted

from . import notices
from .notices import Notice
from .printer_host import JobEnd, Outcome, PrinterHost
from .ticket import Ticket

WAIT_SECONDS = 90.0  # after this, whoever cashed out may have left the seat
_FAILURE_LENGTH = 200


class TicketIssue:
    """Between a printer's host and the station. It calls `post` with each request, and `tell` for the player."""

    def __init__(self, host: PrinterHost, post: Callable[[Body], None], tell: Callable[[Notice], None]) -> None:
        self._host = host
        self._post = post
        self._tell = tell
        self._owed: TicketToPrint | None = None
        self._owed_since = 0.0
        self._is_in_hand = False  # from the first request about it until the last is answered
        self._is_over = False

    @property
    def notice(self) -> Notice | None:
        """What the player is to see for as long as it is so."""
        if not self._owed or self._is_over:
            return None
        status = self._host.status
        is_blocked = status and status.ticket_waiting and not self._is_in_hand
        return notices.TAKE_LAST_TICKET if is_blocked else notices.PRINTING

    def follow(self, seat: SeatDevices | None, now: float, *, has_printer: bool) -> None:
        """Begin on the ticket that the seat owes, if there is one and the printer is ready."""
        if self._is_in_hand:
            return
        owed = seat.ticket if seat else None
        if owed != self._owed:
            self._owed = owed
            self._owed_since = now
        self._is_over = False
        if not owed:
            return
        if owed.was_fetched:
            self.job_ended(JobEnd(Outcome.UNKNOWN, "the terminal restarted while it was printing"))
        elif not has_printer:
            self.job_ended(JobEnd(Outcome.NOT_PRINTED, "the terminal has been started without its printer"))
        elif self._host.fault or now - self._owed_since > WAIT_SECONDS:
            self.job_ended(JobEnd(Outcome.NOT_PRINTED, self._host.fault or "the printer stayed busy"))
        elif self._host.is_ready:
            self._is_in_hand = True
            self._post(FetchTicket(owed.serial))

    def answered(self, request: Body, reply: Reply, now: float) -> None:
        """Take the station's reply to one of its requests."""
        if isinstance(request, TicketPrinted):
            self._is_in_hand = False
            self._owed = None
        elif now - self._owed_since > WAIT_SECONDS or not isinstance(reply.answer, Voucher):
            self.job_ended(JobEnd(Outcome.NOT_PRINTED, "it was too late to print it"))
        elif self._owed and reply.account and (ticket := _ticket(reply.answer, self._owed, reply.account)):
            self._host.start(ticket, now)
        else:
            self.job_ended(JobEnd(Outcome.NOT_PRINTED, "the voucher cannot be put on a ticket"))

    def job_ended(self, end: JobEnd) -> None:
        """Tell the station and the player what became of the ticket."""
        if not self._owed:
            return
        self._is_in_hand = True
        self._is_over = True
        self._post(TicketPrinted(self._owed.serial, _failure(end)[:_FAILURE_LENGTH]))
        is_out = end.outcome == Outcome.PRINTED and end.detail in ("", "paper out")
        self._tell(notices.PRINTED if is_out else notices.not_printed(self._owed.serial))


def _failure(end: JobEnd) -> str:
    if end.outcome == Outcome.PRINTED:
        return ""
    return end.detail if end.outcome == Outcome.NOT_PRINTED else f"{end.detail}; it may have come out"


def _ticket(voucher: Voucher, owed: TicketToPrint, account: Account) -> Ticket | None:
    venue, street, town = [*owed.venue, "", "", ""][:3]
    date, _, time = voucher.issued.partition(" ")
    try:
        return Ticket(
            number=voucher.number,
            serial=voucher.serial,
            cents=voucher.cents,
            currency=account.devices.currency if account.devices else "",
            date=date,
            time=time[: len("00:00:00")],
            expiry=voucher.expires,
            venue=venue,
            address=(street, town),
            machine=f"Seat {account.seat}",
            duplicate=owed.is_duplicate,
        )
    except ValueError:
        return None
