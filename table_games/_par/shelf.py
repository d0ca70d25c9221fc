"""Sheets that have been worked out before, each in a file named for all that it depends on.

The presets' come with the package. `python -m table_games._par.shelf` writes them again, and a test checks them.
"""

import hashlib
import os
from pathlib import Path
from typing import Any

import msgspec

from table_games._engine.game import Game
from table_games._engine.spec import RULES_VERSION, GameSpec
from table_games._games.catalogue import game_names, load_game

from .engines import analyse
from .sheet import Sheet

# Raise this whenever the same game would get another sheet.
ANALYSIS_VERSION = 1
PRESETS = Path(__file__).with_name("presets")

_NO_BEARING = ("autoplay", "dealer_hand")


def file_name(spec: GameSpec) -> str:
    rules = {key: value for key, value in spec.rules.items() if key not in _NO_BEARING}
    limits = spec.limits if spec.awards else {}  # they matter only beside a fixed amount
    basis = (ANALYSIS_VERSION, RULES_VERSION, spec.engine, rules, limits, spec.paytables, spec.awards)
    return f"{spec.name}-{hashlib.sha256(msgspec.msgpack.encode(basis, order='sorted')).hexdigest()[:16]}.json"


def find(spec: GameSpec, *folders: Path) -> Sheet | None:
    """From the presets or from `folders`. A file that cannot be read is as good as none."""
    for folder in (PRESETS, *folders):
        try:
            return msgspec.json.decode((folder / file_name(spec)).read_bytes(), type=Sheet)
        except (OSError, ValueError):
            continue
    return None


def sheet_for(game: Game[Any]) -> Sheet:
    return find(game.spec) or analyse(game)


def put(game: Game[Any], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    unfinished = folder / f"{os.getpid()}.unfinished"
    unfinished.write_bytes(msgspec.json.encode(analyse(game)) + b"\n")
    unfinished.replace(folder / file_name(game.spec))


if __name__ == "__main__":
    for path in PRESETS.glob("*.json"):
        path.unlink()
    for name in game_names():
        put(load_game(name), PRESETS)
