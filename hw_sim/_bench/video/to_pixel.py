"""From a frame's capture to a real terminal's painted frame, with the full picture enlarged."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing

from PySide6.QtQuick import QQuickItem, QQuickWindow

from hw_sim._bench.pixel import run_for
from hw_sim._bench.rows import Row
from hw_sim._harness.bank import Bank, Stuck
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
        terminal = stack.enter_context(closing(TerminalWindow(Credentials.load(bank.enrol(1)), Options(video="full"))))
        live = terminal.video.live
        size = _enlarge(terminal, bank)
        camera.tell(REST)
        bare = BareVideo(bank.folder.path, size, stack)
        bank.wait(lambda: _after_a_moment(lambda: bare.captured_at), "the floor's picture")
        for _ in range(turns):
            row.baseline += _turn(bare.camera, bare.window, lambda: bare.captured_at)
            row.measured += _turn(camera, terminal.window, lambda: live.picture.captured_at if live.picture else 0)
    if not row.measured or not row.baseline:
        raise Stuck("no picture was painted")
    return row


def _after_a_moment(look: Callable[[], object]) -> object:
    run_for(0.02)
    return look()


def _enlarge(terminal: TerminalWindow, bank: Bank) -> tuple[int, int]:
    """Return the size at which the picture is then painted."""
    live = terminal.video.live
    terminal.window.show()
    bank.wait(lambda: _after_a_moment(lambda: live.picture), "the terminal's picture")
    small = live.image.width()
    picture = terminal.window.findChild(QQuickItem, "video")
    if not picture:
        raise Stuck("the terminal has no place for the picture")
    picture.parentItem().setProperty("enlarged", True)
    bank.wait(lambda: _after_a_moment(lambda: live.image.width() > small), "the enlarged picture")
    return live.image.width(), live.image.height()


def _turn(camera: Child, window: QQuickWindow, captured_at: Callable[[], float]) -> list[float]:
    """The age of each picture when the first frame with it was done. `captured_at` is that of the window's picture."""
    ages: dict[float, float] = {}
    painting = [0.0]

    def begin_frame() -> None:
        painting[0] = captured_at()

    def end_frame() -> None:
        ages.setdefault(painting[0], time.monotonic() - painting[0])

    camera.tell(FILM)
    run_for(_WARMING_SECONDS)
    began_at = time.monotonic()
    window.afterAnimating.connect(begin_frame)
    window.frameSwapped.connect(end_frame)
    run_for(_TURN_SECONDS)
    window.afterAnimating.disconnect(begin_frame)
    window.frameSwapped.disconnect(end_frame)
    camera.tell(REST)
    return [age for at, age in ages.items() if at > began_at]
