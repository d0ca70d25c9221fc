"""The moment that a dealer is given to turn real cards over, before the seats are shown them.

The round has already gone on, in the record and on the console. Only its broadcast waits.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from protocol.replies import Status
from table_games import Event, Turned
from table_games._engine import Peeked


@dataclass(frozen=True)
class Turning:
    """The round's latest `events` are held back `until` then."""

    events: list[Event]
    until: float


def turning_in(events: list[Event], until: float) -> Turning | None:
    """Holds back the events from the first that tells of a card which the dealer has yet to turn, if one does."""
    for position, event in enumerate(events):
        if isinstance(event, Turned) or (isinstance(event, Peeked) and event.natural):
            return Turning(events[position:], until)
    return None


def while_turning(status: Status) -> Status:
    """The status as the seats have it meanwhile: it does not say what the cards lead to."""
    return replace(status, phase="dealing", prompt="", window_ms=0)
