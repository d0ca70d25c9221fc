"""The moves of a shoe that plays baccarat itself: its result button, an overdrawn card, and its mistakes."""

from contextlib import AbstractContextManager, nullcontext

from hw_sim._devices.baccarat_twin import BaccaratTwin, Mistake
from hw_sim._devices.twin import Twin
from table_games import Reason, Refused

from .practice_shoe import PracticeShoe

_ONLY_ANGEL_EYE = "Only an Angel Eye at baccarat does that."
_SAID: dict[Mistake | None, str] = {
    None: "The shoe gave the faces and the result.",
    "no_faces": "The shoe gave its result, and none of the faces.",
    "no_result": "The shoe gave the faces and no result. The station waits a while for it.",
    "wrong_winner": "The shoe gave the faces, and named the wrong winner.",
}


def give_result(shoe: PracticeShoe, mistake: Mistake | None = None) -> str:
    """Press the result button, which cancels any overdrawn card."""
    overdrawn = _with_round_dealt(shoe).overdrawn
    with _going_wrong(shoe, mistake=mistake):
        shoe.reader.finish()
    if overdrawn and shoe.felt:
        shoe.felt.pop()
    shoe.next_round_from = len(shoe.felt)
    return f"{_SAID[mistake]} {overdrawn} is cancelled." if overdrawn else _SAID[mistake]


def keep_overdrawn(shoe: PracticeShoe) -> str:
    """Press the result button, and keep the overdrawn card as the next round's first."""
    overdrawn = _with_round_dealt(shoe).overdrawn
    if not overdrawn:
        raise Refused(Reason.NOT_NOW, "No card has been overdrawn.")
    shoe.reader.finish(keep_overdrawn=True)
    shoe.next_round_from = len(shoe.felt) - 1
    return f"{_SAID[None]} {overdrawn} is kept as the next round's first card."


def overdraw(shoe: PracticeShoe, *, exposed: bool = False) -> str:
    """Draw one card too many. If it is `exposed`, the shoe reports its face."""
    _with_round_dealt(shoe)
    with _going_wrong(shoe, mistake="exposed" if exposed else None):
        card = shoe.take_next()
        shoe.reader.draw(card)
    return f"Drew {card}, one too many, and its face was seen." if exposed else f"Drew {card}, one too many."


def _with_round_dealt(shoe: PracticeShoe) -> Twin:
    if not shoe.reader.plays_the_game:
        raise Refused(Reason.NOT_NOW, _ONLY_ANGEL_EYE)
    if not shoe.reader.round_is_dealt:
        raise Refused(Reason.NOT_NOW, "The shoe wants another card first.")
    return shoe.reader.twin


def _going_wrong(shoe: PracticeShoe, mistake: Mistake | None) -> AbstractContextManager[None]:
    if not mistake:
        return nullcontext()
    if not isinstance(shoe.reader.twin, BaccaratTwin):
        raise Refused(Reason.NOT_NOW, _ONLY_ANGEL_EYE)
    return shoe.reader.twin.making(mistake)
