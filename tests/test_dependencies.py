"""What the packages import is what pyproject.toml asks for."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PROJECT = PYPROJECT["project"]
EXTRAS = PROJECT["optional-dependencies"]
REQUIREMENTS = list(map(Requirement, PROJECT["dependencies"] + EXTRAS["video"] + EXTRAS["postgres"]))


def imported():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_library_that_is_imported_is_declared():
    declared = {canonicalize_name(requirement.name) for requirement in REQUIREMENTS}
    distributions = packages_distributions()
    # Only pytest loads the plug-in that imports it.
    libraries = set(imported()) - {*PACKAGES, *sys.stdlib_module_names, "pytest"}
    assert [name for name in libraries if declared.isdisjoint(map(canonicalize_name, distributions[name]))] == []


def test_every_dependency_has_a_lowest_version():
    assert [requirement.name for requirement in REQUIREMENTS if ">=" not in str(requirement.specifier)] == []
