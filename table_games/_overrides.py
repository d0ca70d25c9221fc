"""The game that a command names: a preset or a table file, and any `--set KEY=VALUE` on top of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from _livebank.settings import Currency, convert, folded, known_keys, naming, read_toml, wrong
from _livebank.wording import ENGLISH, Voice

from ._engine.game import Game
from ._games.catalogue import STATION_KEYS, GameSettings, load_game

_SECTIONS = GameSettings.__struct_fields__
_SCENARIO_KEYS = ("buy_in", "each_round", "round")
_MAX_PARTS = 3


def game_from(source: str, settings: Sequence[str] = ()) -> tuple[Game[Any], Voice]:
    """The game that `source` names, with `settings` applied, and a voice in its table's currency.

    Raises `SettingsError` for a file or a setting that cannot be used.
    """
    if not _is_file(source):
        return _load_with(settings, {"game": source}), ENGLISH
    with naming(source):
        # The station checks what is under its own keys. A misspelt key must not pass for a change that was assessed.
        given = known_keys(read_toml(Path(source)), (*_SECTIONS, *STATION_KEYS, *_SCENARIO_KEYS), "")
        voice = Voice(currency=convert(given.get("currency", "USD"), Currency, "currency"))
    document = {key: value for key, value in given.items() if key in _SECTIONS}
    with naming(f"{source}, with --set" if settings else source):
        return _load_with(settings, document), voice


def _is_file(source: str) -> bool:
    if Path(source).suffix or "/" in source:
        return True
    try:
        return Path(source).is_file()
    except OSError:
        return False


def _load_with(settings: Sequence[str], document: dict[str, Any]) -> Game[Any]:
    for setting in settings:
        key, _, value = (part.strip() for part in setting.partition("="))
        parts = key.split(".")
        if not (key and value) or len(parts) > _MAX_PARTS:
            raise wrong("--set", setting, "write KEY=VALUE, such as decks=6 or paytables.buster.cards_8=200")
        *sections, last = parts if len(parts) > 1 or folded(key) in _SECTIONS else ("rules", key)
        table = document
        for section in sections:
            table = table.setdefault(_existing_spelling(section, table), {})
            if not isinstance(table, dict):
                raise wrong("--set", setting, f"{section} has been given as a whole, so no key of it can be set")
        table[_existing_spelling(last, table)] = (
            _items(value) if folded(last) == folded("side_wagers") else _unquoted(value)
        )
    return load_game(convert(document, GameSettings))


def _existing_spelling(key: str, table: dict[str, Any]) -> str:
    return next((other for other in table if folded(other) == folded(key)), key)


def _unquoted(typed: str) -> str:
    """A shell takes quotes away, so none is needed. Each key makes its own kind of value from the text."""
    return typed.strip().strip("\"'")


def _items(typed: str) -> list[str]:
    return [_unquoted(item) for item in typed.strip("[]").split(",") if item.strip()]
