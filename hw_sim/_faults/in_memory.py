"""What a station's loop needs from outside, kept in memory: its network, its workers, and a store that can crash."""

from abc import ABC
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from dealer_station._harness_door import Archive, Row, SqliteStore, Store

T = TypeVar("T")


class MemoryNetwork:
    """The loop's sockets, as lists: fill `waiting`, and empty `replies` and `broadcasts`. A route is a key."""

    def __init__(self) -> None:
        self.waiting: list[tuple[bytes, str, bytes]] = []
        self.replies: list[tuple[bytes, bytes]] = []
        self.broadcasts: list[bytes] = []

    def requests(self, most: int) -> Iterable[tuple[bytes, str, bytes]]:
        taken = self.waiting[:most]
        del self.waiting[:most]
        return taken

    def reply(self, route: bytes, data: bytes) -> None:
        self.replies.append((route, data))

    def broadcast(self, data: bytes) -> None:
        self.broadcasts.append(data)

    def has_new_subscriber(self, most: int) -> bool:
        return False

    def drop_subscribers(self) -> None:
        """There is no connection to drop."""


class HeldWorkers:
    """Slow work waits until `finish` is called, so that other inputs overtake it as they do in a real station."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.held: list[tuple[Future[Any], Callable[[], object]]] = []

    def compute(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self.held.append((future, work))
        return future

    def read(self, reading: Callable[[Archive], T]) -> Future[T]:
        return self.compute(lambda: reading(self._archive))

    def finish(self) -> None:
        while self.held:
            future, work = self.held.pop(0)
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)


class Crash(Exception):
    """The station's process has died, `"before"` or `"after"` a commit reached the disk."""

    def __init__(self, when: str) -> None:
        super().__init__(when)
        self.when = when


class Crashing(Store, ABC):
    """Makes a store's `append` raise `Crash` at each moment that is put in `crash_at`.

    It first calls anything that is put in `delays`, which stands for the wait for another program's lock.
    """

    def __init__(self, *where: Any) -> None:
        super().__init__(*where)
        self.commits = 0
        self.crash_at: list[tuple[int, str]] = []  # the number of a commit, and "before" or "after"
        self.is_disk_full = False
        self.delays: list[Callable[[], None]] = []

    def append(self, rows: Iterable[Row]) -> None:
        while self.delays:
            self.delays.pop()()
        self.commits += 1
        self._crash_if_due("before")
        super().append(rows)
        self._crash_if_due("after")

    def _crash_if_due(self, when: str) -> None:
        if (self.commits, when) in self.crash_at:
            self.crash_at.remove((self.commits, when))
            raise Crash(when)


class CrashingStore(Crashing, SqliteStore):
    """A new database in memory."""

    def __init__(self) -> None:
        super().__init__(Path(":memory:"))

    def fill_disk(self) -> None:
        """Have SQLite itself fail the next commit.

        A limit on pages would fail one that a seed cannot choose, since random request ids decide when a page splits.
        """
        self.is_disk_full = True
        self.connection.exec_driver_sql("PRAGMA query_only = ON")
        self.connection.commit()

    def free_disk(self) -> None:
        self.is_disk_full = False
        self.connection.rollback()
        self.connection.exec_driver_sql("PRAGMA query_only = OFF")
        self.connection.commit()
