"""What Livebank's five commands share: a person's mistake gets one line and exit status 2, never a traceback."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from .errors import Refused, SettingsError

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def new_app(description: str) -> typer.Typer:
    # Typer's own tracebacks can show local variables, and a hole card may be among them.
    return typer.Typer(help=description, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@contextmanager
def plain_errors() -> Iterator[None]:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name with an accent must not stop a report in an ASCII locale
    try:
        yield
    except BrokenPipeError:
        raise
    except (SettingsError, Refused, OSError) as error:
        about_a_file = isinstance(error, OSError) and error.filename
        print(f"{error.filename}: {error.strerror}" if about_a_file else error, file=sys.stderr)  # type: ignore[union-attr]
        raise typer.Exit(2) from None


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def require_display() -> None:
    """Qt aborts the process where there is none."""
    if not has_display():
        raise SettingsError("there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY")
