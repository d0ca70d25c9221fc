"""The host's side of ID-003, with no I/O and no clock: polling, start-up, settings and inhibiting.

One command is out at a time. After any other command comes a poll, and the next command follows from the status that
it brings. So nothing is ever retried blindly: a command that was lost is sent again because the status still calls for
it. What becomes of a note is not decided here, but by whoever gives the `Orders`.
"""

from collections import deque
from dataclasses import dataclass

from .id003 import (
    AT_REST,
    FAULTS,
    INVALID_COMMAND,
    POWER_UPS,
    Command,
    Denomination,
    Frame,
    FrameDecoder,
    State,
    Status,
    denominations,
)

POLL_SECONDS = 0.09  # just under a tenth, so that a tick of that length never misses its turn
SILENT_AFTER_SECONDS = 2.0
RESET_AFTER_SECONDS = 30.0  # of one fault, or of silence

_REPLY_SECONDS = 0.5
_FRESH_SECONDS = 1.0  # too short for one note to leave escrow and another to take its place
_TRIES = 3
_TABLE_RETRY_SECONDS = 5.0
_HISTORY_LENGTH = 12
_POLL = Frame(Command.POLL)
_SETTINGS = (
    Frame(Command.MODE, b"\x00"),  # polled
    Frame(Command.OPTIONS, b"\x02\x00"),  # power recovery
    Frame(Command.BARCODE_FORMAT, b"\x01\x12"),  # Interleaved 2 of 5, with 18 digits
    Frame(Command.BARCODE_INHIBIT, b"\xfc"),  # take both notes and tickets
    Frame(Command.DENOMINATIONS, b"\x00\x00"),  # all, so that the screen can say why one is refused
    Frame(Command.SECURITY, b"\x00\x00"),
    Frame(Command.DIRECTION, b"\x00"),
    Frame(Command.INHIBIT, b"\x01"),
)
_ENDED_BY_RESET = FAULTS | {State.INITIALISING, State.VEND_VALID}
_ANSWERS = {Command.STACK_2: State.ESCROW, Command.RETURN: State.ESCROW, Command.ACK: State.VEND_VALID}


@dataclass(frozen=True)
class Orders:
    """What the unit is to do. It is reset only if `may_reset`, since a reset wipes out what it knows of a note."""

    accept: bool = False
    may_reset: bool = False
    answer: Command | None = None  # `STACK_2` or `RETURN` for an escrow, or `ACK` for vend valid


class ValidatorHost:
    """Its owner calls `receive` and then `next_bytes`, five to ten times a second, with the time in seconds."""

    def __init__(self, now: float) -> None:
        self.status: Status | None = None
        """The latest status. None until there is one, and while the unit is silent."""
        self.notes: dict[int, Denomination] | None = None
        """The unit's own currency table, by escrow code. None until it has been asked, and empty if it gave none."""
        self.history: deque[tuple[float, str]] = deque(maxlen=_HISTORY_LENGTH)
        """The latest changes of status and the commands that bear on a note, each with its time."""
        self.heard_at = now
        """When the latest status came."""
        self._decoder = FrameDecoder()
        self._out: Frame | None = None
        self._sent_at = float("-inf")
        self._is_fresh = False
        self._changed_at = now
        self._settings = deque(_SETTINGS)
        self._tries = 0
        self._table_asked_at = now

    def receive(self, data: bytes, now: float) -> list[Status]:
        """Take in what the unit has sent, and return the statuses in it."""
        self._is_fresh = False
        statuses = []
        for frame in self._decoder.feed(data):
            if status := Status.of(frame):
                statuses.append(status)
                self._take_status(status, now)
            else:
                self._take_answer(frame)
            self._out = None
        if self.status and now - self.heard_at > SILENT_AFTER_SECONDS and self._sent_at > self.heard_at + 1:
            self.status = None
            self._changed_at = now
            self._record(now, "silent")
        return statuses

    def next_bytes(self, orders: Orders, now: float) -> bytes:
        """What to send now, which is often nothing."""
        if self._out and now - self._sent_at < _REPLY_SECONDS:
            return b""
        frame = self._command(orders, now)
        if frame is None and now - self._sent_at < POLL_SECONDS:
            return b""
        frame = frame or _POLL
        self._out = None if frame.code == Command.ACK else frame  # an ACK gets no reply
        self._sent_at = now
        self._is_fresh = False
        return frame.encode()

    def parting_bytes(self) -> bytes:
        """What to send last, so that a unit with no host draws in no note."""
        return Frame(Command.INHIBIT, b"\x01").encode()

    def _take_status(self, status: Status, now: float) -> None:
        if status != self.status:
            self._changed_at = now
            self._record(now, str(status))
            if status.state in POWER_UPS:
                self._forget_unit()
        self.status = status
        self.heard_at = now
        self._is_fresh = now - self._sent_at <= _FRESH_SECONDS

    def _take_answer(self, frame: Frame) -> None:
        if frame.code == Command.CURRENCY_TABLE:
            self.notes = denominations(frame.data)
            self._tries = 0
        elif self._settings and self._out == self._settings[0] and frame.code in (self._out.code, INVALID_COMMAND):
            self._settings.popleft()  # a unit with no barcode reader refuses some, and still takes notes
            self._tries = 0

    def _forget_unit(self) -> None:
        """Set the unit up afresh. After a power-up or a reset it has lost its settings, and may be another unit."""
        self.notes = None
        self._settings = deque(_SETTINGS)
        self._tries = 0

    def _command(self, orders: Orders, now: float) -> Frame | None:
        """The command that the latest status calls for, or None if the unit needs only to be polled."""
        is_stuck = now - self._changed_at >= RESET_AFTER_SECONDS
        if self.status is None:
            # A unit that has waited a minute for an ACK answers only a reset.
            return self._reset(now) if orders.may_reset and is_stuck and self._out == _POLL else None
        if not self._is_fresh:
            return None
        state = self.status.state
        if orders.answer and _ANSWERS[orders.answer] == state:
            self._record(now, f"sent {orders.answer.name.lower().replace('_', '-')}")
            return Frame(orders.answer)
        if state in POWER_UPS or (is_stuck and state in _ENDED_BY_RESET):
            return self._reset(now) if orders.may_reset else None
        if self.notes is None or (not self.notes and now - self._table_asked_at > _TABLE_RETRY_SECONDS):
            return self._ask_for_table(now)
        if self._settings and (state in AT_REST or state == State.INITIALISING):
            return self._next_setting()
        accept = orders.accept and bool(self.notes)
        if state == (State.INHIBITED if accept else State.IDLE):
            return Frame(Command.INHIBIT, b"\x00" if accept else b"\x01")
        return None

    def _reset(self, now: float) -> Frame:
        self._forget_unit()
        self._changed_at = now
        self._record(now, "sent reset")
        return Frame(Command.RESET)

    def _ask_for_table(self, now: float) -> Frame | None:
        self._table_asked_at = now
        if self._has_tried_enough():
            self.notes = {}
            return None
        return Frame(Command.CURRENCY_TABLE)

    def _next_setting(self) -> Frame | None:
        if self._has_tried_enough():
            self._settings.popleft()
            return None
        return self._settings[0]

    def _has_tried_enough(self) -> bool:
        """Count one more try. After `_TRIES` of them it returns true, and starts the count again."""
        self._tries = (self._tries + 1) % (_TRIES + 1)
        return self._tries == 0

    def _record(self, now: float, what: str) -> None:
        if not self.history or self.history[-1][1] != what:
            self.history.append((now, what))
