"""A seat's bill validator and ticket printer, and the validator's box."""

from typing import Annotated

from msgspec import Meta

from ._fields import MAX_ITEMS, Cents, Condition, Evidence, IntentId, Number, SeatNumber, Text, _Body


class FitValidator(_Body, frozen=True, tag="FitValidator"):
    """Lets a seat credit notes, up to an amount for each note and each gaming day. Limits of 0 take that away."""

    seat: SeatNumber
    note_limit_cents: Cents
    day_limit_cents: Cents


class OfferNote(_Body, frozen=True, tag="OfferNote"):
    """Opens an intent, under a new id of the terminal's, for the note that is in escrow. Stack it only on the reply.

    Refused, with words for the player, if the note must go back. A seat has one open intent at most.
    """

    intent: IntentId
    cents: Cents
    currency: Text


class OfferTicket(_Body, frozen=True, tag="OfferTicket"):
    """As `OfferNote`, for a voucher. While the intent is open, nobody else can redeem it."""

    intent: IntentId
    number: Text


class NoteStacked(_Body, frozen=True, tag="NoteStacked"):
    """Credits an intent's note or ticket, once, however often it is sent. The answer is `Paid`; ACK only on that.

    If an attendant has meanwhile ruled that it was not in the box, nothing is paid, and the case is opened again.
    """

    intent: IntentId


class NoteReturned(_Body, frozen=True, tag="NoteReturned"):
    """Closes an intent whose note or ticket certainly went back to the player. One that is not open is passed over."""

    intent: IntentId


class NoteInDoubt(_Body, frozen=True, tag="NoteInDoubt"):
    """Gives an intent to an attendant, with what the validator said. A new id stands for a note of unknown value."""

    intent: IntentId
    evidence: Evidence


class SettleNote(_Body, frozen=True, tag="SettleNote"):
    """An attendant's ruling on a seat's open intent: `cents` is what went into the box, or 0. Needs a reason."""

    seat: SeatNumber
    intent: IntentId
    cents: Cents
    reason: Text


class DeviceStates(_Body, frozen=True, tag="DeviceStates"):
    """Says how a seat's validator and printer are. Send it at the start and at each change. A fault calls staff."""

    validator: Condition = "none"
    validator_detail: Text = ""
    printer: Condition = "none"
    printer_detail: Text = ""


class FetchTicket(_Body, frozen=True, tag="FetchTicket"):
    """Asks for the `Voucher` that the seat's `Account` says is to be printed.

    It is given once, and only for two minutes. After that a supervisor must `Reprint` it.
    """

    serial: Number


class TicketPrinted(_Body, frozen=True, tag="TicketPrinted"):
    """Says that a ticket has come out, or with a `failure` that it may not have. That calls an attendant."""

    serial: Number
    failure: Text = ""


class PullBox(_Body, frozen=True, tag="PullBox"):
    """Says that a validator's box has been changed for an empty one. Refused until its last box has been counted."""

    seat: SeatNumber


class CountBox(_Body, frozen=True, tag="CountBox"):
    """Gives the count of a pulled box: each note's value in cents, and how many. The answer is `BoxCount`."""

    seat: SeatNumber
    notes: Annotated[list[tuple[Cents, Number]], Meta(max_length=MAX_ITEMS)]
    tickets: Number = 0
