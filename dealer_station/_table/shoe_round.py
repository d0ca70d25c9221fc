"""One round as a shoe that plays the game has told it, and how that compares with the rules."""

from collections import Counter
from collections.abc import Iterable

from table_games import Card
from table_games._engine import Deal, Round, WithheldCards
from table_games._games import title_of

from .intake import FaultKind


class ShoeRound:
    """It is open until the table's own round has taken its cards: when the two agree, or a supervisor says so."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._game = round_.game
        self.laid = WithheldCards(round_.game, round_.felt)
        self.is_open = not round_.drawn  # cards that were entered by hand leave the shoe no part in the round
        self.shoe_faces: dict[int, Card] = {}  # by slot
        self.shoe_wins: tuple[str, ...] | None = None  # the wagers that the shoe says are paid
        self.shoe_has_left = False  # it has given its result, restarted or gone on, and will say no more of this round
        self.why_stalled = ""  # why the rest is not expected from the shoe
        self.has_entered_face = False
        self.has_impossible_face = False
        self.has_late_bets = False

    def leave(self, why: str) -> None:
        if not self.shoe_has_left:
            self.shoe_has_left = True
            self.why_stalled = why

    def fault(self, reader_up: bool) -> FaultKind | None:
        """What holds the table while this is open."""
        if self.has_late_bets:
            return "late_bets"
        if self.has_impossible_face:
            return "impossible_card"
        if reader_up and not self.why_stalled:
            return None
        if self.laid.first_face_down:
            return "faces_missing"
        return "result_missing" if self.shoe_wins is None else "shoe_differs"

    def is_decided(self) -> bool:
        """Whether the round can take these cards as they lie, with no word from a supervisor."""
        if self.has_late_bets or self.laid.first_face_down:
            return False
        if not self.laid.lie_by_the_rules() or self._faces_that_differ():
            return False
        if self.shoe_wins is None:
            return self.has_entered_face
        ours = self.laid.by_the_rules()
        return ours.step is None and set(self._game.winning_wagers(ours.felt)) == set(self.shoe_wins)

    def hand_over(self) -> None:
        """Give the round its cards, which all lie face up and by the rules."""
        self.is_open = False
        self._round.take_from_felt(self.laid.faces)

    def both_sides(self) -> str:
        """The shoe's drawing and result beside ours, for the dealer."""
        ours = self.laid.by_the_rules()
        shoe_side = ["no result" if self.shoe_wins is None else _winners(self.shoe_wins)]
        our_side = [_winners(self._game.winning_wagers(ours.felt))] if ours.step is None else []
        if isinstance(ours.step, Deal):
            our_side.append(f"{ours.step.title} is due")
        if not self.laid.lie_by_the_rules():
            shoe_side.append(_drawing(laid.step for laid in self.laid.cards))
            our_side.append(_drawing(drawn.step for drawn in ours.drawn))
        for slot in self._faces_that_differ():
            laid = self.laid.slots[slot]
            shoe_side.append(f"{laid.step.title} is {self.shoe_faces[slot]}")
            our_side.append(f"it was entered as {laid.card}")
        return f"Shoe: {'; '.join(shoe_side)}. Rules: {'; '.join(our_side)}."

    def _faces_that_differ(self) -> list[int]:
        return [slot for slot, card in self.shoe_faces.items() if self.laid.slots[slot].card != card]


def _winners(wagers: Iterable[str]) -> str:
    return " and ".join(map(title_of, wagers))


def _drawing(steps: Iterable[Deal]) -> str:
    counts = Counter(step.place for step in steps)
    return ", ".join(f"{count} cards to {title_of(place)}" for place, count in counts.items())
