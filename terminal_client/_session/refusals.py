"""A station's refusal in the player's language."""

import re

from _livebank.wording import Phrase, Voice, amount, say
from protocol.replies import Refusal
from table_games import Reason

_BY_REASON: dict[str, str] = {
    Reason.MALFORMED: say("That was not understood"),
    Reason.VERSION: say("This terminal needs updating"),
    Reason.TOO_FAST: say("Too many tries. Wait a moment."),
    Reason.FORBIDDEN: say("That needs an attendant"),
    Reason.LATE: say("That came too late"),
    Reason.REPEATED: say("That has already been done"),
    Reason.LOCKED: say("This terminal is locked"),
    Reason.NOT_NOW: say("That cannot be done now"),
    Reason.UNKNOWN: say("That was not recognised"),
    Reason.UNDER_LIMIT: say("That is under the minimum"),
    Reason.OVER_LIMIT: say("That is over the limit"),
    Reason.OFF_STEP: say("That amount is not taken"),
    Reason.NEEDS_WAGER: say("That needs another bet first"),
    Reason.NO_CREDIT: say("There is not enough credit"),
    Reason.NOT_OFFERED: say("That is not offered"),
}
# Staff say voucher, and a player is always told of a ticket.
_OF_A_TICKET = {
    "That voucher has been redeemed, or its number is wrong": say(
        "That ticket has been redeemed, or its number is wrong"
    ),
    "That voucher has been redeemed or has expired, or its number is wrong": say(
        "That ticket has been redeemed or has expired, or its number is wrong"
    ),
}


def refusal_text(refusal: Refusal) -> str:
    """The station's English, as a phrase. In a language that lacks its very words, it is told by its reason."""
    phrase = _as_phrase(refusal.message)

    def wording(voice: Voice) -> str:
        words = voice.render(phrase)
        if voice.locale != "en" and words == refusal.message and refusal.reason in _BY_REASON:
            return voice.render(_BY_REASON[refusal.reason])
        return words

    return Phrase(wording)


def _as_phrase(message: str) -> str:
    """The phrase that the station said. A value arrives as part of the text, so it is read back out of it."""
    if found := re.fullmatch(r"The largest note that is taken is \D*(\d[\d,]{0,20})\.(\d\d)", message):
        cents = int(found[1].replace(",", "") + found[2])
        return say("The largest note that is taken is {amount}", amount=amount(cents))
    if found := re.fullmatch(r"Only notes in (\w+) are taken", message):
        return say("Only notes in {currency} are taken", currency=found[1])
    if found := re.fullmatch(r"That voucher expired on (\S+)", message):
        return say("That ticket expired on {date}", date=found[1])  # in the form that the ticket has
    if found := re.fullmatch(r"That voucher is in the validator of seat (\d+)", message):
        return say("That ticket is in the validator of seat {seat}", seat=found[1])
    return _OF_A_TICKET.get(message) or say(message)
