"""Which touches on a racetrack stand for several wagers."""

from table_games._engine import Call, WheelLayout
from table_games._games import design_of

from .seat_session import SeatSession


class Calls:
    """Remembers the player's choice of neighbours at one table."""

    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self._chosen = 0

    @property
    def neighbours(self) -> int:
        """How many on each side a number on the track takes with it: the player's choice, if the table offers that."""
        if not (layout := self._layout()):
            return 0
        return self._chosen if self._chosen in layout.neighbours else layout.neighbours[0]

    def choose_neighbours(self, count: int) -> None:
        """Set how many neighbours a number takes, until the player chooses again."""
        self._chosen = count

    def at(self, cell: str) -> Call | None:
        """The call that a touch on this cell makes, if it makes one."""
        layout = self._layout()
        return layout.call_at(cell, self.neighbours) if layout else None

    def cells(self) -> list[str]:
        """The cells on which a touch makes a call."""
        layout = self._layout()
        return [cell for cell in layout.outlines if layout.call_at(cell, self.neighbours)] if layout else []

    def _layout(self) -> WheelLayout | None:
        """The table's layout, if it takes calls."""
        game = self._session.game
        layout = design_of(game).layout if game else None
        return layout if isinstance(layout, WheelLayout) and layout.neighbours else None
