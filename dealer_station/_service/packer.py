"""Packs the older rows of play, and lets go of those that are in an archive. It does a little at a time.

Another process makes each pack. The loop only stores it, at a moment when no table waits for a card if it can.
"""

import logging
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from dealer_station._books.packing import next_pack, packs_in_archive
from dealer_station._record.packs import PackRow
from dealer_station._state.state import State
from dealer_station._storage import Store

from .workers import Workers

RECORDS_A_PACK = 1024
# A pack has no index of requests' ids, so what a terminal might yet send again stays out of one.
LATEST_RECORDS_UNPACKED = 20_000
_LATEST_MS_UNPACKED = 3600_000

_PAUSE_SECONDS = 0.2
_IDLE_SECONDS = 60.0
_MOST_WAIT_SECONDS = 2.0  # for a quiet moment, which a floor of many tables may never have

log = logging.getLogger(__name__)


class ArchiveOrder(NamedTuple):
    """The packs that end in a span are in the file at `place`."""

    after: int
    last: int
    place: str


class Packer:
    """Call `attend` after each commit."""

    def __init__(self, state: State, store: Store) -> None:
        self._state = state
        self._store = store
        self._packed_to = store.packs.last_seq()
        self._order: ArchiveOrder | None = None
        self._work: Future[list[PackRow]] | None = None
        self._work_order: ArchiveOrder | None = None  # that which the work is for, if it is not a new pack
        self._next_at = 0.0  # when to begin more work, or by when to store what has been begun

    def archive(self, order: ArchiveOrder) -> None:
        self._order = order
        self._next_at = 0.0

    def attend(self, workers: Workers, now: float) -> None:
        """Raises `CommitFailed`."""
        if not self._work:
            if now >= self._next_at:
                self._begin(workers, now)
        elif self._work.done() and (now >= self._next_at or self._is_quiet()):
            packs = self._finished(self._work)
            self._work = None
            if packs:
                self._store.put_packs(packs)
                self._store.checkpoint()
            self._note_progress(packs)
            self._next_at = now + (_PAUSE_SECONDS if packs or self._work_order else _IDLE_SECONDS)

    def _begin(self, workers: Workers, now: float) -> None:
        self._work_order = self._order
        last_seq = self._packed_to + RECORDS_A_PACK
        if self._order:
            self._work = workers.read(partial(packs_in_archive, **self._order._asdict()))
        elif last_seq <= self._state.seq - LATEST_RECORDS_UNPACKED:
            before_ms = self._state.latest_ms - _LATEST_MS_UNPACKED
            self._work = workers.read(partial(next_pack, last_seq=last_seq, before_ms=before_ms))
        else:
            return
        self._next_at = now + _MOST_WAIT_SECONDS

    def _is_quiet(self) -> bool:
        return all(table.phase not in ("dealing", "deciding") for table in self._state.tables.values())

    def _finished(self, work: Future[list[PackRow]]) -> list[PackRow]:
        try:
            return work.result()
        except Exception as error:  # the rows stay as they are, which costs only room
            log.error("Older records could not be %s: %s", "archived" if self._work_order else "packed", error)
            return []

    def _note_progress(self, packs: list[PackRow]) -> None:
        if not (order := self._work_order):
            self._packed_to = packs[-1].last_seq if packs else self._packed_to
        elif order is self._order:
            self._order = order._replace(after=packs[-1].last_seq) if packs else None
