"""The description of one family of games: a folder whose presets share one set of rules."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from table_games._engine.game import Game

ANALYSIS_MODULE = "analysis"
FELT_MODULE = "felt"


@dataclass(frozen=True, kw_only=True)
class Family:
    """What a family's `__init__.py` declares. Raises `TypeError` if the family lacks a part.

    Its folder also holds `presets/`, with a TOML file and a par sheet for each game; the module `analysis`, whose
    `analyse(game)` works out a par sheet; and the module `felt`, whose `design(game)` says how it looks on a terminal.
    Those modules and the advice are imported only when wanted, since a station needs none of them.
    """

    engine: str  # the family's name in a `GameSpec`. It is stored, so it never changes.
    package: str  # the `__name__` of its folder
    game_type: type[Game[Any]]
    advice_module: str | None  # the module that has `advise(seat, plays)`; None if players make no decisions
    rules_versions: Mapping[str, int] = field(default_factory=dict)  # by preset, once its rules have been corrected

    def __post_init__(self) -> None:
        if unwritten := sorted(self.game_type.__abstractmethods__):
            raise self._lacks(f"{self.game_type.__name__}.{unwritten[0]}")
        if not hasattr(self.game_type, "rules_type"):
            raise self._lacks(f"{self.game_type.__name__}.rules_type")
        if not self.preset_names:
            raise self._lacks("a preset: add presets/NAME.toml")
        for name in self.rules_versions:
            if name not in self.preset_names:
                raise self._lacks(f"presets/{name}.toml, which its rules_versions names")
        for module in (ANALYSIS_MODULE, FELT_MODULE, self.advice_module):
            if module and not (self.folder / f"{module}.py").exists() and not (self.folder / module).is_dir():
                raise self._lacks(f"{module}.py")

    def rules_version(self, preset_name: str) -> int:
        """The version of the rules under which new rounds of that game are played."""
        return self.rules_versions.get(preset_name, 1)

    def _lacks(self, part: str) -> TypeError:
        return TypeError(f"the game family in {self.folder} lacks {part}")

    @cached_property
    def folder(self) -> Path:
        """Where the family's code is."""
        return Path(sys.modules[self.package].__path__[0])

    @property
    def presets_folder(self) -> Path:
        """Where its presets and their par sheets are."""
        return self.folder / "presets"

    @cached_property
    def preset_names(self) -> list[str]:
        """The names of its games, in order."""
        return sorted(path.stem for path in self.presets_folder.glob("*.toml"))
