"""How a terminal's process tells a fault run that it has come into step with a station, in a file beside its log."""

import os
import time
from contextlib import suppress
from pathlib import Path


def note_in_step(log: Path, run: str) -> None:
    """Write down this process, the station's run and the time, on the steady clock that all processes share."""
    log.with_suffix(".step").write_text(f"{os.getpid()} {run} {time.monotonic()} .")


def read_in_step(log: Path, pid: int, run: str) -> float | None:
    """When that process noted that run, if it is the last that was noted."""
    with suppress(FileNotFoundError, ValueError):  # it is being written
        noted_pid, noted_run, noted_at, _ = log.with_suffix(".step").read_text().split()
        if (int(noted_pid), noted_run) == (pid, run):
            return float(noted_at)
    return None
