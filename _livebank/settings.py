"""Reads TOML that people typed into typed structs, and words what is wrong with it.

msgspec's own conversion is exact about case and spelling, and its errors do not list the allowed values.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec

from .errors import SettingsError
from .money import parse_money
from .wording import parse_currency

MAX_FILE_BYTES = 8 * 2**20
_MAX_DEPTH = 32

T = TypeVar("T")


@dataclass(frozen=True)
class Parsed:
    """Marks a type whose values go through `parse`, which raises `ValueError` with the advice."""

    parse: Callable[[Any], object]


def between(low: float, high: float, kind: Callable[[str], float] = int) -> Parsed:
    """Marks a type as a number from `low` to `high`, both included."""

    def parse(value: object) -> float:
        try:
            number = kind(str(value).strip().removesuffix(".0"))
        except ValueError:
            number = low - 1
        if not low <= number <= high:
            raise ValueError(f"use a {'whole ' if kind is int else ''}number from {low} to {high}")
        return number

    return Parsed(parse)


def _unsigned_money(value: object) -> int:
    if (cents := parse_money(value)) < 0:
        raise ValueError("use an amount of 0.00 or more")
    return cents


Money = Annotated[int, Parsed(_unsigned_money)]
SignedMoney = Annotated[int, Parsed(parse_money)]
Currency = Annotated[str, Parsed(parse_currency)]


def read_toml(path: Path) -> dict[str, Any]:
    """The document in a TOML file. Raises `SettingsError` if it is unreadable, too large or not TOML."""
    text = ""
    try:
        with path.open("rb") as file:  # a pipe has no size to check first
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise SettingsError(f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
        text = data.decode("utf-8-sig")
        document = tomllib.loads(text, parse_float=Decimal)
    except OSError as error:
        raise SettingsError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SettingsError("the file is not UTF-8 text; save it again as UTF-8") from None
    except InvalidOperation:
        raise SettingsError("a number has too large an exponent; write it out in digits") from None
    except SettingsError:
        raise
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"not valid TOML: {error}. {_toml_advice(text, str(error))}") from None
    _check_size(document, "", 0)
    return document


def _toml_advice(text: str, complaint: str) -> str:
    """Name the character that tomllib stopped at, if it cannot be seen. Pasted text often brings such characters."""
    if place := re.search(r"\(at line (\d+), column (\d+)\)$", complaint):
        char = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1]
        if not char.isascii() and not char.isprintable():
            name = unicodedata.name(char, "control character").lower()
            return f"There is an invisible {name} (U+{ord(char):04X}) there; delete it, or type a plain space"
    return 'Text goes in straight "quotes"; true is lower case'


def _check_size(value: object, key: str, depth: int) -> None:
    """tomllib reads values so large that `str` raises on them, and so no later message could show them."""
    if depth > _MAX_DEPTH:
        raise SettingsError(f"{key} is nested more than {_MAX_DEPTH} deep")
    if isinstance(value, dict):
        for name, item in value.items():
            _check_size(item, _below(key, name), depth + 1)
    elif isinstance(value, list):
        for item in value:
            _check_size(item, key, depth + 1)
    elif isinstance(value, int) and value.bit_length() > 64:
        raise SettingsError(f"{key} is too large a number")


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Put `source`, usually a file's name, in front of any `SettingsError` raised inside."""
    try:
        yield
    except SettingsError as error:
        raise SettingsError(f"{source}: {error}") from None


def either(options: Iterable[object]) -> str:
    """A list of alternatives, in English: `a, b or c`."""
    *others, last = map(str, options)
    return f"{', '.join(others)} or {last}" if others else last


def wrong(key: str, value: object, advice: str) -> SettingsError:
    """The error to raise for a bad value: `rules.decks is 7; use 6 or 8`."""
    if isinstance(value, dict | list):
        shown = "a table" if isinstance(value, dict) else "a list"
    else:
        shown = f'"{_legible(value)}"' if isinstance(value, str) else _legible(str(value).lower())
    return SettingsError(f"{key} is {shown}; {advice}")


