"""How long work says how far it has got, and the bar that shows it on a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int, int], None]  # it is told how much is done, and of how much


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


@contextmanager
def progress_bar(what: str) -> Iterator[Progress]:
    """Show a bar on stderr, if that is a terminal, while the block runs. It pulses until told how much is done."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich.console import Console  # slow to import
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
