"""`hw-sim growth`: each part, at its full size and at one for a quick look."""

from collections.abc import Callable
from contextlib import ExitStack

import psutil

from hw_sim._harness.bank import Bank

from . import books, running, stored
from .rows import Figures


def _terminal(rounds: int, idle_seconds: float) -> Figures:
    """The harness shares the terminal's process, so its memory is counted too."""
    from .pixel import GLASS_TABLE, Glass, run_for

    with ExitStack() as stack:
        glass = Glass(stack.enter_context(Bank(GLASS_TABLE)), stack)

        def draw(card: str) -> None:
            glass.bank.draw(card)
            run_for(0.01)

        figures = running.memory_over(rounds, lambda: glass.play_round(draw), psutil.Process())
        run_for(1)
        return figures | {"idle_cpu_percent": running.cpu_percent(psutil.Process(), lambda: run_for(idle_seconds))}


# The terminal is first, so that the others' memory is not counted as its own.
PARTS: dict[str, Callable[[bool], Figures]] = {
    "terminal": lambda quick: _terminal(10, 1) if quick else _terminal(1000, 30),
    "settlement": lambda quick: (
        stored.settlement((10, 100), 3) if quick else stored.settlement((100, 1000, 10_000), 15)
    ),
    "stored": lambda quick: stored.restart_and_recall(100, 500 if quick else 100_000),
    "books": lambda quick: books.books(books.Floor(5, 2), 2, 4) if quick else books.books(books.Floor(50, 65), 31, 310),
    "reconnect": lambda quick: running.reconnect(20 if quick else 1000),
    "takeover": lambda quick: running.takeover(20 if quick else 1000),
    "stall": lambda quick: running.stall(5, 2) if quick else running.stall(100, 15),
    "small-bank": lambda quick: running.station(10, *((10, 1) if quick else (10_000, 30))),
    "large-bank": lambda quick: running.station(*((50, 10, 1) if quick else (1000, 60, 30))),
}
