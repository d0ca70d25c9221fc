"""How a long reading says how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # it is told how much is done, and of how much


def no_progress(done: int, total: int) -> None:
    """For a reading that nobody watches."""
