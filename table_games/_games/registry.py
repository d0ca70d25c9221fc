"""Every family of games. A new one needs one line in `_FOLDERS`, and nothing else outside its own folder."""

from functools import lru_cache, reduce
from importlib import import_module
from operator import or_
from typing import Any

from _livebank.errors import SettingsError
from table_games._engine.felt_design import FeltDesign
from table_games._engine.game import Game
from table_games._engine.spec import GameSpec

from .family import FELT_MODULE, Family

_FOLDERS = (
    "baccarat",
    "blackjack",
    "holdem",
    "pai_gow",
    "reef",
    "roulette",
    "three_card",
    "war",
)

# The game that a command plays when it is told of none.
DEFAULT_GAME = "gameace-blackjack"

FAMILIES: list[Family] = [import_module(f".{folder}", __package__).FAMILY for folder in _FOLDERS]

# The highest that any one game has. Each game has its own, in `GameSpec.rules_version`.
NEWEST_RULES_VERSION = max(family.rules_version(name) for family in FAMILIES for name in family.preset_names)

# Every family's words together, for recall and history, which know a wager's name but not its game.
ALL_WORDS = reduce(or_, (family.game_type.words for family in FAMILIES))
title_of = ALL_WORDS.title_of
action_title = ALL_WORDS.action_title
line_text = ALL_WORDS.line_text
why_text = ALL_WORDS.why_text
explain = ALL_WORDS.explain


def peek_text(spec: GameSpec, natural: bool) -> str:
    """What the dealer's peek found, in English: `The peek finds no dealer blackjack`."""
    return f"The peek finds {'a' if natural else 'no'} {family_of(spec).game_type.words.peeks_for}"


def family_of(spec: GameSpec) -> Family:
    """The family that plays `spec`. Raises `SettingsError` if this version has none."""
    for family in FAMILIES:
        if family.engine == spec.engine:
            return family
    raise SettingsError(f"this version of Livebank does not know {spec.title}")


@lru_cache(32)
def design_of(game: Game[Any]) -> FeltDesign:
    """How `game` looks on a terminal. Cached, since a terminal asks at every card and every touch."""
    design: FeltDesign = import_module(f".{FELT_MODULE}", family_of(game.spec).package).design(game)
    return design
