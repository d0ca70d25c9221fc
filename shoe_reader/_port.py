"""Reads a serial port or a pyserial URL on a thread of its own, and reconnects after an unplug.

A thread, because opening a device server can block for seconds and `rfc2217://` has no descriptor to poll.
"""

import threading
import time
from collections.abc import Callable

from ._connection import READ_SECONDS, connected
from ._events import Decoder, ShoeEvent
from ._settings import ReaderSettings
from ._stray import StrayWatch

_RETRY_SECONDS = 0.1
_SERVER_RETRY_SECONDS = 0.4  # a device server needs a moment to free its one connection


class ShoePort:
    """Starts reading the port at once, and calls `deliver`, on its own thread, with the events of each read.

    It delivers `connected` whenever the port opens, and `disconnected` once for each outage, which it retries until it
    is closed. Bytes that a built-in or plug-in decoder makes nothing of bring a `notice`.
    It opens the port only while `may_connect`, since a device server gives its one connection to the latest comer.
    Raises `SettingsError` if the port's name cannot be used.
    """

    def __init__(
        self,
        settings: ReaderSettings,
        decoder: Decoder,
        deliver: Callable[[list[ShoeEvent]], None],
        *,
        may_connect: Callable[[], bool] = lambda: True,
    ) -> None:
        self._may_connect = may_connect
        self._port = settings.unopened_port(READ_SECONDS)
        self._retry_seconds = _SERVER_RETRY_SECONDS if "://" in settings.port else _RETRY_SECONDS
        self._decoder = decoder
        self._deliver = deliver
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="shoe reader", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        outage_is_reported = False
        while not self._stopping.is_set():
            if not self._may_connect():
                self._stopping.wait(_RETRY_SECONDS)
                continue
            try:
                with connected(self._port) as read:
                    outage_is_reported = False
                    self._deliver([ShoeEvent("connected")])
                    self._read(read)
            # A lost device raises SerialException, OSError or termios.error, and a bad URL yet others.
            except Exception as error:
                if not outage_is_reported:
                    self._deliver([ShoeEvent("disconnected", detail=str(error)[:160])])
                outage_is_reported = True
            self._stopping.wait(self._retry_seconds)

    def _read(self, read: Callable[[], bytes]) -> None:
        watch = StrayWatch(self._decoder)
        while not self._stopping.is_set():
            data = read()
            now = time.monotonic()
            events = self._decoder.feed(data, now) if data else []
            if events := events + watch.notices(events, now):
                self._deliver(events)

    def close(self) -> None:
        """Stop reading and let go of the port. It waits less than half a second for that, and never raises."""
        self._stopping.set()
        self._thread.join(2 * READ_SECONDS)