def _legible(typed: str) -> str:
    """Short, on one line, and with any invisible character spelt out, since that may be the whole fault."""
    # A URL may hold a password, under whatever key it was put.
    typed = re.sub(r"(?s)(?<=://).*@", "***@", typed[:1000])
    typed = re.sub(r"(?is)(://.*?(?:pass|pwd|token)\w*=).*", r"\1***", typed)
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in typed[:60])


def folded(name: object) -> str:
    """A name without its case, spaces, hyphens and underscores, for comparing what people type."""
    return "".join(str(name).casefold().replace("_", " ").replace("-", " ").split())


def one_of(value: object, options: Collection[str], key: str) -> str:
    """The option that `value` spells, however loosely. Raises `SettingsError`, listing the options, if none."""
    for option in options:
        if folded(option) == folded(value):
            return option
    raise wrong(key, value, "use " + either(f'"{option}"' for option in options))


def known_keys(table: object, keys: Collection[str], where: str) -> dict[str, Any]:
    """`table` with each key in its proper spelling. Raises `SettingsError` for a key that is unknown or repeated."""
    if not isinstance(table, dict):
        raise wrong(where, table, "it must be a table of keys")
    spelling = {folded(key): key for key in keys}
    found: dict[str, Any] = {}
    for typed, value in table.items():
        key = spelling.get(folded(typed))
        if key is None:
            advice = f"use {either(keys)}" if keys else "this game has none"
            raise SettingsError(f"{_below(where, typed)} is not a known key; {advice}")
        if key in found:
            raise SettingsError(f"{_below(where, key)} is given twice")
        found[key] = value
    return found


def convert(value: object, kind: type[T], key: str = "") -> T:
    """`value`, from a TOML document, as an instance of `kind`. Raises `SettingsError`, naming the key at fault."""
    return cast(T, _convert(value, kind, key))


def _below(where: str, key: str) -> str:
    return f"{where}.{_legible(key)}" if where else _legible(key)


def _convert(value: Any, kind: Any, key: str) -> object:
    origin = get_origin(kind)
    args = get_args(kind)
    if kind is Any:
        return value
    if origin is Annotated:
        try:
            return args[1].parse(value)
        except ValueError as error:
            raise wrong(key, value, str(error)) from None
    if origin in (Union, UnionType):
        return _convert(value, next(arg for arg in args if arg is not NoneType), key)
    if origin is Literal:
        return one_of(value, args, key)
    if origin is list:
        if not isinstance(value, list):
            raise wrong(key, value, "it must be a list, in [square brackets]")
        return [_convert(item, args[0], f"{key}[{number}]") for number, item in enumerate(value, 1)]
    if origin is dict:
        return _convert_dict(value, args[1], key)
    if kind is bool:
        if folded(value) not in ("true", "yes", "on", "false", "no", "off"):
            raise wrong(key, value, "use true or false")
        return folded(value) in ("true", "yes", "on")
    if kind is str:
        if isinstance(value, dict | list | bool):
            raise wrong(key, value, "it must be text, in quotes")
        return str(value).strip()
    return _convert_struct(value, kind, key)


def _convert_dict(table: object, kind: Any, where: str) -> dict[str, object]:
    if not isinstance(table, dict):
        raise wrong(where, table, "it must be a table of keys")
    found: dict[str, object] = {}
    for typed, value in table.items():
        if (key := typed.strip()) in found:
            raise SettingsError(f"{_below(where, key)} is given twice")
        found[key] = _convert(value, kind, _below(where, key))
    return found


def _convert_struct(table: object, kind: Any, where: str) -> object:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    given = known_keys(table, fields, where)
    for key, field in fields.items():
        if field.required and key not in given:
            raise SettingsError(f"{_below(where, key)} is missing")
    return kind(**{fields[key].name: _convert(given[key], fields[key].type, _below(where, key)) for key in given})


def one_line(text: str, most: int) -> str:
    """Text for a label, with single spaces. Raises `ValueError` if it is too long or has control characters."""
    line = " ".join(text.split())
    if len(line) > most or re.search(r"[\x00-\x1f\x7f-\x9f]", line):
        raise ValueError(f"use up to {most} characters, and no control characters")
    return line
