"""The events of a live port, and those of a capture."""

import queue
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from shoe_reader._capture import Piece
from shoe_reader._events import Decoder, ShoeEvent
from shoe_reader._port import ShoePort
from shoe_reader._settings import ReaderSettings


@contextmanager
def port_events(settings: ReaderSettings, decoder: Decoder) -> Iterator[Iterator[ShoeEvent]]:
    """Open the port, and give its events as they come, without end."""
    reads: queue.SimpleQueue[list[ShoeEvent]] = queue.SimpleQueue()
    with closing(ShoePort(settings, decoder, reads.put)):
        yield (event for read in iter(reads.get, None) for event in read)


def capture_events(pieces: Iterable[Piece], decoder: Decoder) -> Iterator[ShoeEvent]:
    """The events that a station would have had from these pieces."""
    for piece in pieces:
        if piece.link:
            yield ShoeEvent(piece.link)
        else:
            yield from decoder.feed(piece.data, piece.seconds or 0.0)
