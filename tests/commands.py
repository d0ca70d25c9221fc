"""Runs the installed commands as a person would."""

import subprocess
import sys
from pathlib import Path

from tests.stores import new_database

SCENARIOS = Path(__file__).parent / "scenarios"

_HW_SIM_ON_A_DATABASE = """
import sys
from hw_sim import Bank
from hw_sim._cli import app
Bank.__init__.__kwdefaults__["database"] = sys.argv.pop(1)
app(prog_name="hw-sim")
"""


def command(name, *arguments):
    if name == "hw-sim" and (url := new_database()):
        return [sys.executable, "-P", "-c", _HW_SIM_ON_A_DATABASE, url.secret, *map(str, arguments)]
    return [str(Path(sys.executable).with_name(name)), *map(str, arguments)]


def run(name, *arguments, **options):
    done = subprocess.run(command(name, *arguments), capture_output=True, text=True, timeout=200, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done
