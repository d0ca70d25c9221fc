"""The events of a live port, and those of a capture."""

import queue
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from shoe_reader._capture import Piece
from shoe_reader._events import Decoder, ShoeEvent
from shoe_reader._port import ShoePort
from shoe_reader._settings import ReaderSettings

from .printing import EventPrinter
from .protocol_check import ProtocolCheck


@contextmanager
def port_events(settings: ReaderSettings, decoder: Decoder) -> Iterator[Iterator[ShoeEvent]]:
    """Open the port, and give its events as they come, without end."""
    reads: queue.SimpleQueue[list[ShoeEvent]] = queue.SimpleQueue()
    with closing(ShoePort(settings, decoder, reads.put)):
        yield (event for read in iter(reads.get, None) for event in read)


def print_capture(pieces: Iterable[Piece], settings: ReaderSettings, printer: EventPrinter) -> bool:
    """Print the events that a station would have had, and advice if the bytes make no sense to this decoder.

    Return `False` if they make no sense and no event either.
    """
    check = ProtocolCheck(settings)
    has_decoded = False
    for piece in pieces:
        if piece.link:
            printer.print(ShoeEvent(piece.link))
            continue
        for event in check.decode(piece):
            printer.print(event)
            has_decoded = True
    if advice := check.advice():
        print(advice, file=sys.stderr)
    return has_decoded or not advice
