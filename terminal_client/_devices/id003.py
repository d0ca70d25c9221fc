"""JCM ID-003 on the wire: its frames, codes and currency table.

A frame is FC, its whole length, a code, any data, and a CRC. A code means different things in the two directions.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

BAUD = 9600
TICKET = 0x6F  # the escrow code that comes before a ticket's digits
CURRENCY_OF_COUNTRY: Mapping[int, str] = {0x01: "USD", 0x08: "CAD", 0xE0: "EUR"}

_SYNC = 0xFC
_LEAST_LENGTH = 5
_SLOT_BYTES = 4


class Command(IntEnum):
    """What a host sends. Each setting, from C0 up, is echoed."""

    POLL = 0x11
    RESET = 0x40
    STACK_1 = 0x41
    STACK_2 = 0x42
    RETURN = 0x43
    ACK = 0x50
    VERSION = 0x88
    CURRENCY_TABLE = 0x8A
    DENOMINATIONS = 0xC0
    SECURITY = 0xC1
    MODE = 0xC2
    INHIBIT = 0xC3
    DIRECTION = 0xC4
    OPTIONS = 0xC5
    BARCODE_FORMAT = 0xC6
    BARCODE_INHIBIT = 0xC7


class State(IntEnum):
    """What a unit answers to a poll."""

    IDLE = 0x11
    ACCEPTING = 0x12
    ESCROW = 0x13
    STACKING = 0x14
    VEND_VALID = 0x15
    STACKED = 0x16
    REJECTING = 0x17
    RETURNING = 0x18
    HOLDING = 0x19
    INHIBITED = 0x1A
    INITIALISING = 0x1B
    POWER_UP = 0x40
    POWER_UP_WITH_NOTE_IN_ACCEPTOR = 0x41
    POWER_UP_WITH_NOTE_IN_STACKER = 0x42
    STACKER_FULL = 0x43
    STACKER_OPEN = 0x44
    ACCEPTOR_JAM = 0x45
    STACKER_JAM = 0x46
    PAUSED = 0x47
    CHEATED = 0x48
    FAILURE = 0x49

    @property
    def words(self) -> str:
        """Its name for staff: `stacker full`."""
        return self.name.lower().replace("_", " ").replace("power up", "power-up")


INVALID_COMMAND = 0x4B

AT_REST = frozenset({State.IDLE, State.INHIBITED})
POWER_UPS = frozenset({State.POWER_UP, State.POWER_UP_WITH_NOTE_IN_ACCEPTOR, State.POWER_UP_WITH_NOTE_IN_STACKER})
FAULTS = frozenset(
    {State.STACKER_FULL, State.STACKER_OPEN, State.ACCEPTOR_JAM, State.STACKER_JAM, State.CHEATED, State.FAILURE}
)

_STATE_CODES = frozenset(State)
_REJECT_REASONS = {
    0x71: "insertion",
    0x72: "magnetic pattern",
    0x73: "note left in the head",
    0x74: "calibration",
    0x75: "transport",
    0x76: "unknown denomination",
    0x77: "optical pattern",
    0x78: "optical level",
    0x79: "inhibited, or escrow unanswered",
    0x7B: "operation",
    0x7C: "note left at the stacker",
    0x7D: "length",
    0x7E: "optical pattern",
    0x7F: "authenticity",
    0x98: "several notes",
    0x9B: "ticket upside down",
}
_FAILURES = {
    0xA2: "stacker motor",
    0xA5: "transport motor",
    0xA6: "transport motor",
    0xAB: "box not ready",
    0xAF: "head removed",
    **dict.fromkeys(range(0xB0, 0xB4), "memory"),
}


@dataclass(frozen=True)
class Frame:
    """One message, in either direction."""

    code: int
    data: bytes = b""

    def encode(self) -> bytes:
        """The frame as it is sent."""
        body = bytes([_SYNC, _LEAST_LENGTH + len(self.data), self.code]) + self.data
        return body + _crc(body)


@dataclass(frozen=True)
class Status:
    """A unit's answer to a poll. `data` is what is in escrow, or the code of a rejection or a failure."""

    state: State
    data: bytes = b""

    @classmethod
    def of(cls, frame: Frame) -> "Status | None":
        """The status in a unit's frame, or None if the frame is some other answer."""
        return cls(State(frame.code), frame.data) if frame.code in _STATE_CODES else None

    @property
    def ticket_number(self) -> str | None:
        """What was read from a ticket in escrow, which need not be digits. None for anything but a ticket."""
        is_ticket = self.state == State.ESCROW and self.data[:1] == bytes([TICKET])
        return self.data[1:].decode("ascii", "replace") if is_ticket else None

    def __str__(self) -> str:
        """For logs and evidence. A ticket's number is worth money, so it is left out."""
        if self.ticket_number is not None:
            return "escrow (ticket)"
        if not self.data:
            return self.state.words
        meanings = {State.REJECTING: _REJECT_REASONS, State.FAILURE: _FAILURES}.get(self.state, {})
        return f"{self.state.words} ({meanings.get(self.data[0], f'code {self.data[0]:02X}')})"


@dataclass(frozen=True)
class Denomination:
    """One slot of a unit's currency table."""

    country: int
    cents: int


def denominations(table: bytes) -> dict[int, Denomination]:
    """The notes in the data of a currency table, by escrow code. Empty slots, and a slot cut short, are left out."""
    slots = (table[at : at + _SLOT_BYTES] for at in range(0, len(table) - _SLOT_BYTES + 1, _SLOT_BYTES))
    return {code: Denomination(country, base * 10**exponent * 100) for code, country, base, exponent in slots if base}


class FrameDecoder:
    """Finds frames in a stream, however it is cut up, and passes over noise.

    Nothing is escaped, so any FC may begin a frame. The first to end with a good CRC is taken, so that a stray FC with
    a long length does not hold up the frames behind it.
    """

    def __init__(self) -> None:
        self._pending = bytearray()

    def feed(self, data: bytes) -> list[Frame]:
        """The frames that `data` completes."""
        frames = []
        for byte in data:
            self._pending.append(byte)
            del self._pending[:-255]
            if frame := self._frame_ending_here():
                frames.append(frame)
                self._pending.clear()
        return frames

    def _frame_ending_here(self) -> Frame | None:
        pending = self._pending
        start = pending.find(_SYNC)
        while 0 <= start <= len(pending) - _LEAST_LENGTH:
            if pending[start + 1] == len(pending) - start and _crc(bytes(pending[start:-2])) == pending[-2:]:
                return Frame(pending[start + 2], bytes(pending[start + 3 : -2]))
            start = pending.find(_SYNC, start + 1)
        return None


def _crc(data: bytes) -> bytes:
    """CRC-16/KERMIT, low byte first."""
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ 0x8408 if crc & 1 else crc >> 1
    return crc.to_bytes(2, "little")
