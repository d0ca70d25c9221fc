"""A folder for each family of games, the registry that lists them, and the catalogue of their presets.

Other packages import from here, and not from the modules inside.
"""

from .catalogue import SampleRound, build_game, sample_round
from .registry import DEFAULT_GAME, NEWEST_RULES_VERSION, action_title, explain, family_of, line_text, title_of

__all__ = [
    "DEFAULT_GAME",
    "NEWEST_RULES_VERSION",
    "SampleRound",
    "action_title",
    "build_game",
    "explain",
    "family_of",
    "line_text",
    "sample_round",
    "title_of",
]
