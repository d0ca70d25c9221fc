"""What a recalled round looked like at each of its steps, and each step in the floor's own words."""

from collections.abc import Sequence

from _livebank.errors import InvariantError
from _livebank.media.card_art import BACK
from _livebank.wording import printable
from dealer_station._console.forms import card_text
from protocol.replies import RoundRecord, Step
from table_games import Asked, Event, Refused, ShownHand
from table_games._games import build_game

# The record keeps the driver's own words after each of these, for a technician.
_READER_NEWS = {
    "Reader: disconnected": "The card reader was lost",
    "Reader: connected": "The card reader was connected",
    "Reader: unread": "A card was not read",
    "Reader: gap": "The card reader missed a report",
    "Reader: alarm": "The card reader raised an alarm",
    "Reader: restarted": "The card reader restarted",
    "Reader: cut": "The cut card came out",
    "Station started": "The station was started",
}


def hands_after(record: RoundRecord, step: int) -> Sequence[ShownHand]:
    """The hands once that step had happened: those of the record's seat, or else as an onlooker saw them."""
    if not record.spec:
        return []
    events: list[Event] = []
    bets: dict[str, int] = {}
    actions: list[str] = []
    for each in record.steps[: step + 1]:
        if each.restart:
            events.clear()
        events += each.events
        if each.seat == record.seat:
            bets = bets if each.bets is None else each.bets
            actions += [each.action] if each.action else []
    game = build_game(record.spec)
    try:
        return game.replay(bets, events, actions).hands()
    except (Refused, InvariantError):  # a correction is being told over, and has not reached the seat's decisions
        return game.replay({}, events).hands()


def plain_words(step: Step) -> str:
    """The step for a supervisor to read, or to read out to a player."""
    if step.events and isinstance(asked := step.events[-1], Asked):
        return f"The players are asked to decide: {asked.prompt.replace('_', ' ')}"
    for start, plain in _READER_NEWS.items():
        if not step.seat and step.text.startswith(start):
            _, held, why = step.text.rpartition(". Table held: ")
            return f"{plain}{held}{why}" if held else plain
    text = ": ".join([step.text, *(card_text(card) for card in step.cards if card != BACK)])
    return printable(f"Seat {step.seat}: {text}" if step.seat else text)
