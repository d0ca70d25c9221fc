"""Holds a real reader to the cards that the tester was asked for.

It reads the journal and not the felt, so that it also sees cards that are burnt, lie face down or end a round.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from dealer_station._harness_door import DataFolder, Heard, PlayReport
from table_games import Card

from .journal import JournalReader


class Misread(AssertionError):
    """The reader's card is not the one that was asked for. `cards_since` more have been drawn after it."""

    def __init__(self, message: str, cards_since: int) -> None:
        super().__init__(message)
        self.cards_since = cards_since


@dataclass(frozen=True)
class _Draw:
    number: int
    wanted: str  # a card's name, or words for none


_UNREAD = "an unread card"


class CardCheck:
    """Compares each card that the reader reports with the next in `asked`, which is the shoe's own queue."""

    def __init__(self, folder: DataFolder, table_id: str, asked: deque[Card | None]) -> None:
        self._journal = JournalReader(folder, table_id)
        self._asked = asked
        self._draws = 0
        self._withheld: dict[tuple[str, int], _Draw] = {}  # by place and index
        self._overdrawn: _Draw | None = None

    def check(self) -> None:
        """Raise `Misread`, naming both cards, for each difference that has not yet been raised."""
        bodies = [record.input.body for record in self._journal.new_records()]
        heard = [body for body in bodies if isinstance(body, Heard)]
        wrong = [(draw, read) for each in heard for draw, read in self._faces(each) if read != draw.wanted]
        if wrong:
            message = "; ".join(f"expected {draw.wanted}, and the reader gave {read}" for draw, read in wrong)
            raise Misread(message, self._draws - wrong[0][0].number)

    def _faces(self, heard: Heard) -> Iterator[tuple[_Draw, str]]:
        """The draw whose face a report gives, if it gives one, with that face."""
        if heard.play:
            draw = self._draw_of(heard.play)
            if draw and heard.play.card:
                yield draw, heard.play.card
        elif heard.shoe.event in ("card", "unread"):
            yield self._next_draw(), heard.shoe.card or _UNREAD

    def _draw_of(self, report: PlayReport) -> _Draw | None:
        position = (report.place, report.index)
        match report.kind:
            case "burn_shown" | "burnt":
                return self._next_draw()
            case "overdrawn":
                self._overdrawn = self._next_draw()
                return self._overdrawn
            case "cancelled":
                return self._overdrawn
            case "drawn":
                self._withheld[position] = self._next_draw()
            case "used_again" if self._overdrawn:
                self._withheld[position] = self._overdrawn
            case "result" | "restarted":
                self._withheld.clear()
        return self._withheld.get(position)

    def _next_draw(self) -> _Draw:
        if not self._asked:
            return _Draw(self._draws, "no further card")
        self._draws += 1
        return _Draw(self._draws, self._asked.popleft() or _UNREAD)
