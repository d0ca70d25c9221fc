"""The name and version of this software, as rounds and reports state them."""

from importlib.metadata import version

from table_games._games import NEWEST_RULES_VERSION

SOFTWARE = f"livebank {version('livebank')}, rules {NEWEST_RULES_VERSION}"
