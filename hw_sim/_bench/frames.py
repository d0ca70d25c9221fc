"""A real terminal at 1920 by 1080 under the software renderer: its frames in a jackpot, its memory, and its idling."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import psutil
import shiboken6
from PySide6.QtCore import QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickItem, QQuickWindow

from hw_sim._harness.bank import Bank
from table_games._games import JACKPOT_BETS, JACKPOT_MOVES

from .pixel import GLASS_TABLE, Glass, run_for
from .rows import Figures, percentile
from .running import cpu_percent

TARGET_P95_MS = 33
TARGET_MB = 250
_SIZE = (1920, 1080)
_JACKPOT = "win 4"  # the name of the largest celebration's item


def measure(quick: bool) -> Figures:
    """It runs in a new process, so that the memory is not another benchmark's and the renderer can be chosen."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measure, *((1, 1.5, 1) if quick else (3, 6, 6))).result()


def _measure(jackpots: int, animation_seconds: float, idle_seconds: float) -> Figures:
    os.environ["QT_QUICK_BACKEND"] = "software"
    process = psutil.Process()
    frames = _Frames()
    floor = _Frames()
    turns: list[float] = []
    most_bytes = 0
    with ExitStack() as stack:
        glass = Glass(stack.enter_context(Bank(GLASS_TABLE)), stack)
        glass.window.resize(*_SIZE)
        for _ in range(jackpots):
            glass.play_moves(JACKPOT_BETS, JACKPOT_MOVES)
            turns += _turns_until_celebrating(glass)
            frames.record(glass.window, animation_seconds)
            most_bytes = max(most_bytes, process.memory_info().rss)
            glass.confirm_result()
        glass.bank.wait(lambda: not _is_celebrating(glass.window), "the celebration to end")
        run_for(0.5)
        idle_percent = cpu_percent(process, lambda: run_for(idle_seconds))
        _record_floor(floor, animation_seconds / 2)
    figures = {
        "p50_ms": 1000 * median(frames.intervals),
        "p95_ms": 1000 * percentile(frames.intervals, 95),
        "p99_ms": 1000 * percentile(frames.intervals, 99),
        "cpu_p95_ms": 1000 * percentile(frames.cpu, 95),
        "longest_turn_cpu_ms": 1000 * max(turns),
        "floor_p50_ms": 1000 * median(floor.intervals),
        "floor_p95_ms": 1000 * percentile(floor.intervals, 95),
        "floor_cpu_p95_ms": 1000 * percentile(floor.cpu, 95),
        "target_p95_ms": TARGET_P95_MS,
        "samples": len(frames.intervals),
        "memory_mb": most_bytes / 1e6,
        "target_mb": TARGET_MB,
        "idle_cpu_percent": idle_percent,
    }
    return {name: round(figure, 2) for name, figure in figures.items()}


def _is_celebrating(window: QQuickWindow) -> bool:
    run_for(0.01)
    show = window.findChild(QQuickItem, _JACKPOT)
    return show is not None and show.isVisible()


def _turns_until_celebrating(glass: Glass) -> list[float]:
    """The processor time of each turn of the event loop while the jackpot is painted. A touch waits for one turn."""
    times = []
    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: times.append(time.thread_time()))
    timer.start()
    glass.bank.wait(lambda: _is_celebrating(glass.window), "the jackpot to be shown")
    timer.stop()
    return [ended - began for began, ended in pairwise(times)]


class _Frames:
    """The seconds from each frame to the next: by the clock, and of the drawing thread's processor time."""

    def __init__(self) -> None:
        self.intervals: list[float] = []
        self.cpu: list[float] = []

    def record(self, window: QQuickWindow, seconds: float) -> None:
        times = []

        def swapped() -> None:
            times.append((time.perf_counter(), time.thread_time()))

        swapped()
        window.frameSwapped.connect(swapped)
        run_for(seconds)
        window.frameSwapped.disconnect(swapped)
        for (began, cpu_began), (ended, cpu_ended) in pairwise(times):
            self.intervals.append(ended - began)
            self.cpu.append(cpu_ended - cpu_began)


def _record_floor(floor: _Frames, seconds: float) -> None:
    """A window of the same size, all of which changes colour in every frame."""
    engine = QQmlApplicationEngine(str(Path(__file__).with_name("Plain.qml")))
    window = engine.rootObjects()[0]
    if not isinstance(window, QQuickWindow):
        raise TypeError("Plain.qml is not a window")
    window.resize(*_SIZE)
    window.setProperty("animated", True)
    run_for(0.2)
    floor.record(window, seconds)
    shiboken6.delete(engine)
