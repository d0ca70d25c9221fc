"""A running station's workers: a thread for PINs and table files, and a process that reads the past.

Hashing a PIN lets go of Python's interpreter lock, so a thread will do. A recall does not, and would slow the loop.
The process is started by the first reading. It has a connection of its own, and ends when the station does.
The count of a day that is being closed has a second process, for as long as it takes. A process that is reading
says so each second, so one that stands still is soon ended, however long its reading may take.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from dealer_station._books.checked import open_books
from dealer_station._service.workers import LongReading
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import Archive
from table_games import Reason, Refused

T = TypeVar("T")

_Result = tuple[object, Reason | None, str]  # the answer, or else the reason and message of a refusal

_NICENESS = 5
READING_SECONDS = 15.0
LONG_READING_SECONDS = 1800.0
_SILENT_SECONDS = 15.0
_SPEAK_SECONDS = 1.0


class Background:
    """`wake` is called, on another thread, whenever a piece of work is done."""

    def __init__(self, folder: DataFolder, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._computing = ThreadPoolExecutor(1, "computing", _give_way_to_play)
        self._reader = _Reader(folder, READING_SECONDS)
        self._long_reader = _Reader(folder, LONG_READING_SECONDS)

    def compute(self, work: Callable[[], T]) -> Future[T]:
        return self._waking(self._computing.submit(work))

    def read(self, reading: Callable[[Archive], T]) -> Future[T]:
        if isinstance(reading, LongReading):
            return self._waking(self._long_reader.read_and_end(reading))
        return self._waking(self._reader.read(reading))

    def close(self) -> None:
        self._computing.shutdown(wait=False, cancel_futures=True)
        self._reader.close()
        self._long_reader.close()

    def _waking(self, future: Future[T]) -> Future[T]:
        future.add_done_callback(lambda _: self._wake())
        return future


class _Reader:
    """A process that does one reading at a time, and is given `seconds` for each."""

    def __init__(self, folder: DataFolder, seconds: float) -> None:
        self._folder = folder
        self._seconds = seconds
        self._thread = ThreadPoolExecutor(1, "reading")  # it only waits for the process
        self._process: subprocess.Popen[bytes] | None = None

    def read(self, reading: Callable[[Archive], T]) -> Future[T]:
        return self._thread.submit(self._ask_process, reading)

    def read_and_end(self, reading: Callable[[Archive], T]) -> Future[T]:
        """For a reading so rare that its process should not be kept."""
        future = self.read(reading)
        self._thread.submit(self._end_process)
        return future

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    def _ask_process(self, reading: Callable[[Archive], T]) -> T:
        if self._process and self._process.poll() is not None:
            self._end_process()
        if not self._process:
            command = (sys.executable, "-P", "-m", __name__, str(self._folder.path))
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        try:
            answer, reason, message = self._exchange(self._process, reading)
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end_process()
            raise
        if reason:
            raise Refused(reason, message)
        return cast(T, answer)

    def _exchange(self, process: subprocess.Popen[bytes], reading: Callable[[Archive], T]) -> _Result:
        """A console's later requests wait behind this one, so a process that hangs is ended, and the reading fails."""
        with _killed_after(self._seconds, process):
            _send(reading, cast(IO[bytes], process.stdin))
            while True:
                with _killed_after(_SILENT_SECONDS, process):
                    if result := pickle.load(cast(IO[bytes], process.stdout)):
                        return cast(_Result, result)

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:
                pass  # leaving the block closes its pipes, and waits for it


@contextmanager
def _killed_after(seconds: float, process: subprocess.Popen[bytes]) -> Iterator[None]:
    watchdog = threading.Timer(seconds, process.kill)
    watchdog.start()
    try:
        yield
    finally:
        watchdog.cancel()


def _give_way_to_play() -> None:
    """Lower the calling thread's priority, so that a card never waits for a processor that this work has."""
    if sys.platform == "linux":  # elsewhere it would be the whole process's
        os.nice(_NICENESS)


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _read(folder: DataFolder, reading: Callable[[Archive], Any]) -> _Result:
    try:
        with open_books(folder) as archive:
            return reading(archive), None, ""
    except Refused as refused:
        return None, refused.reason, refused.message
    except (ValueError, LookupError, TypeError) as error:  # what a damaged record can cause
        return None, Reason.NOT_NOW, f"The record could not be read: {error}"


def _serve_readings(folder: DataFolder) -> None:
    """The reading process. Until it has a result it sends `None` each second."""
    thread = ThreadPoolExecutor(1, "reading")
    while True:
        result = thread.submit(_read, folder, pickle.load(sys.stdin.buffer))
        while not wait([result], _SPEAK_SECONDS).done:
            _send(None, sys.stdout.buffer)
        _send(result.result(), sys.stdout.buffer)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the station, which then ends this
    _give_way_to_play()
    with suppress(EOFError, BrokenPipeError):
        _serve_readings(DataFolder(Path(sys.argv[1])))
    os._exit(0)  # the station has gone, so a reading that is under way is not waited for
