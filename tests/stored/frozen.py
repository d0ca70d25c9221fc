"""What the tests of `release-2b34a14` share: copies of its folders, and the commands that read them."""

import contextlib
import io
import json
import os
import runpy
import shlex
import shutil
import sys
from pathlib import Path
from unittest import mock

from tests.stores import on_chosen_store

RELEASE = Path(__file__).parent / "release-2b34a14"


def copy_of(name, parent):
    """A copy of the `long` or the `mixed` data folder. Even reading a database leaves files beside it."""
    return on_chosen_store(shutil.copytree(RELEASE / name / "data", parent / name))


def commands_of(name):
    """The arguments of each command that the release was given, by the file that holds what it printed."""
    commands = json.loads((RELEASE / name / "commands.json").read_text(encoding="utf-8"))
    return {file: shlex.split(arguments) for file, arguments in commands.items()}


def printed_then(name, file):
    return (RELEASE / name / "printed" / file).read_text(encoding="utf-8")


def printed_now(data, *arguments):
    """What `python -m dealer_station` prints. It must succeed. It runs in this process, which saves a second a time."""
    output = io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["dealer-station", *map(str, arguments), "--data", str(data)]),
        mock.patch.object(sys, "excepthook", sys.excepthook),
        mock.patch.dict(os.environ, COLUMNS="100", TTY_COMPATIBLE="0"),
        contextlib.redirect_stdout(output),
    ):
        os.environ.pop("FORCE_COLOR", None)
        try:
            runpy.run_module("dealer_station", run_name="__main__")
        except SystemExit as ending:
            assert not ending.code, output.getvalue()
    return output.getvalue()


def without_new_keys(now, then):
    """A report may gain figures."""
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
