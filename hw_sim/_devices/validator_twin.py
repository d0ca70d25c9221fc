"""A simulated JCM ID-003 bill validator, with its own true record of where each note has gone.

A note goes: accepting, escrow, stacking, vend valid, stacked. For the first half of its stacking it is still in the
acceptor, and for the second it is in the stacker. It is in the box from vend valid on.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from terminal_client._devices.id003 import (
    AT_REST,
    FAULTS,
    INVALID_COMMAND,
    POWER_UPS,
    TICKET,
    Command,
    Frame,
    FrameDecoder,
    State,
    denominations,
)

from .paper import Banknote, Paper

US_DOLLARS = bytes.fromhex("61010100 62000000 63010500 64010A00 65011400 66013200 67010A01 68000000")
EUROS = bytes.fromhex("61000000 62E00500 63E00A00 64E01400 65E03200 66E00A01 67E01401 68E03201")

_STEP_SECONDS = 0.3  # to take a note in, give it back, or start up
_UNKNOWN_DENOMINATION = b"\x76"
_INHIBITED_OR_UNANSWERED = b"\x79"
_STACKER_MOTOR = b"\xa2"
_POWER_RECOVERY = 0x02
_SETTING_QUERIES = range(0x80, 0x88)
_SETTINGS = range(0xC0, 0xC8)


@dataclass(frozen=True, kw_only=True)
class ValidatorBehaviour:
    """The ways in which a real unit may differ, since they are inferred or rest on one source."""

    escrow_seconds: float = 10  # an unanswered escrow is then given back
    unpolled_seconds: float = 3  # and so is one whose host has stopped polling
    stacking_seconds: float = 2
    deaf_after_seconds: float = 60  # with vend valid unacknowledged, it then answers only a reset
    reset_returns_note_in_acceptor: bool = True  # or else stacks it
    reset_stacks_note_in_stacker: bool = True  # or else returns it
    recovers_vend_valid: bool = True  # after a reset with a note in the stacker, if power recovery is set
    remembers_vend_valid: bool = True  # power lost before the ACK gives status 42, and not 40
    faults_need_reset: bool = False  # or else they end when they are cleared
    reads_tickets: bool = True  # or else it refuses the barcode settings


class ValidatorTwin:
    """A unit that has just been switched on. `clock` gives seconds. Any thread may call it.

    `box` is what it has stacked, and `returned` what has come back to the player, each in order.
    """

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        table: bytes = US_DOLLARS,
        behaviour: ValidatorBehaviour | None = None,
    ) -> None:
        self.box: list[Paper] = []
        self.returned: list[Paper] = []
        self.acks_to_lose = 0
        self.is_on = True
        self.has_told_of_fault = False  # a poll has been answered with the latest one
        self._clock = clock
        self._table = table
        self._behaviour = behaviour or ValidatorBehaviour()
        self._lock = threading.RLock()
        self._decoder = FrameDecoder()
        self._settings: dict[int, bytes] = {}
        self._paper: Paper | None = None  # on its way, and so in neither list
        self._is_in_stacker = False
        self._owes_vend_valid = False
        self._fault: State | None = None  # its cause is still there
        self._polled_at = clock()
        self._state = State.POWER_UP
        self._data = b""  # what its status carries
        self._since = clock()

    @property
    def state(self) -> State:
        """What it would answer to a poll."""
        with self._up_to_date():
            return self._state

    @property
    def is_empty(self) -> bool:
        """Whether every note that it was given is in `box` or `returned`."""
        with self._up_to_date():
            return self._paper is None

    def insert(self, paper: Paper) -> bool:
        """Offer it a note or a ticket. Returns False if it is not taking any, so that the player keeps it."""
        with self._up_to_date():
            if not self.is_on or self._state != State.IDLE:
                return False
            self._paper = paper
            self._enter(State.ACCEPTING)
            return True

    def power_off(self) -> None:
        """Cut its power. A note stays where it is."""
        with self._up_to_date():
            if not self.is_on:
                return
            self.is_on = False
            self._settings.clear()
            self._owes_vend_valid &= self._behaviour.remembers_vend_valid
            if self._is_in_stacker or self._owes_vend_valid:
                self._enter(State.POWER_UP_WITH_NOTE_IN_STACKER)
            else:
                self._enter(State.POWER_UP_WITH_NOTE_IN_ACCEPTOR if self._paper else State.POWER_UP)

    def power_on(self) -> None:
        """Give it power again."""
        self.is_on = True

    def cause_fault(self, fault: State) -> None:
        """Stop with one of `FAULTS`, until `clear_fault`. A cheat pulls back any note that is on its way."""
        if fault not in FAULTS:
            raise ValueError(f"{fault.words} is not a fault")
        with self._up_to_date():
            if fault == State.CHEATED:
                self._put_paper(self.returned)
            self._fault = fault
            self.has_told_of_fault = False
            if self._state not in POWER_UPS:
                self._enter_fault(fault)

    def clear_fault(self) -> None:
        """Do as an attendant would: push a note that is in the stacker into the box, and hand any other back."""
        with self._up_to_date():
            if not self._fault:
                return
            self._fault = None
            if self._state in FAULTS:
                self._put_paper(self.box if self._is_in_stacker else self.returned)
                if not self._behaviour.faults_need_reset:
                    self._rest()

    def pull_box(self) -> list[Paper]:
        """Change the box for an empty one, and return what was in it."""
        with self._up_to_date():
            pulled = self.box
            self.box = []
            return pulled

    def exchange(self, data: bytes) -> bytes:
        """Take in the host's bytes, and return the answer to them."""
        with self._up_to_date():
            answers = [self._answer(frame) for frame in self._decoder.feed(data)] if self.is_on else []
            return b"".join(answer.encode() for answer in answers if answer)

    def _answer(self, frame: Frame) -> Frame | None:
        code = frame.code
        is_deaf = self._state == State.VEND_VALID and self._seconds_in_state() > self._behaviour.deaf_after_seconds
        if code == Command.RESET:
            self._reset()
            return Frame(Command.ACK)
        if is_deaf:
            return None
        if code == Command.POLL:
            self._polled_at = self._clock()
            self.has_told_of_fault |= self._state == self._fault
            return Frame(self._state, self._data)
        if code == Command.ACK:
            self._take_ack()
            return None
        if code in (Command.STACK_1, Command.STACK_2, Command.RETURN) and self._state == State.ESCROW:
            self._enter(State.RETURNING if code == Command.RETURN else State.STACKING)
            return Frame(Command.ACK)
        if code in _SETTINGS and frame.data and self._takes_setting(code):
            self._settings[code] = frame.data
            return frame
        if code in _SETTING_QUERIES:
            return Frame(code, self._setting(code + 0x40))
        fixed: dict[int, bytes] = {Command.CURRENCY_TABLE: self._table, Command.VERSION: b"SIMULATED ID003"}
        return Frame(code, fixed[code]) if code in fixed else Frame(INVALID_COMMAND)

    def _takes_setting(self, code: int) -> bool:
        is_for_tickets = code in (Command.BARCODE_FORMAT, Command.BARCODE_INHIBIT)
        return self._state not in POWER_UPS and (self._behaviour.reads_tickets or not is_for_tickets)

    def _setting(self, code: int) -> bytes:
        return self._settings.get(code, b"\x01" if code == Command.INHIBIT else b"\x00")

    def _take_ack(self) -> None:
        if self.acks_to_lose:
            self.acks_to_lose -= 1
        elif self._state == State.VEND_VALID:
            self._owes_vend_valid = False
            self._enter(State.STACKED)

    def _reset(self) -> None:
        self._settings.clear()
        if self._fault:
            self._enter_fault(self._fault)
            return
        behaviour = self._behaviour
        if self._is_in_stacker:
            is_stacked = behaviour.reset_stacks_note_in_stacker
        else:
            is_stacked = self._paper is not None and not behaviour.reset_returns_note_in_acceptor
        self._put_paper(self.box if is_stacked else self.returned)
        is_recovering = self._state == State.POWER_UP_WITH_NOTE_IN_STACKER and behaviour.recovers_vend_valid
        self._owes_vend_valid = is_recovering and (is_stacked or self._owes_vend_valid)
        self._enter(State.INITIALISING)

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        with self._lock:
            while self.is_on and self._move_on():
                pass
            yield

    def _move_on(self) -> bool:
        """Take the next step if its time has come, and say whether it had."""
        state = self._state
        behaviour = self._behaviour
        if state in AT_REST:
            self._state = self._resting_state()
        elif state == State.ESCROW:
            unpolled_for = max(0, self._polled_at - self._since) + behaviour.unpolled_seconds
            if self._has_lasted(min(behaviour.escrow_seconds, unpolled_for)):
                self._state = State.REJECTING
                self._data = _INHIBITED_OR_UNANSWERED
        elif state == State.STACKING and self._has_lasted(behaviour.stacking_seconds / 2):
            if self._is_in_stacker:
                self._put_paper(self.box)
                self._owes_vend_valid = True
                self._state = State.VEND_VALID
            else:
                self._is_in_stacker = True
            return True
        elif state == State.ACCEPTING and self._has_lasted(_STEP_SECONDS):
            self._state, self._data = self._read_paper()
        elif state in (State.REJECTING, State.RETURNING, State.STACKED) and self._has_lasted(_STEP_SECONDS):
            self._put_paper(self.returned)
            self._rest()
        elif state == State.INITIALISING and Command.INHIBIT in self._settings and self._has_lasted(_STEP_SECONDS):
            self._owes_vend_valid &= bool(self._setting(Command.OPTIONS)[0] & _POWER_RECOVERY)
            self._rest()
        return self._state != state

    def _read_paper(self) -> tuple[State, bytes]:
        paper = self._paper
        if isinstance(paper, Banknote):
            codes = [code for code, note in denominations(self._table).items() if note.cents == paper.cents]
            if not codes:
                return State.REJECTING, _UNKNOWN_DENOMINATION
            is_disabled = int.from_bytes(self._setting(Command.DENOMINATIONS), "little") >> (codes[0] - 0x61) & 1
            if is_disabled or self._setting(Command.BARCODE_INHIBIT)[0] & 1:
                return State.REJECTING, _INHIBITED_OR_UNANSWERED
            return State.ESCROW, bytes(codes[:1])
        if not (paper and paper.number and Command.BARCODE_FORMAT in self._settings):
            return State.REJECTING, _UNKNOWN_DENOMINATION
        if self._setting(Command.BARCODE_INHIBIT)[0] & 2:
            return State.REJECTING, _INHIBITED_OR_UNANSWERED
        return State.ESCROW, bytes([TICKET]) + paper.number.encode()

    def _has_lasted(self, seconds: float) -> bool:
        """Whether this step has taken that long. If so, the next is dated from then, and not from now."""
        if self._seconds_in_state() < seconds:
            return False
        self._since += seconds
        return True

    def _seconds_in_state(self) -> float:
        return self._clock() - self._since

    def _put_paper(self, place: list[Paper]) -> None:
        if self._paper:
            place.append(self._paper)
        self._paper = None
        self._is_in_stacker = False

    def _resting_state(self) -> State:
        return State.INHIBITED if self._setting(Command.INHIBIT)[0] else State.IDLE

    def _rest(self) -> None:
        self._enter(State.VEND_VALID if self._owes_vend_valid else self._resting_state())

    def _enter_fault(self, fault: State) -> None:
        self._enter(fault, _STACKER_MOTOR if fault == State.FAILURE else b"")

    def _enter(self, state: State, data: bytes = b"") -> None:
        self._state = state
        self._data = data
        self._since = self._clock()
