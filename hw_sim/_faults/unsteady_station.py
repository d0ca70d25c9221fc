"""`dealer-station`, in a process whose time of day its parent can move and whose disk its parent can fill.

The clock's error is kept in a file, so that it outlasts a restart. `clock` has it read again.
"""

import resource
import runpy
import sys
import threading
import time
from pathlib import Path

from hw_sim._harness.processes import ORDERS


class _Faults:
    def __init__(self, clock_file: Path) -> None:
        self._clock_file = clock_file
        self._true_time = time.time
        self._error_seconds = self._read_error()

    def _read_error(self) -> float:
        return float(self._clock_file.read_text()) if self._clock_file.exists() else 0

    def time_of_day(self) -> float:
        return self._true_time() + self._error_seconds

    def obey_orders(self) -> None:
        usual_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        while order := ORDERS.get():
            if order == "clock":
                self._error_seconds = self._read_error()
            else:
                # With no file allowed any size, the system fails every write, the log's too.
                resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual_limit[1]) if order == "fill disk" else usual_limit)


if __name__ == "__main__":
    faults = _Faults(Path(sys.argv[sys.argv.index("--data") + 1]) / "clock-error")
    time.time = faults.time_of_day
    threading.Thread(target=faults.obey_orders, daemon=True).start()
    runpy.run_module("dealer_station", run_name="__main__")
