"""The bytes that a decoder did not understand: noise and damaged reports."""

from typing import Protocol

import msgspec

from ._events import Decoder

PADDING = b" \t\r\n"
SAMPLE_BYTES = 64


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
