"""All that `record` and `qualify` wait for, in one queue: the port's bytes and link, the Enter key and Ctrl-C."""

import os
import queue
import signal
import sys
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from typing import Self

from shoe_reader._capture import Piece
from shoe_reader._events import ShoeEvent
from shoe_reader._port import ShoePort
from shoe_reader._settings import ReaderSettings

_POLL_SECONDS = 0.2


class Key(Enum):
    ENTER = auto()


class Inbox:
    """Reads the port for the length of a `with` block, in which SIGINT and SIGTERM do nothing but set `interrupted`.

    Entering raises `SettingsError` for a port's name that cannot be used.
    """

    def __init__(self, settings: ReaderSettings) -> None:
        self.interrupted = False
        self.why_disconnected = ""
        self._settings = settings
        self._queue: queue.SimpleQueue[Piece | Key] = queue.SimpleQueue()
        self._enter_taken = threading.Semaphore(0)
        self._began = time.monotonic()

    def __enter__(self) -> Self:
        self._port = ShoePort(self._settings, self, self._note_link)
        self._handlers = {number: signal.signal(number, self._interrupt) for number in (signal.SIGINT, signal.SIGTERM)}
        return self

    def __exit__(self, *exception: object) -> None:
        self._port.close()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    @property
    def seconds(self) -> float:
        """The time since it began, by the clock that stamps each piece."""
        return time.monotonic() - self._began

    def listen_for_enter(self) -> None:
        """From now on, give `Key.ENTER` for each line of standard input, if there is one."""
        if sys.stdin is not None:
            threading.Thread(target=self._read_keys, name="keyboard", daemon=True).start()

    def take(self) -> Piece | Key | None:
        """The oldest thing that has come, or `None` after a fifth of a second with nothing."""
        try:
            item = self._queue.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if item is Key.ENTER:
            self._enter_taken.release()
        return item

    def finish(self) -> list[Piece]:
        """Close the port, and return the pieces that were read from it and not yet taken."""
        self._port.close()
        items = [self._queue.get() for _ in range(self._queue.qsize())]
        return [item for item in items if isinstance(item, Piece)]

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        """The port takes the inbox for its decoder, and so hands over its bytes as they are."""
        self._queue.put(Piece(data, self.seconds))
        return []

    def _note_link(self, events: list[ShoeEvent]) -> None:
        for event in events:
            if event.event == "connected":
                self._queue.put(Piece(seconds=self.seconds, link="connected"))
            else:
                self.why_disconnected = event.detail
                self._queue.put(Piece(seconds=self.seconds, link="disconnected"))

    def _interrupt(self, *signal_and_frame: object) -> None:
        self.interrupted = True

    def _read_keys(self) -> None:
        # Python aborts at exit if a thread is waiting in `sys.stdin`, so read its descriptor.
        with suppress(OSError):
            while key := os.read(sys.stdin.fileno(), 1):
                if key == b"\n":
                    self._queue.put(Key.ENTER)
                    self._enter_taken.acquire()  # or endless input would fill the queue
