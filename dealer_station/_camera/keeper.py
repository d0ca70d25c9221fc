"""Decides which footage goes, by its age and by the room on the disk."""

import logging
import shutil
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import suppress

from dealer_station._books.footage import KeptRounds, Span
from dealer_station._setup.camera_settings import CameraSettings
from dealer_station._storage import Database, open_archive

from .shelf import LONGEST_SEGMENT_MS, Shelf

log = logging.getLogger(__name__)


class NoRoom(Exception):
    """Nothing more may be recorded for now. The message says why."""


class Keeper:
    """Deletes footage that is too old or takes too much room, but never what a supervisor holds.

    When room is short the oldest ordinary footage goes first. Incidents' goes before it while that takes more than half
    of `max_disk`, or it could leave no room for today's play.
    """

    def __init__(self, shelf: Shelf, camera: CameraSettings, table_id: str, database: Database) -> None:
        self._shelf = shelf
        self._camera = camera
        self._database = database
        self._rounds = KeptRounds(table_id)
        self._sizes: dict[int, int] | None = None  # of each segment, by its start; there may be 100,000
        self._has_read_journal = False

    def add(self, start_ms: int, size: int) -> None:
        """Count a segment that has been written."""
        if self._sizes is not None:
            self._sizes[start_ms] = size

    def free_bytes(self) -> int:
        """What may be written before the disk is down to `leave_free`."""
        return shutil.disk_usage(self._shelf.path).free - self._camera.leave_free_bytes

    def make_room(self, wanted_bytes: int, now_ms: int | None) -> None:
        """Delete what is too old, if the time is known, and what else must go. Raises `NoRoom` or `OSError`."""
        self._shelf.make()
        sizes = self._sizes = self._measured() if self._sizes is None else self._sizes
        ordinary, incidents = self._deletable(sorted(sizes))
        if now_ms is not None:
            ordinary = self._expire(ordinary, now_ms - self._camera.keep_seconds * 1000)
            incidents = self._expire(incidents, now_ms - self._camera.keep_incidents_seconds * 1000)
        over_limit = sum(sizes.values()) + wanted_bytes - self._camera.max_disk_bytes
        short = max(over_limit, wanted_bytes - self.free_bytes())
        if short <= 0:
            return
        incident_bytes = sum(map(sizes.__getitem__, incidents))
        if short > incident_bytes + sum(map(sizes.__getitem__, ordinary)):
            self._sizes = None  # somebody may clear the folder by hand
            if not self._has_read_journal:
                raise NoRoom("there is no room, and the journal cannot be read to see what may go")
            raise NoRoom("held footage has taken all of camera.max_disk" if short == over_limit else "the disk is full")
        while short > 0:
            is_incident = not ordinary or incident_bytes > self._camera.max_disk_bytes / 2
            start_ms = (incidents if is_incident else ordinary).pop(0)
            short -= sizes[start_ms]
            if is_incident:
                incident_bytes -= sizes[start_ms]
                log.warning("For want of room, an incident's footage was deleted early: %s", self._shelf.file(start_ms))
            self._delete(start_ms)

    def _measured(self) -> dict[int, int]:
        sizes = {}
        for start_ms in self._shelf.starts():
            with suppress(FileNotFoundError):
                sizes[start_ms] = self._shelf.file(start_ms).stat().st_size
        return sizes

    def _deletable(self, starts: list[int]) -> tuple[list[int], list[int]]:
        """The ordinary segments and the incidents', oldest first. There are none unless the journal can be read."""
        try:
            with open_archive(self._database) as archive:
                self._rounds.read(archive)
            self._has_read_journal = True
        except Exception:  # neither a database that is down nor a damaged record may stop the recording
            self._has_read_journal = False
            return [], []
        held = _reaching_into(self._rounds.spans(self._rounds.held), starts)
        incidents = _reaching_into(self._rounds.spans(self._rounds.incidents), starts) - held
        return [start for start in starts if start not in held and start not in incidents], sorted(incidents)

    def _expire(self, starts: list[int], before_ms: int) -> list[int]:
        """Delete those that ended before then, and return the rest."""
        count = bisect_left(starts, before_ms - LONGEST_SEGMENT_MS)
        for start_ms in starts[:count]:
            self._delete(start_ms)
        return starts[count:]

    def _delete(self, start_ms: int) -> None:
        self._shelf.remove(start_ms)
        if self._sizes is not None:
            del self._sizes[start_ms]


def _reaching_into(spans: Iterable[Span], starts: list[int]) -> set[int]:
    found: set[int] = set()
    for span in spans:
        first = bisect_left(starts, span.from_ms - LONGEST_SEGMENT_MS)
        found.update(starts[first : bisect_right(starts, span.to_ms)])
    return found
