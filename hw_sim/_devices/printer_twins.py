"""Simulated ticket printers, each with its own true record of what it has printed. They share no code with the host.

A job's number is on paper half-way through it. A printer that stops before then leaves a ticket with no barcode.
"""

import re
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from .paper import PaperTicket

PrinterFault = Literal["paper out", "jam", "open"]
JamPoint = Literal["before the number", "after the number"]

_MAX_PENDING_BYTES = 4096


@dataclass(frozen=True, kw_only=True)
class PrinterBehaviour:
    """The ways in which a real printer may differ, since they are inferred. All but the first are TCL's."""

    printing_seconds: float = 1.5
    jam_bit: int = 0x02  # one source says 0x20
    has_short_status: bool = False  # three flags, with nothing about the number
    clears_number_printed: bool = True  # as a job begins
    senses_ticket_in_chute: bool = False  # and then says so until `take_ticket`
    errors_need_clearing: bool = False  # by a command, once their cause has gone


class PrinterTwin(ABC):
    """A printer that is on and has paper. `clock` gives seconds. Any thread may call it.

    Set `paper_left` to a number of tickets, and `next_jam` to have the next job jam.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic, behaviour: PrinterBehaviour | None = None) -> None:
        self.paper_left = 1_000_000
        self.next_jam: JamPoint | None = None
        self.is_on = True
        self._clock = clock
        self._behaviour = behaviour or PrinterBehaviour()
        self._lock = threading.RLock()
        self._printed: list[PaperTicket] = []
        self._pending = b""
        self._faults: set[PrinterFault] = set()
        self._job: PaperTicket | None = None
        self._job_began_at = 0.0
        self._job_has_number = False
        self._is_number_printed = False
        self._has_ticket_in_chute = False
        self._has_error = False

    @property
    def printed(self) -> list[PaperTicket]:
        """Every ticket that it has made, in order. One that was spoilt has no `number`."""
        with self._up_to_date():
            return list(self._printed)

    @property
    def step(self) -> Literal["idle"] | JamPoint:
        """How far it is with a job."""
        with self._up_to_date():
            if not self._job:
                return "idle"
            return "after the number" if self._job_has_number else "before the number"

    def take_ticket(self) -> PaperTicket | None:
        """Take the ticket that has come out, if one has."""
        with self._up_to_date():
            was_there = self._has_ticket_in_chute
            self._has_ticket_in_chute = False
            return self._printed[-1] if was_there else None

    def cause_fault(self, fault: PrinterFault) -> None:
        """Stop, with any job, until `clear_faults`."""
        with self._up_to_date():
            self._stop(fault)

    def clear_faults(self) -> None:
        """Do as an attendant would: clear any jam, load paper if it is out, and shut it."""
        with self._up_to_date():
            self._faults.clear()
            self.paper_left = self.paper_left or 200
            self._has_error &= self._behaviour.errors_need_clearing

    def power_off(self) -> None:
        """Cut its power, which ends any job."""
        with self._up_to_date():
            self._end_job()
            self.is_on = False
            self._pending = b""
            self._is_number_printed = False

    def power_on(self) -> None:
        """Give it power again."""
        self.is_on = True

    def exchange(self, data: bytes) -> bytes:
        """Take in the host's bytes, and return the answer to them."""
        with self._up_to_date():
            if not self.is_on:
                return b""
            self._pending = (self._pending + data)[-_MAX_PENDING_BYTES:]
            return self._obey()

    @abstractmethod
    def _obey(self) -> bytes:
        """Carry out each whole command in `_pending`, remove it, and return the answers."""

    def _begin_job(self, ticket: PaperTicket) -> None:
        if self._faults or self._job:
            return
        self._job = ticket
        self._job_began_at = self._clock()
        self._job_has_number = False
        self._is_number_printed &= not self._behaviour.clears_number_printed

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        with self._lock:
            if self._job:
                self._print(self._job)
            if not self.paper_left:
                self._stop("paper out")
            yield

    def _print(self, job: PaperTicket) -> None:
        seconds = self._clock() - self._job_began_at
        whole_seconds = self._behaviour.printing_seconds
        if seconds < whole_seconds / 2:
            return
        if self.next_jam != "before the number" and not self._job_has_number:
            self._job_has_number = True
            self._is_number_printed = True
            self._printed.append(job)
        if self.next_jam:
            self.next_jam = None
            self._stop("jam")
        elif seconds >= whole_seconds:
            self._has_ticket_in_chute = True
            self._end_job()

    def _stop(self, fault: PrinterFault) -> None:
        self._faults.add(fault)
        self._has_error = True
        self._end_job()

    def _end_job(self) -> None:
        if self._job:
            self.paper_left = max(0, self.paper_left - 1)
            if not self._job_has_number:
                self._printed.append(PaperTicket(""))
        self._job = None

    @property
    def _is_paper_low(self) -> bool:
        return 0 < self.paper_left <= 20


