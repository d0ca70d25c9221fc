"""The audit on every core.

The journal is cut into parts. Each is followed by another process, from the position that the stored rows claim for
its start. It counts only if the part before it ended at just that position, so nothing is taken on trust.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context, parent_process

import psutil

from _livebank.progress import Progress
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import Archive, open_archive

from .checkpoint import Checkpoint, Position, claimed_position
from .verify import follow

RECORDS_A_PART = 10_000

_FEWEST_PARTS = 3  # for less, starting the processes takes longer than it saves
_MOST_PROCESSES = 8  # each takes about 100 MB


def cores() -> int:
    """How many an audit uses."""
    process = psutil.Process()
    usable = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1
    return min(usable, _MOST_PROCESSES)


def follow_in_parts(
    folder: DataFolder, archive: Archive, start: Checkpoint, progress: Progress, processes: int
) -> Checkpoint:
    """Check the records after `start`, to the last that `archive` has. Raises `BadRecord` for the first bad one."""
    first = start.position.seq
    length = last.seq if (last := archive.last_entry()) else 0
    checked = before = start
    if processes > 1 and length - first >= _FEWEST_PARTS * RECORDS_A_PART:
        try:
            with closing(_parts(folder, archive, start.position, length, processes)) as parts:
                for began_at, part in parts:
                    if began_at != checked.position:
                        raise ValueError("the stored rows claimed another position")
                    before = checked
                    checked = checked.then(part)
                    progress(checked.position.seq - first, length - first)
        except Exception:
            # Whatever went wrong, one process goes over the last join again, and names the first bad record if any.
            checked = before
    rest = follow(archive, folder.seal(), checked.position, lambda seq, _: progress(seq - first, length - first))
    return checked.then(rest)


def _parts(
    folder: DataFolder, archive: Archive, position: Position, length: int, processes: int
) -> Generator[tuple[Position, Checkpoint], None, None]:
    """Each part's claimed start and its result, in order."""
    waiting: deque[tuple[Position, Future[Checkpoint]]] = deque()
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _end_with_parent)
    try:
        while waiting or position.seq < length:
            while position.seq < length and len(waiting) < 2 * processes:
                last = min(length, position.seq + RECORDS_A_PART)
                waiting.append((position, pool.submit(_follow_part, folder, position, last)))
                position = claimed_position(archive, position, last)
            began_at, part = waiting.popleft()
            yield began_at, part.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_part(folder: DataFolder, start: Position, last: int) -> Checkpoint:
    """Check one part. Its process sees a later moment than its parent, but no row up to `last` ever changes."""
    with open_archive(folder.database) as archive:
        return follow(archive, folder.seal(), start, last=last)


def _end_with_parent() -> None:
    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which then ends this
    threading.Thread(target=wait, daemon=True).start()
