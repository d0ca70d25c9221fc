"""What a player is told of the devices."""

from dataclasses import dataclass
from typing import Literal

from _livebank.money import show_money
from _livebank.wording import say
from protocol.replies import Refusal
from terminal_client._session.refusals import refusal_text

Kind = Literal["accepted", "returned", "working", "printed", "fault"]


@dataclass(frozen=True)
class Notice:
    """A phrase for the screen. `kind` chooses its colour and sound."""

    text: str
    kind: Kind
    detail: str = ""


READING = Notice(say("Reading your note or ticket…"), "working")
IN_DOUBT = Notice(say("Your note or ticket must be checked"), "fault", say("An attendant has been called."))
NOT_READ = Notice(say("That could not be read; please try it again"), "returned")
NOT_TAKEN = Notice(say("That was not taken; please try it again"), "returned")
NOT_NOW = Notice(say("Notes and tickets cannot be taken just now"), "returned")
NOT_OUR_TICKET = Notice(say("That ticket is not one of ours"), "returned")
UNKNOWN_NOTE = Notice(say("That kind of note is not taken here"), "returned")

PRINTING = Notice(say("Printing your ticket…"), "working")
TAKE_LAST_TICKET = Notice(say("Take the ticket that is in the printer, and yours will follow"), "working")
PRINTED = Notice(say("Please take your ticket"), "printed")

VALIDATOR_FAULT = say("The note validator is out of order")
PAST_LIMIT = say("This seat can take no more notes today")
PRINTER_FAULT = say("The ticket printer is out of order")


def accepted(cents: int, *, is_ticket: bool) -> Notice:
    """A note or ticket has become credit."""
    if is_ticket:
        return Notice(say("Ticket accepted: {amount}", amount=show_money(cents)), "accepted")
    return Notice(say("Note accepted: {amount}", amount=show_money(cents)), "accepted")


def other_currency(currency: str) -> Notice:
    """A note has gone back because it is not in `currency`, which is the station's."""
    return Notice(say("Only notes in {currency} are taken", currency=currency), "returned")


def not_printed(serial: int) -> Notice:
    """A ticket may not have printed. Its serial lets an attendant find it, and is worth nothing to anyone else."""
    detail = say("Your money is safe, on ticket {serial}. An attendant has been called.", serial=str(serial))
    return Notice(say("Your ticket may not have printed"), "fault", detail)


def refused(refusal: Refusal) -> Notice:
    """A note or ticket has gone back, for the station's reason."""
    return Notice(refusal_text(refusal), "returned")
