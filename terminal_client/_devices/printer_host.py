"""Watches a ticket printer and sees one job through, with no I/O and no clock.

A job is sent once, and only straight after a status that says that the printer is ready. It then ends in one of three
ways. It is `PRINTED` once the number is on paper, even if the printer jams afterwards. It is `NOT_PRINTED` if it was
never sent, or if the printer stopped and says that the number is not on paper. All else is `UNKNOWN`, silence included.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum

from .escpos import EscPos
from .printer_language import PrinterLanguage, PrinterStatus
from .tcl import Tcl
from .ticket import Ticket

PRINTER_LANGUAGES: Mapping[str, Callable[[], PrinterLanguage]] = {"tcl": Tcl, "escpos": EscPos}
NO_ANSWER = "no answer"
JOB_SECONDS = 20.0

_IDLE_POLL_SECONDS = 1.0
_JOB_POLL_SECONDS = 0.09
_REPLY_SECONDS = 1.0
_SILENT_AFTER_QUERIES = 3
_CLEAR_SECONDS = 5.0
_SETTLE_SECONDS = 3.0  # how long a printer that shows no progress must stay well after a job


class Outcome(Enum):
    """How a job ended."""

    PRINTED = "printed"
    NOT_PRINTED = "not printed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class JobEnd:
    """A job's outcome, and what was wrong, if anything was."""

    outcome: Outcome
    detail: str = ""


@dataclass
class _Job:
    ticket: Ticket
    since: float  # when it was given, and then when it was sent
    is_sent: bool = False
    was_busy: bool = False
    number_was_clear: bool = False  # "number printed" stays set from the ticket before
    missed_an_answer: bool = False


class PrinterHost:
    """Its owner calls `receive` and then `next_bytes`, several times a second, with the time in seconds."""

    def __init__(self, language: PrinterLanguage) -> None:
        self.status: PrinterStatus | None = None
        """The latest status. None until there is one, and while the printer is silent."""
        self._language = language
        self._job: _Job | None = None
        self._asked_at = float("-inf")
        self._cleared_at = float("-inf")
        self._unanswered = 0
        self._is_fresh = False

    @property
    def fault(self) -> str:
        """What stops it from printing, in words for staff. Empty if nothing does, or it is too soon to say."""
        if self._unanswered > _SILENT_AFTER_QUERIES:
            return NO_ANSWER
        return ", ".join(self.status.faults) if self.status else ""

    @property
    def warning(self) -> str:
        """What staff should see to, though it can still print."""
        return "paper low" if self.status and self.status.paper_low else ""

    @property
    def is_ready(self) -> bool:
        """Whether it has said that it could print now."""
        return bool(self.status and not (self.status.faults or self.status.busy or self.status.ticket_waiting))

    def start(self, ticket: Ticket, now: float) -> None:
        """Begin a job, whose end `receive` will return. There must be no other."""
        if self._job:
            raise RuntimeError("the printer already has a job")
        self._job = _Job(ticket, now)

    def receive(self, data: bytes, now: float) -> JobEnd | None:
        """Take in what the printer has sent, and return the job's end if it has now come."""
        job = self._job
        end = None
        self._is_fresh = False
        for status in self._language.feed(data):
            self.status = status
            self._unanswered = 0
            self._is_fresh = now - self._asked_at <= _REPLY_SECONDS
            if job and job.is_sent:
                end = end or self._progress(job, status, now)
        if job and (end := end or self._given_up(job, now)):
            self._job = None
        return end

    def next_bytes(self, now: float) -> bytes:
        """What to send now, which is often nothing."""
        job = self._job
        if job and not job.is_sent and self._is_fresh and self.status and self.is_ready:
            job.is_sent = True
            job.since = now
            job.number_was_clear = self.status.number_printed is False
            return self._language.job(job.ticket) + self._query(now)  # at once, to catch "number printed" clear
        pause = _REPLY_SECONDS if self._unanswered else _JOB_POLL_SECONDS if job else _IDLE_POLL_SECONDS
        if now - self._asked_at < pause:
            return b""
        if job and job.is_sent and self._unanswered:
            job.missed_an_answer = True
        if not job and self.status and self.status.faults and now - self._cleared_at >= _CLEAR_SECONDS:
            self._cleared_at = now
            return self._language.clear_errors() + self._query(now)
        return self._query(now)

    def _query(self, now: float) -> bytes:
        self._asked_at = now
        self._unanswered += 1
        if self._unanswered > _SILENT_AFTER_QUERIES:
            self.status = None
        return self._language.query()

    def _progress(self, job: _Job, status: PrinterStatus, now: float) -> JobEnd | None:
        """Follow a job that has been sent by one status, and return its end if that status shows it."""
        faults = ", ".join(status.faults)
        if status.number_printed and job.number_was_clear:
            return JobEnd(Outcome.PRINTED, faults)
        if faults:
            # A printer that lost power has also forgotten that it printed the number.
            is_certain = status.number_printed is False and not job.missed_an_answer
            return JobEnd(Outcome.NOT_PRINTED if is_certain else Outcome.UNKNOWN, faults)
        if status.ticket_waiting and status.number_printed is not False:
            return JobEnd(Outcome.PRINTED)
        job.was_busy |= status.busy
        job.number_was_clear |= status.number_printed is False
        if self._language.shows_progress:
            is_over = job.was_busy and not status.busy and status.number_printed is not False
        else:
            is_over = now - job.since >= _SETTLE_SECONDS
        if not is_over:
            return None
        return JobEnd(Outcome.UNKNOWN, NO_ANSWER) if job.missed_an_answer else JobEnd(Outcome.PRINTED)

    def _given_up(self, job: _Job, now: float) -> JobEnd | None:
        is_late = now - job.since > JOB_SECONDS
        if job.is_sent:
            return JobEnd(Outcome.UNKNOWN, self.fault or "it never said that it had printed") if is_late else None
        return JobEnd(Outcome.NOT_PRINTED, self.fault or "not ready") if self.fault or is_late else None
