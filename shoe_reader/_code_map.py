"""A code map: the operator's file that says which card each of a scanner's codes stands for."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w

from _livebank.settings import Parsed, convert, naming, read_toml
from table_games import Card, SettingsError, parse_card

MAX_CODE_BYTES = 64


class _CodeMap(msgspec.Struct):
    codes: dict[str, Annotated[Card, Parsed(lambda name: parse_card(str(name)))]]


def normalise(code: str) -> str:
    """A code as it is compared: without control characters, outer spaces or letter case."""
    return re.sub(r"[\x00-\x1f\x7f]", "", code).strip().casefold()


def load_codes(path: Path) -> dict[str, Card]:
    """The card for each code, normalised. Raises `SettingsError` for a mistake in the file."""
    return {normalise(code): card for code, card in _read(path).items()}


def codes_by_card(path: Path) -> dict[Card, list[str]]:
    """Each card's codes, as a scanner would send them. Raises `SettingsError` for a mistake in the file."""
    codes: dict[Card, list[str]] = {}
    for code, card in _read(path).items():
        codes.setdefault(card, []).append(code if code.isprintable() else normalise(code))
    return codes


def format_codes(codes: Mapping[str, Card]) -> str:
    """The text of a code map's file."""
    return "# Each code that the scanner sends, and the card that it stands for.\n" + tomli_w.dumps({"codes": codes})


def _read(path: Path) -> dict[str, Card]:
    """The file's codes, spelt as they are there."""
    with naming(path):
        codes = convert(read_toml(path), _CodeMap).codes
        seen: dict[str, Card] = {}
        for code, card in codes.items():
            if not 0 < len(normalise(code).encode()) <= MAX_CODE_BYTES:
                raise SettingsError(f'the code "{code[:20]}" must have 1 to {MAX_CODE_BYTES} characters')
            earlier_card = seen.setdefault(normalise(code), card)
            if earlier_card != card:
                raise SettingsError(f'the code "{code}" stands for both {earlier_card} and {card}')
        return codes
