"""The name and version of this software, as rounds and reports state them."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from table_games._games import NEWEST_RULES_VERSION

SOFTWARE = f"livebank {version('livebank')}, rules {NEWEST_RULES_VERSION}"

_PACKAGES = ("_livebank", "table_games", "protocol", "shoe_reader", "dealer_station", "terminal_client")


@cache
def source_fingerprint() -> str:
    """Of the installed source, presets and screens."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        root = Path(__file__).parents[2] / package
        for path in sorted(path for path in root.rglob("*") if path.suffix in (".py", ".toml", ".qml", ".js")):
            digest.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
