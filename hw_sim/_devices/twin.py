"""What every simulated reader can do."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from table_games import Card


class Twin(ABC):
    """A simulated reader: it makes the bytes that a driver's decoder reads.

    A package adds one by naming a subclass, which takes no arguments, in the entry point group `livebank.twins`. Each
    method returns the bytes that the reader sends, which are none for what it does not notice.

    Set `noise` to stray bytes that the decoder must pass over, and `numbers_reports` if it can notice a lost report.
    The harness sets `codes` where there is a code map. `overdrawn` and `kept` are for a shoe that plays the game.
    """

    noise = b""  # stray bytes that are no report
    numbers_reports = False  # so that its decoder notices a lost one
    codes: Mapping[Card, Sequence[str]] = {}  # each card's codes; the harness sets it where there is a code map

    # Only the twin of a shoe that plays the game has these.
    overdrawn: Card | None = None  # drawn after the round's last card, and not yet cancelled or kept
    kept: Card | None = None  # overdrawn in the last round, and the first card of the next

    @property
    def round_is_dealt(self) -> bool:
        """Whether a shoe that plays the game has all its round's cards, so that the next would be one too many."""
        return False

    @property
    def in_round(self) -> bool:
        """Whether a shoe that plays the game has cards out whose faces it has yet to give."""
        return False

    @abstractmethod
    def card(self, card: Card) -> bytes:
        """Return the report that `card` has been drawn."""

    @abstractmethod
    def unread(self) -> bytes:
        """Return the report of a card that could not be read."""

    def cut_card(self) -> bytes:
        """Return the report that the cut card has come out."""
        return b""

    def restart(self) -> bytes:
        """Switch the reader off and on, and return its report of that, which decodes as `restarted`."""
        return b""

    def new_shoe(self, *, burn: bool) -> bytes:
        """Load shuffled cards, and return what the reader says. `burn` says whether the table begins them with one."""
        return b""

    def finish(self, *, keep_overdrawn: bool = False) -> bytes:
        """Return the faces and the result from a shoe that plays the game, once its round has all its cards."""
        return b""
