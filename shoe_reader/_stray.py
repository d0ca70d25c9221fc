"""The bytes that a decoder did not understand: noise and damaged reports."""

from typing import Protocol

import msgspec

from ._events import Decoder, ShoeEvent

PADDING = b" \t\r\n"
SAMPLE_BYTES = 64

NOT_UNDERSTOOD = ShoeEvent(
    "notice", detail="its bytes are not understood; check the protocol, the baud rate and a scanner's line end"
)

_FEWEST_BYTES = 2  # of the shortest report; a single byte is what a plug or a switch makes
_PATIENCE_SECONDS = 2.0


class StrayBytes(msgspec.Struct, frozen=True):
    """How many there were, and the first few. Padding and line ends are never counted."""

    count: int = 0
    sample: bytes = b""

    def plus(self, data: bytes) -> "StrayBytes":
        """These stray bytes, and `data` after them."""
        data = data.translate(None, PADDING)
        return StrayBytes(self.count + len(data), (self.sample + data)[:SAMPLE_BYTES])

    def __repr__(self) -> str:
        """Without the sample, in which a damaged report may give away a hole card."""
        return f"StrayBytes({self.count})"


class CountingDecoder(Decoder, Protocol):
    """A decoder that accounts for every byte. Each built-in decoder is one, and so is a plug-in's guard."""

    def stray_bytes(self) -> StrayBytes:
        """What it has not understood, if no more bytes come. A report that is still unfinished counts."""


class StrayWatch:
    """Notices that a live reader is sending bytes which make no event. It says so once, until there is an event."""

    def __init__(self, decoder: Decoder) -> None:
        self._stray_bytes = getattr(decoder, "stray_bytes", StrayBytes)
        self._start_again()

    def _start_again(self) -> None:
        self._count_before = self._stray_bytes().count
        self._stray_since: float | None = None
        self._has_told = False

    def notices(self, events: list[ShoeEvent], now: float) -> list[ShoeEvent]:
        """Call it after each read, even an empty one, with the events that the read made."""
        if events:
            self._start_again()
        if self._stray_bytes().count < self._count_before + _FEWEST_BYTES:
            self._stray_since = None
        elif self._stray_since is None:
            self._stray_since = now
        elif not self._has_told and now - self._stray_since >= _PATIENCE_SECONDS:
            self._has_told = True
            return [NOT_UNDERSTOOD]
        return []
