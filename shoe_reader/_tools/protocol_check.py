"""Decodes a reader's bytes, and notices when they belong to another protocol than the one chosen."""

from _livebank.cards import STANDARD_DECK
from shoe_reader._capture import Piece
from shoe_reader._drivers import BUILT_IN
from shoe_reader._events import ShoeEvent
from shoe_reader._settings import ReaderSettings
from shoe_reader._stray import StrayBytes


class ProtocolCheck:
    """Decodes by the chosen protocol, and by the other built-in ones until that gives a card or an intact frame.

    `better_protocol` is set if one of the others gives one first.
    """

    def __init__(self, settings: ReaderSettings) -> None:
        self.bytes_heard = 0
        self.better_protocol: str | None = None
        self._settings = settings
        self._decoder = settings.decoder()
        self._is_confirmed = False
        self._others = {
            driver.name: ReaderSettings(port="", protocol=driver.name).decoder()
            for driver in BUILT_IN
            if driver.name != settings.protocol
        }

    def decode(self, piece: Piece) -> list[ShoeEvent]:
        """The chosen decoder's events for a piece's bytes."""
        self.bytes_heard += len(piece.data)
        events = self._decoder.feed(piece.data, piece.seconds or 0.0)
        if any(event.card or event.mark for event in events):
            self._is_confirmed = True
        if not self._is_confirmed and not self.better_protocol:
            for name, other in self._others.items():
                # Roulette's cards are left out, since noise can easily make a line with a number in it.
                if any(event.card in STANDARD_DECK or event.mark for event in other.feed(piece.data)):
                    self.better_protocol = name
        return events

    def stray_bytes(self) -> StrayBytes:
        """What the chosen decoder has not understood."""
        return self._decoder.stray_bytes()

    def advice(self) -> str:
        """What to change if the chosen decoder makes no sense of the bytes, or else an empty string."""
        if self._is_confirmed or not (self.better_protocol or self.stray_bytes().count):
            return ""
        if self.better_protocol:
            return (
                f"wrong protocol: the {self._settings.protocol} decoder does not understand these bytes, and the "
                f"{self.better_protocol} decoder does; use --protocol {self.better_protocol}"
            )
        return (
            f"no decoder understands these bytes at {self._settings.baud_rate} baud; check --protocol and --baud, "
            "and a scanner's code map"
        )
