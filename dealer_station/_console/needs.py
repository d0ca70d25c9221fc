"""Why a member of staff must go to a seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from _livebank.media.theme import INK
from protocol.replies import SeatRow

from .key import DUE, Look
from .painting import RED, VIOLET

_FAULT = Look(RED, "#e5535d", accent=INK)
_CALL = Look(VIOLET, "#a67be0", accent=INK)


@dataclass(frozen=True)
class Need:
    """A few words for the seat's tile, and its colours. The lowest `rank` is seen to first."""

    rank: int
    brief: str
    look: Look


def need_of(row: SeatRow) -> Need | None:
    """The most pressing thing at this seat, if there is any."""
    devices = row.devices
    if row.hand_pay_cents:
        return Need(0, "HAND PAY", DUE)
    if devices and devices.intent and devices.intent.doubt:
        return Need(1, "Ticket in doubt" if devices.intent.is_ticket else "Note in doubt", _FAULT)
    if row.locked:
        return Need(2, "Locked", _FAULT)
    if devices and devices.unprinted_serial and row.calling:
        return Need(3, "Ticket not printed", _FAULT)
    if row.calling:
        return Need(4, device_fault(row) or "Calling", _CALL)
    return None


def device_fault(row: SeatRow) -> str:
    """Which of the seat's devices has stopped, if one has."""
    if row.devices and row.devices.validator == "fault":
        return "Validator fault"
    return "Printer fault" if row.devices and row.devices.printer == "fault" else ""


def seats_in_need(rows: Sequence[SeatRow]) -> list[SeatRow]:
    """The seats that need someone, the most pressing first."""
    ranks = {row.seat: need.rank for row in rows if (need := need_of(row))}
    return sorted((row for row in rows if row.seat in ranks), key=lambda row: ranks[row.seat])
