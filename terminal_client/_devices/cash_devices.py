"""Joins a seat's validator and printer to its connection to the station."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from protocol._client import Courier, request_ids
from protocol.replies import Reply, SeatDevices, Update
from protocol.requests import Condition, DeviceStates, FetchTicket, Request, TicketPrinted
from terminal_client._session.seat_session import SeatSession

from . import notices
from .evidence import Evidence
from .id003 import CURRENCY_OF_COUNTRY, FAULTS, State
from .note_intake import NoteIntake
from .notices import Notice
from .port import Line
from .printer_host import PRINTER_LANGUAGES, PrinterHost
from .ticket_issue import TicketIssue
from .validator_host import ValidatorHost

NOTICE_SECONDS = 6.0
FAULT_NOTICE_SECONDS = 60.0
_STATES_SECONDS = 1.0  # the station records each change, so a device that flickers must not fill its disk
_STARTING_SECONDS = 5.0
_DETAIL_LENGTH = 200


@dataclass(frozen=True, kw_only=True)
class Fittings:
    """The lines to whichever devices a terminal has."""

    validator: Line | None = None
    currencies: Mapping[int, str] = field(default_factory=lambda: CURRENCY_OF_COUNTRY)  # by country code
    printer: Line | None = None
    printer_language: str = "tcl"

    def close(self) -> None:
        """Let go of the devices."""
        for line in filter(None, (self.validator, self.printer)):
            line.close()


class CashDevices:
    """A seat's devices, of which it may have none. It stores nothing, and never waits.

    Its owner passes every reply to `receive`, after the session has had it, and calls `tick` five to ten times a
    second. It calls `send` with each request until that is answered. `clock` and `time_of_day` give seconds.
    """

    def __init__(
        self,
        fittings: Fittings,
        session: SeatSession,
        send: Callable[[Request], None],
        clock: Callable[[], float] = time.monotonic,
        time_of_day: Callable[[], float] = time.time,
        ids: Iterator[str] | None = None,
    ) -> None:
        self.session = session
        """Whose account and connection it follows. Set it when the seat moves to another table."""
        ids = ids or request_ids()
        self._fittings = fittings
        self._clock = clock
        self._courier = Courier(send, clock, ids=ids)
        self._validator = ValidatorHost(clock())
        self._printer = PrinterHost(PRINTER_LANGUAGES[fittings.printer_language]())
        evidence = Evidence(self._validator, time_of_day)
        self._intake = NoteIntake(self._validator, fittings.currencies, evidence, ids, self._courier.post, self._tell)
        self._issue = TicketIssue(self._printer, self._courier.post, self._tell)
        self._started_at = clock()
        self._told: Notice | None = None
        self._told_at = clock()
        self._sent_states: tuple[str, DeviceStates] | None = None  # with the station's run
        self._sent_states_at = float("-inf")

    @property
    def notice(self) -> Notice | None:
        """What the screen should say now of a note or a ticket, if anything."""
        return self._issue.notice or self._intake.notice or self._told

    @property
    def has_ticket_news(self) -> bool:
        """Whether a ticket is being printed, or `notice` says what became of one."""
        notice = self.notice
        return bool(self._issue.notice or (notice and notice.kind in ("printed", "fault")))

    @property
    def takes_money(self) -> bool:
        """Whether the validator would draw in a note at this moment."""
        return bool(self._validator.status and self._validator.status.state == State.IDLE)

    @property
    def is_open(self) -> bool:
        """Whether the screen should ask for money. Unlike `takes_money`, it stays so while a note goes in."""
        seat = self._seat
        is_allowed = seat and seat.takes_tickets and not self._intake.is_past_limit(seat)
        return bool(is_allowed and self.session.in_step and self.states.validator == "ready")

    @property
    def warnings(self) -> tuple[str, ...]:
        """What a player should know before trying to put money in, or to cash out."""
        states = self.states
        seat = self._seat
        is_past_limit = states.validator == "ready" and seat and seat.takes_tickets and self._intake.is_past_limit(seat)
        is_so = {
            notices.VALIDATOR_FAULT: states.validator == "fault",
            notices.PAST_LIMIT: is_past_limit,
            notices.PRINTER_FAULT: states.printer == "fault",
        }
        return tuple(phrase for phrase in is_so if is_so[phrase])

    @property
    def states(self) -> DeviceStates:
        """How the devices are, as staff are told."""
        validator, validator_detail = self._validator_condition()
        printer, printer_detail = self._printer_condition()
        return DeviceStates(validator, validator_detail[:_DETAIL_LENGTH], printer, printer_detail[:_DETAIL_LENGTH])

    def receive(self, message: Reply | Update) -> None:
        """Take in a message from the station. All but the replies to its own requests are passed over."""
        if not isinstance(message, Reply):
            return
        match request := self._courier.answered_by(message):
            case None | DeviceStates():
                pass
            case FetchTicket() | TicketPrinted():
                self._issue.answered(request, message, self._clock())
            case _:
                self._intake.answered(request, message, self._clock())

    def tick(self) -> None:
        """Read the devices, and send them and the station whatever is due."""
        now = self._clock()
        self._courier.tick()
        self._forget_old_notice(now)
        if line := self._fittings.validator:
            for status in self._validator.receive(line.read(), now):
                self._intake.observe(status)
            orders = self._intake.orders(self._seat, self.session.in_step, now)
            line.write(self._validator.next_bytes(orders, now))
        if line := self._fittings.printer:
            if end := self._printer.receive(line.read(), now):
                self._issue.job_ended(end)
            line.write(self._printer.next_bytes(now))
        self._issue.follow(self._seat, now, has_printer=self._fittings.printer is not None)
        self._report_states(now)

    def close(self) -> None:
        """Inhibit the validator, and let go of the devices. The next run sees to a note that is on its way."""
        if self._fittings.validator:
            self._fittings.validator.write(self._validator.parting_bytes())
        self._fittings.close()

    @property
    def _seat(self) -> SeatDevices | None:
        return self.session.account.devices if self.session.account else None

    def _tell(self, notice: Notice) -> None:
        self._told = notice
        self._told_at = self._clock()

    def _forget_old_notice(self, now: float) -> None:
        """Take a notice off the screen when its time is up. That of a fault stays until the attendant comes."""
        if self._told and self._told.kind == "fault":
            is_calling = self.session.account and self.session.account.calling
            is_old = not is_calling and now - self._told_at >= FAULT_NOTICE_SECONDS
        else:
            is_old = now - self._told_at >= NOTICE_SECONDS
        if is_old:
            self._told = None

    def _report_states(self, now: float) -> None:
        """Tell the station when a device's state changes, and again after it restarts, perhaps from a backup."""
        is_due = self.session.in_step and not self._courier.waiting() and now - self._sent_states_at >= _STATES_SECONDS
        # With no devices, only a station that remembers some needs telling.
        if not is_due or not (self._fittings.validator or self._fittings.printer or self._seat):
            return
        states = (self.session.position[0], self.states)
        if states != self._sent_states:
            self._sent_states = states
            self._sent_states_at = now
            self._courier.post(states[1])

    def _validator_condition(self) -> tuple[Condition, str]:
        host = self._validator
        if not (line := self._fittings.validator):
            return "none", ""
        if not host.status:
            is_starting = not host.history and self._clock() - self._started_at < _STARTING_SECONDS
            return ("warning", "starting") if is_starting else ("fault", line.trouble or "no answer")
        if host.status.state in FAULTS:
            return "fault", str(host.status)
        if host.notes == {}:
            return "fault", "it gives no currency table"
        if host.notes and self._seat and (mismatch := self._intake.values.mismatch(host.notes, self._seat.currency)):
            return "warning", mismatch
        return "ready", ""

    def _printer_condition(self) -> tuple[Condition, str]:
        host = self._printer
        if not (line := self._fittings.printer):
            return "none", ""
        if host.fault:
            return "fault", line.trouble or host.fault
        if host.warning or not host.status:
            return "warning", host.warning or "starting"
        return "ready", ""
