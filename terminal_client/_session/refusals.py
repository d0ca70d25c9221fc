"""A station's refusal in the player's language."""

from _livebank.wording import Phrase, Voice, say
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


def refusal_text(refusal: Refusal) -> str:
    """The station writes English. In a language that lacks its very words, the refusal is told by its reason."""

    def wording(voice: Voice) -> str:
        exact = voice.translate(refusal.message)
        if voice.locale == "en" or exact != refusal.message or refusal.reason not in _BY_REASON:
            return exact
        return voice.render(_BY_REASON[refusal.reason])

    return Phrase(wording)
