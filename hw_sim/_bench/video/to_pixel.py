"""From a frame's capture to a real terminal's painted frame, with the full picture enlarged."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from PySide6.QtQuick import QQuickItem, QQuickWindow

from hw_sim._bench.pixel import run_for
from hw_sim._bench.rows import Row
from hw_sim._bench.table import CREDIT_CENTS
from hw_sim._harness.bank import WAIT_SECONDS, Bank, Stuck
from hw_sim._harness.offscreen import application
from hw_sim._harness.processes import Child
from protocol import Credentials
from terminal_client._qt.window import Options, TerminalWindow

from .baseline import BareVideo
from .film import FILM, REST
from .table import CAMERA_MODULE, FILMED_TABLE

_WARMING_SECONDS = 0.5
_TURN_SECONDS = 2.0


def measure(turns: int) -> Row:
    """The real camera and the floor's film by turns, so that each has the whole machine, at nearly the same time."""
    row = Row(2)
    application()
    with ExitStack() as stack:
        bank = stack.enter_context(Bank(FILMED_TABLE))
        camera = bank._start_camera(CAMERA_MODULE)
        key = bank.enrol(1, CREDIT_CENTS)  # an empty seat's terminal would soon cover the picture
        terminal = stack.enter_context(closing(TerminalWindow(Credentials.load(key), Options(video="full"))))
        live = terminal.video.live
        size = _enlarge(terminal)
        camera.tell(REST)
        bare = BareVideo(bank.folder.path, size, stack)
        for _ in range(turns):
            row.baseline += _turn(bare.camera, bare.window, lambda: bare.captured_at)
            row.measured += _turn(camera, terminal.window, lambda: live.picture.captured_at if live.picture else 0)
    return row


def _run_until(condition: Callable[[], object], what: str) -> None:
    give_up_at = time.monotonic() + WAIT_SECONDS
    while not condition():
        if time.monotonic() > give_up_at:
            raise Stuck(f"waited {WAIT_SECONDS:g} seconds for {what}")
        run_for(0.05)


def _enlarge(terminal: TerminalWindow) -> tuple[int, int]:
    """Return the size at which the picture is then painted."""
    live = terminal.video.live
    terminal.window.show()
    _run_until(lambda: live.picture, "the terminal's picture")
    small = live.image.width()
    picture = terminal.window.findChild(QQuickItem, "video")
    if not picture:
        raise Stuck("the terminal has no place for the picture")
    picture.parentItem().setProperty("enlarged", True)
    _run_until(lambda: live.image.width() > small, "the enlarged picture")
    return live.image.width(), live.image.height()


def _turn(camera: Child, window: QQuickWindow, captured_at: Callable[[], float]) -> list[float]:
    """The age of each picture when the first frame with it was done. `captured_at` is that of the window's picture."""
    ages: dict[float, float] = {}
    painting = [0.0]

    def begin_frame() -> None:
        painting[0] = captured_at()

    def end_frame() -> None:
        ages.setdefault(painting[0], time.monotonic() - painting[0])

    told_at = time.monotonic()
    camera.tell(FILM)
    _run_until(lambda: captured_at() > told_at, "a picture")
    run_for(_WARMING_SECONDS)
    began_at = time.monotonic()
    window.afterAnimating.connect(begin_frame)
    window.frameSwapped.connect(end_frame)
    run_for(_TURN_SECONDS)
    _run_until(lambda: max(ages, default=0) > began_at, "a picture to be painted")
    window.afterAnimating.disconnect(begin_frame)
    window.frameSwapped.disconnect(end_frame)
    camera.tell(REST)
    return [age for at, age in ages.items() if at > began_at]
