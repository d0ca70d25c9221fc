"""What every request is made of: its base class, and the bounded types of its fields."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from _livebank.money import MAX_CENTS

VERSION = 1
MAX_SEAT = 10_000
MAX_ITEMS = 256
PAIRING_MINUTES = 5
MAX_LIMIT_MINUTES = 1440

Text = Annotated[str, Meta(max_length=200)]
Number = Annotated[int, Meta(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=MAX_SEAT)]
Cents = Annotated[int, Meta(ge=-MAX_CENTS, le=MAX_CENTS)]
_Winnings = Annotated[int, Meta(ge=-MAX_CENTS, lt=2**53)]  # play can take a credit past what may be bought in
Key = Annotated[str, Meta(min_length=40, max_length=40)]
StaffRole = Literal["dealer", "cashier", "supervisor"]
Condition = Literal["none", "ready", "warning", "fault"]  # of a device; with a warning it still works
IntentId = Annotated[str, Meta(min_length=1, max_length=40)]
Evidence = Annotated[str, Meta(min_length=1, max_length=1000)]
RemedyName = Literal["confirm", "missing", "rescan", "enter", "burn", "keep", "refill"]


class _Body(msgspec.Struct, frozen=True, omit_defaults=True):
    """Each request writes out its own tag, which never changes: the wire and the journal both hold it."""
