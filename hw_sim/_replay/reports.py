"""A capture, cut into the reader's single reports, so that the dealer can act between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from shoe_reader import ReaderSettings, ShoeEvent
from shoe_reader._capture import Piece
from shoe_reader._drivers import REREAD


@dataclass(frozen=True, repr=False)
class CapturedReport:
    """The bytes up to the end of one report, and the events that they make. A change of link has no bytes."""

    data: bytes
    events: list[ShoeEvent]
    seconds: float | None


def reports_in(pieces: Iterable[Piece], reader: ReaderSettings) -> Iterator[CapturedReport]:
    """The capture's reports, in order.

    A scanner's second read of one card is left out, since only the recording's own times tell it from a new card.
    """
    decoder = reader.decoder()
    data = bytearray()
    for piece in pieces:
        if piece.link:
            yield CapturedReport(b"", [ShoeEvent(piece.link)], piece.seconds)
        for byte in piece.data:
            data.append(byte)
            if events := decoder.feed(bytes([byte]), piece.seconds or 0.0):
                if events != [REREAD]:
                    yield CapturedReport(bytes(data), events, piece.seconds)
                data.clear()