class TclTwin(PrinterTwin):
    """A FutureLogic printer that has the cash-out template and no other."""

    _has_bad_job = False

    def _obey(self) -> bytes:
        answers = b""
        while match := re.search(rb"\^([A-Za-z][^^]*)\|\^", self._pending):
            self._pending = self._pending[match.end() :]
            name, *fields = match[1].decode("ascii", "replace").split("|")
            if name in ("S", "Se"):
                answers += self._status()
            elif name in ("C", "r"):
                self._has_error = bool(self._faults)
                self._has_bad_job = False
            elif name == "P" and fields[:2] == ["0", "1"] and len(fields) == 19:
                self._begin_job(PaperTicket(fields[-1], tuple(filter(None, fields[2:-1]))))
            else:
                self._has_bad_job = True
        return answers

    def _status(self) -> bytes:
        behaviour = self._behaviour
        faults = self._faults
        flags = (
            {0x04: "paper out" in faults, 0x10: self._has_error or self._has_bad_job, 0x20: bool(self._job)},
            {0x08: self._has_bad_job},
            {0x08: self._has_ticket_in_chute and behaviour.senses_ticket_in_chute},
            {0x01: self._is_paper_low, behaviour.jam_bit: "jam" in faults},
            {0x04: "open" in faults, 0x10: not self._job and not faults, 0x20: self._is_number_printed},
        )
        shown = flags[:3] if behaviour.has_short_status else flags
        text = "|".join(chr(0x40 + sum(bit for bit, is_set in flag.items() if is_set)) for flag in shown)
        return f"*S|0|SIMULATED|{text}|P0|*".encode()


class EscPosTwin(PrinterTwin):
    """A receipt printer. It prints what it has been sent when it is told to cut."""

    _COMMAND = re.compile(
        rb"\x10\x04(?P<query>.)"
        rb"|\x1d\x6b\x46\x12(?P<barcode>[0-9]{18})"
        rb"|(?P<cut>\x1d\x56.)"
        rb"|(?P<initialise>\x1b\x40)"
        rb"|(?:\x1b\x61|\x1d[\x21\x48\x68\x77])."
        rb"|(?P<line>[ -~]*)\n",
        re.DOTALL,
    )
    _lines: tuple[str, ...] = ()
    _barcode = ""

    def _obey(self) -> bytes:
        answers = b""
        while match := self._COMMAND.search(self._pending):
            self._pending = self._pending[match.end() :]
            if match["query"]:
                answers += self._status(match["query"][0])
            elif match["barcode"]:
                self._barcode = match["barcode"].decode()
            elif match["line"]:
                self._lines += (match["line"].decode(),)
            elif match["cut"] or match["initialise"]:
                if match["cut"]:
                    self._begin_job(PaperTicket(self._barcode, self._lines))
                self._lines = ()
                self._barcode = ""
        return answers

    def _status(self, query: int) -> bytes:
        if query == 1:
            return b"\x1a" if self._faults else b"\x12"
        if query == 4:
            return b"\x7e" if "paper out" in self._faults else b"\x1e" if self._is_paper_low else b"\x12"
        return b""


PRINTER_TWINS: dict[str, type[PrinterTwin]] = {"tcl": TclTwin, "escpos": EscPosTwin}
