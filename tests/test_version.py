import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest
from typer.testing import CliRunner

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize("command", PROJECT["scripts"])
def test_every_command_gives_its_version(command):
    done = CliRunner().invoke(resolve_name(PROJECT["scripts"][command]), ["--version"])
    assert (done.exit_code, done.output) == (0, f"livebank {PROJECT['version']}\n")
