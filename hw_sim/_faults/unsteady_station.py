"""`dealer-station`, in a process whose time of day its parent can move and whose disk its parent can fill."""

import os
import resource
import runpy
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from dealer_station._harness_door import Clock, Store
from hw_sim._harness.processes import ORDERS

from .host import DESCRIPTORS, FILL_DISK, FULL_DEVICE, LIMIT_FILES, ClockError


class _Faults:
    def __init__(self, data: Path) -> None:
        self._log = (data / "station.db-wal").resolve()
        self._error = ClockError(data)
        self._is_disk_full = False

    def time_of_day(self) -> float:
        return time.time() + self._error.seconds

    def obey_orders(self) -> None:
        usual_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        while order := ORDERS.get():
            self._is_disk_full = order == FILL_DISK
            # With no file allowed any size, the system fails every write, the log's too.
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual_limit[1]) if order == LIMIT_FILES else usual_limit)

    def take_over_commits(self) -> None:
        append = Store.append

        def append_to_disk(store: Store, /, *arguments: Any) -> None:
            with _on_full_device(self._log) if self._is_disk_full else nullcontext():
                append(store, *arguments)

        Store.append = append_to_disk  # type: ignore[method-assign, assignment]


@contextmanager
def _on_full_device(path: Path) -> Iterator[None]:
    """Point this process's descriptor of a file at the device whose every write fails with ENOSPC.

    The device is opened for writing only, since to a reader it would seem a file of zeros.
    """
    descriptor = _descriptor_of(path)
    real = os.dup(descriptor)
    full = os.open(FULL_DEVICE, os.O_WRONLY)
    os.dup2(full, descriptor)
    try:
        yield
    finally:
        os.dup2(real, descriptor)
        os.close(real)
        os.close(full)


def _descriptor_of(path: Path) -> int:
    for link in DESCRIPTORS.iterdir():
        with suppress(FileNotFoundError):  # it has been closed meanwhile
            if link.readlink() == path:
                return int(link.name)
    raise LookupError(f"{path} is not open")


if __name__ == "__main__":
    faults = _Faults(Path(sys.argv[sys.argv.index("--data") + 1]))
    Clock.__init__.__defaults__ = (time.monotonic, faults.time_of_day)
    faults.take_over_commits()
    threading.Thread(target=faults.obey_orders, daemon=True).start()
    runpy.run_module("dealer_station", run_name="__main__")
