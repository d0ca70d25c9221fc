"""How long work says how far it has got, and the bar that shows it on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[int, int], None]  # it is told how much is done, and of how much


def no_progress(done: int, total: int) -> None:
    """For work that nobody watches."""


@contextmanager
def progress_bar(what: str) -> Iterator[Progress]:
    """Until it is told how much is done, the bar only shows life. It is gone once the work is."""
    from rich.console import Console
    from rich.progress import Progress as Bars

    console = Console(stderr=True)
    with Bars(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
