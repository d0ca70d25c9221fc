"""The moves of a shoe that plays baccarat itself: its result button, an overdrawn card, and its mistakes."""

from table_games import Reason, Refused

from .practice_shoe import PracticeShoe
from .twins import FallibleBaccaratTwin, Mistake

_SAID: dict[Mistake | None, str] = {
    None: "The shoe gave the faces and the result.",
    "no_faces": "The shoe gave its result, and none of the faces.",
    "no_result": "The shoe gave the faces and no result. The station waits a while for it.",
    "wrong_winner": "The shoe gave the faces, and named the wrong winner.",
}


def give_result(shoe: PracticeShoe, mistake: Mistake | None = None) -> str:
    """Press the result button, which cancels any overdrawn card."""
    twin = _with_round_dealt(shoe)
    overdrawn = twin.overdrawn
    twin.mistake = mistake
    shoe.reader.finish()
    if overdrawn and shoe.felt:
        shoe.felt.pop()
    shoe.next_round_from = len(shoe.felt)
    return f"{_SAID[mistake]} {overdrawn} is cancelled." if overdrawn else _SAID[mistake]


def keep_overdrawn(shoe: PracticeShoe) -> str:
    """Press the result button, and keep the overdrawn card as the next round's first."""
    twin = _with_round_dealt(shoe)
    overdrawn = twin.overdrawn
    if not overdrawn:
        raise Refused(Reason.NOT_NOW, "No card has been overdrawn.")
    twin.mistake = None
    shoe.reader.finish(keep_overdrawn=True)
    shoe.next_round_from = len(shoe.felt) - 1
    return f"{_SAID[None]} {overdrawn} is kept as the next round's first card."


def overdraw(shoe: PracticeShoe, *, exposed: bool = False) -> str:
    """Draw one card too many. If it is `exposed`, the shoe reports its face."""
    twin = _with_round_dealt(shoe)
    card = shoe.take_next()
    twin.exposed = card if exposed else None
    shoe.reader.draw(card)
    twin.exposed = None
    return f"Drew {card}, one too many, and its face was seen." if exposed else f"Drew {card}, one too many."


def _with_round_dealt(shoe: PracticeShoe) -> FallibleBaccaratTwin:
    twin = shoe.reader.twin
    if not isinstance(twin, FallibleBaccaratTwin):
        raise Refused(Reason.NOT_NOW, "Only an Angel Eye at baccarat does that.")
    if not twin.round_is_dealt:
        raise Refused(Reason.NOT_NOW, "The shoe wants another card first.")
    return twin
