"""What a station's process keeps whether it leads or stands by: its signals, its way of waking, and its metrics."""

import logging
import select
import signal
import socket
from contextlib import ExitStack, suppress

from table_games import SettingsError

from .metrics import Metrics

log = logging.getLogger(__name__)


class Process:
    """Another thread, or a signal, wakes the main one by `wake`, which makes `wake_descriptor` readable."""

    def __init__(self, metrics_port: int, stack: ExitStack) -> None:
        self.is_stopping = False
        self.metrics = Metrics()
        self._stack = stack
        self._wake_in, self._wake_out = map(stack.enter_context, socket.socketpair())
        self._wake_out.setblocking(False)
        self.wake_descriptor = self._wake_in.fileno()
        self._metrics_port = metrics_port  # until it is served
        if why := self.serve_metrics():
            log.warning("%s; play goes on, and it is tried again each second", why)

    def stop_on_signals(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)

    def _stop(self, *_: object) -> None:
        self.is_stopping = True
        self.wake()

    def wake(self) -> None:
        with suppress(OSError):
            self._wake_out.send(b".")

    def clear_wake(self) -> None:
        """Call it once `wake_descriptor` is readable."""
        self._wake_in.recv(4096)

    def sleep(self, seconds: float) -> None:
        """A signal cuts it short."""
        if select.select([self._wake_in], [], [], seconds)[0]:
            self.clear_wake()

    def serve_metrics(self) -> str:
        """Start to, if that has yet to be done. Return why it cannot be, which is no reason to stop play."""
        try:
            if self._metrics_port:
                self._stack.enter_context(self.metrics.served(self._metrics_port))
                self._metrics_port = 0
        except SettingsError as error:
            return str(error)
        return ""
