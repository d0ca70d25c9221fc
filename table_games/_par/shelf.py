"""Par sheets kept in files, each named with a hash of all that it depends on.

The presets' sheets come with the package. `python -m table_games._par` writes them again, and a test checks them.
"""

import hashlib
import os
from pathlib import Path
from typing import Any

import msgspec

from table_games._engine.game import Game
from table_games._engine.spec import GameSpec
from table_games._games.registry import family_of

from .analysis import analyse
from .sheet import ParSheet

# Raise this whenever the same game would get another sheet.
ANALYSIS_VERSION = 1

_RULES_THAT_CHANGE_NO_ODDS = ("autoplay", "dealer_hand")


def sheet_file_name(spec: GameSpec) -> str:
    """The name of the file that holds the par sheet for `spec`."""
    rules = {key: value for key, value in spec.rules.items() if key not in _RULES_THAT_CHANGE_NO_ODDS}
    limits = spec.limits if spec.awards else {}  # they matter only beside a fixed amount
    basis = (ANALYSIS_VERSION, spec.rules_version, spec.engine, rules, limits, spec.paytables, spec.awards)
    return f"{spec.name}-{hashlib.sha256(msgspec.msgpack.encode(basis, order='sorted')).hexdigest()[:16]}.json"


def find_sheet(spec: GameSpec, *folders: Path) -> ParSheet | None:
    """The par sheet kept with the presets or in one of `folders`, or `None`. An unreadable file counts as none."""
    for folder in (family_of(spec).presets_folder, *folders):
        try:
            return msgspec.json.decode((folder / sheet_file_name(spec)).read_bytes(), type=ParSheet)
        except (OSError, ValueError):
            continue
    return None


def sheet_for(game: Game[Any]) -> ParSheet:
    """The preset's par sheet if it fits this game, and otherwise one that is worked out now."""
    return find_sheet(game.spec) or analyse(game)


def save_sheet(game: Game[Any], folder: Path) -> None:
    """Work out the game's par sheet and write it to `folder`, whole or not at all."""
    folder.mkdir(exist_ok=True)
    unfinished = folder / f"{os.getpid()}.unfinished"
    unfinished.write_bytes(msgspec.json.encode(analyse(game)) + b"\n")
    unfinished.replace(folder / sheet_file_name(game.spec))
