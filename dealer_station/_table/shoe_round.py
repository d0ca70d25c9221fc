"""One round as a shoe that plays the game has told it, and how that compares with the rules."""

from collections import Counter
from collections.abc import Iterable

from table_games import Card
from table_games._engine import Deal, Round, WithheldCards
from table_games._games import title_of

from .intake import FaultKind


class ShoeRound:
    """It is open until the table's own round has taken its cards: when the two agree, or a supervisor says so.

    What the shoe says after that is still compared with the round, until it is final.
    """

    def __init__(self, round_: Round) -> None:
        self._game = round_.game
        self.laid = WithheldCards(round_.game, round_.felt)
        self.is_open = not round_.drawn  # it cannot begin on cards that were entered by hand
        self.shoe_faces: dict[int, Card] = {}  # by slot
        self.shoe_wins: tuple[str, ...] | None = None  # the wagers that the shoe says are paid
        self.shoe_has_left = False  # it has given its result, restarted or gone on, and will say no more of this round
        self.was_silent = False  # for a time, the shoe could have dealt on unheard
        self.why_stalled = ""  # why the rest is not expected from the shoe
        self.why_bets_in_doubt = ""
        self.has_entered_face = False
        self.has_impossible_face = False

    def leave(self, why: str) -> None:
        if not self.shoe_has_left:
            self.shoe_has_left = True
            self.why_stalled = why

    def fault(self, round_: Round, reader_up: bool) -> FaultKind | None:
        """What holds the table."""
        if self.why_bets_in_doubt:
            return "late_bets"
        if self.has_impossible_face:
            return "impossible_card"
        if not self.is_open:
            if self._disagrees_with(round_):
                return "shoe_differs"
            return "faces_missing" if round_.step else None
        if reader_up and not self.why_stalled:
            return None
        if self.laid.first_face_down:
            return "faces_missing"
        return "result_missing" if self.shoe_wins is None else "shoe_differs"

    def is_decided(self) -> bool:
        """Whether the round can take these cards as they lie, with no word from a supervisor."""
        if self.why_bets_in_doubt or self.laid.first_face_down or not self.laid.lie_by_the_rules():
            return False
        ours = self.laid.by_the_rules()
        if self._disagrees_with(ours):
            return False
        return self.has_entered_face if self.shoe_wins is None else ours.step is None

    def hand_over(self, round_: Round) -> None:
        """Give the round its cards, which all lie face up and by the rules."""
        self.is_open = False
        round_.take_from_felt(self.laid.faces)

    def overrule(self) -> None:
        """A supervisor has set aside what the shoe has said so far."""
        self.is_open = False
        self.shoe_faces = {}
        self.shoe_wins = None

    def both_sides(self, round_: Round) -> str:
        """The shoe's drawing and result beside ours, for the dealer."""
        ours = self.laid.by_the_rules() if self.is_open else round_
        shoe_side = ["no result" if self.shoe_wins is None else _winners(self.shoe_wins)]
        if isinstance(ours.step, Deal):
            our_side = [f"{ours.step.title} is due"]
        else:
            our_side = [_winners(self._game.winning_wagers(ours.felt))]
        if self.is_open and not self.laid.lie_by_the_rules():
            shoe_side.append(_drawing(laid.step for laid in self.laid.cards))
            our_side.append(_drawing(drawn.step for drawn in ours.drawn))
        elif differing := self._faces_that_differ(ours):
            step, shoe_face, our_face = differing[0]
            shoe_side.append(f"{step.title} is {shoe_face}")
            our_side.append(f"it was entered as {our_face}" if our_face else "there is no such card")
        return f"Shoe: {'; '.join(shoe_side)}. Rules: {'; '.join(our_side)}."

    def _disagrees_with(self, ours: Round) -> bool:
        if self._faces_that_differ(ours):
            return True
        if self.shoe_wins is None or ours.step:
            return False
        return set(self._game.winning_wagers(ours.felt)) != set(self.shoe_wins)

    def _faces_that_differ(self, ours: Round) -> list[tuple[Deal, Card, Card | None]]:
        """Each such card, with the shoe's face and ours. One that our round has yet to reach does not differ."""
        our_faces = {drawn.step: drawn.card for drawn in ours.drawn}
        pairs = [(self._game.possible_deals[slot], card) for slot, card in sorted(self.shoe_faces.items())]
        return [
            (step, card, our_faces.get(step))
            for step, card in pairs
            if our_faces.get(step) != card and (step in our_faces or ours.step is None)
        ]


def _winners(wagers: Iterable[str]) -> str:
    return " and ".join(map(title_of, wagers))


def _drawing(steps: Iterable[Deal]) -> str:
    counts = Counter(step.place for step in steps)
    return ", ".join(f"{count} cards to {title_of(place)}" for place, count in counts.items())
