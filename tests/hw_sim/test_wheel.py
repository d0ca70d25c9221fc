"""A built wheel has all the files that the programs need."""

import os
import zipfile
from pathlib import Path

import pytest

from tests.commands import run


@pytest.mark.sqlite_only("the wheel's own command makes its floors, on SQLite")
def test_a_wheel_works_outside_the_checkout(tmp_path):
    root = Path(__file__).parents[2]
    assert run("python", "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, root).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    assert run("python", "-c", "import hw_sim; print(hw_sim.__file__)", **outside).stdout.startswith(str(site))
    done = run("hw-sim", "screenshots", "pictures", "--game", "gameace-blackjack", **outside)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "pictures" / "gameace-blackjack-result.png").stat().st_size > 50_000
