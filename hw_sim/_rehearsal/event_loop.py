"""Runs shoe windows until one is closed, or the process is told to stop."""

import sys
from collections.abc import Callable, Sequence
from types import TracebackType

from PySide6.QtCore import QTimer

from hw_sim._demo.widgets import ScaledWindow
from hw_sim._harness.offscreen import application_on_display
from hw_sim._harness.processes import on_stop_signals

_TICK_MS = 50


def run_windows(
    make_windows: Callable[[], Sequence[ScaledWindow]], advance: Callable[[], bool], greeting: str = ""
) -> None:
    """Show the windows, print `greeting`, and call `advance` many times a second until it returns false.

    An exception from `advance` or from a touch ends the loop, and is raised here.
    """
    application = application_on_display()
    failures: list[BaseException] = []
    told_to_stop = False

    def stop(*_: object) -> None:
        nonlocal told_to_stop
        told_to_stop = True

    def fail(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        failures.append(error)

    def tick() -> None:
        if told_to_stop or failures or not advance():
            application.exit()

    # Qt would print and swallow whatever is raised under its loop, KeyboardInterrupt included.
    on_stop_signals(stop)
    windows = make_windows()
    for window in windows:
        window.closed.connect(stop)
        window.show()
    if greeting:
        print(greeting, flush=True)
    timer = QTimer(interval=_TICK_MS)
    timer.timeout.connect(tick)
    timer.start()
    usual_hook = sys.excepthook
    sys.excepthook = fail
    try:
        application.exec()
    finally:
        sys.excepthook = usual_hook
    # Ctrl-C reaches the station too, so a failure that comes with it is expected.
    if failures and not told_to_stop:
        raise failures[0]
