"""What Livebank's commands share: a person's mistake gets one line and exit status 2, never a traceback."""

import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from getpass import GetPassWarning
from typing import Annotated

import typer

from .errors import Refused, SettingsError

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"livebank {version('livebank')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version, and exit.")
]


def new_app(description: str, *, has_subcommands: bool = True) -> typer.Typer:
    """A Typer application with the settings that all commands use.

    It has `--version`. One with no subcommands, or with a callback of its own, must take a `Version` itself.
    """
    # With no terminal, getpass reads a PIN from stdin. Its warning of that looks like a traceback.
    warnings.simplefilter("ignore", GetPassWarning)
    # Typer's own tracebacks can show local variables, and a hole card may be among them.
    app = typer.Typer(help=description, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    if has_subcommands:
        app.callback()(_before_a_subcommand)
    return app


def _before_a_subcommand(version: Version = False) -> None:
    pass


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a `SettingsError`, `Refused` or `OSError` into one line on stderr and exit status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name with an accent must not stop a report in an ASCII locale
    try:
        yield
    except BrokenPipeError:
        raise
    except (SettingsError, Refused, OSError) as error:
        if isinstance(error, OSError) and error.filename:
            print(f"{error.filename}: {error.strerror}", file=sys.stderr)
        else:
            print(error, file=sys.stderr)
        raise typer.Exit(2) from None


def has_display() -> bool:
    """Whether a window can be opened."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def require_display() -> None:
    """Raise `SettingsError` if no window can be opened. Qt would abort the process instead."""
    if not has_display():
        raise SettingsError("there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY")
