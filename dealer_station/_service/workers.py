"""Where slow work is done, so that the loop never waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import msgspec

from dealer_station._storage import Archive
from protocol._server import encode
from protocol.replies import Answer

T = TypeVar("T")


@dataclass(frozen=True)
class LongReading(Generic[T]):
    """A reading that may take minutes, such as the count of a busy day. No other reading waits behind it."""

    reading: Callable[[Archive], T]

    def __call__(self, archive: Archive) -> T:
        return self.reading(archive)


def encoded_answer(reading: Callable[[Archive], Answer], archive: Archive) -> msgspec.Raw:
    """A reading's answer, ready for the wire. The recall of a large round would hold the loop up to encode it."""
    return msgspec.Raw(encode(reading(archive)))


class Workers(Protocol):
    """Whatever does slow work beside the loop."""

    def compute(self, work: Callable[[], T]) -> Future[T]:
        """Start work that touches no state, such as the check of a PIN."""

    def read(self, reading: Callable[[Archive], T]) -> Future[T]:
        """Start a reading of what has been committed."""


class AtOnce:
    """Workers for a station that runs no loop, as when a data folder is first made. The work is done on the spot."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def compute(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        return future

    def read(self, reading: Callable[[Archive], T]) -> Future[T]:
        return self.compute(lambda: reading(self._archive))
