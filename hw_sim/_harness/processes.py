"""Child processes that end when their owner does."""

import queue
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Self

from table_games import SettingsError

ORDERS: queue.SimpleQueue[str] = queue.SimpleQueue()  # in a child: the lines that its parent has told it


def on_stop_signals(handler: Callable[..., object]) -> None:
    """Call `handler` on Ctrl-C, SIGTERM and, where the system has it, SIGHUP."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handler)


class Child:
    """`python -m module arguments...`, with its errors appended to `log`."""

    def __init__(self, module: str, *arguments: object, log: Path, env: dict[str, str] | None = None) -> None:
        self._command = [sys.executable, "-m", "hw_sim._harness.tether", module, *map(str, arguments)]
        self._env = env
        self.log = log
        self.start()

    def start(self) -> None:
        """Start the process, or start it again."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=log, stderr=log, env=self._env)

    @property
    def running(self) -> bool:
        """Whether the process has yet to end."""
        return self.process.poll() is None

    def require_running(self, what: str) -> None:
        """Raise `SettingsError`, with the last line of its log, if the process has ended. `what` names it."""
        if not self.running:
            raise SettingsError(f"{what} has stopped: {self.last_words()}")

    def last_words(self) -> str:
        """The last line of its log."""
        return "".join(self.log.read_text(errors="replace").strip().splitlines()[-1:])

    def tell(self, line: str) -> None:
        """Send it a line, which it finds in `ORDERS`."""
        if self.process.stdin:
            self.process.stdin.write(f"{line}\n".encode())
            self.process.stdin.flush()

    def kill(self) -> None:
        """End it at once, as `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    def stop(self) -> None:
        """Ask it to end, and kill it if it has not after five seconds."""
        if self.process.returncode is None:
            self.process.terminate()
            try:
                self.process.wait(5)
                self.process.communicate()
            except subprocess.TimeoutExpired:
                self.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
