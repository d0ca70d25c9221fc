"""Installs reader plug-ins in a folder, as pip would: their modules, and a dist-info folder."""

import os
import re
import tomllib
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "readers.md"


def install(site, package, modules, entry_points):
    """`modules` maps each file's path to its text, and `entry_points` each group to its names and values."""
    sections = [
        f"[{group}]\n" + "".join(f"{name} = {value}\n" for name, value in points.items())
        for group, points in entry_points.items()
    ]
    info = f"{package.replace('-', '_')}-1.0.dist-info"
    files = modules | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n",
        f"{info}/entry_points.txt": "".join(sections),
    }
    for name, text in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")


def install_example(site):
    """The package in the manual's "Adding a reader", each of whose files begins with its name."""
    files = dict(re.findall(r"```(?:toml|python)\n# (\S+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL))
    project = tomllib.loads(files.pop("pyproject.toml"))["project"]
    install(site, project["name"], files, project["entry-points"])


def put_on_path(site, monkeypatch):
    """For this process and its children."""
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")])))
