"""A validator's intents and meters. Each function gives a new row, and changes nothing.

A validator says that it has stacked a note without saying which. So the note is first offered, which opens an intent,
and is credited when that intent is closed. An intent is closed once, so a note is credited once.
"""

from dealer_station._record.outcomes import Box
from dealer_station._record.rows import ValidatorRow
from dealer_station._record.stored import decode, encode

MAX_DENOMINATIONS = 32  # in one box; a unit's table has half as many


def box_of(meters: bytes) -> Box:
    return decode(meters, Box) if meters else Box()


def note_room_cents(validator: ValidatorRow, day: str) -> int:
    """The largest note that is within the validator's limits on that gaming day."""
    taken_cents = validator.day_cents if validator.day == day else 0
    return max(0, min(validator.note_limit_cents, validator.day_limit_cents - taken_cents))


def with_intent_closed(validator: ValidatorRow, stacked_cents: int, day: str) -> ValidatorRow:
    """The row once its intent's note or ticket is known to be in the box, or with 0 cents not to be."""
    closed = validator._replace(
        intent="",
        intent_cents=0,
        intent_voucher="",
        doubt="",
        last_intent=validator.intent,
        last_cents=stacked_cents,
    )
    if not stacked_cents:
        return closed
    box = box_of(validator.box)
    if validator.intent_voucher:
        return closed._replace(box=encode(Box(box.notes, box.tickets + 1)))
    notes = box.notes | {stacked_cents: box.notes.get(stacked_cents, 0) + 1}
    taken_cents = validator.day_cents if validator.day == day else 0
    return closed._replace(box=encode(Box(notes, box.tickets)), day=day, day_cents=taken_cents + stacked_cents)
