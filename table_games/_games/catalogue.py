"""The presets, and how an operator's overrides turn one into a playable game."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Any

import msgspec

from _livebank.errors import SettingsError
from _livebank.money import format_money, parse_odds
from _livebank.settings import Money, Parsed, between, convert, either, known_keys, naming, one_of, read_toml, wrong
from table_games._engine.game import Game
from table_games._engine.spec import GameSpec, Limit, Shuffle

from .family import Family
from .registry import FAMILIES, family_of

# The keys of a table file that belong to the station. The others are those of `GameSettings`.
STATION_KEYS = (
    "reader",
    "camera",
    "number",
    "name",
    "test_data",
    "hints",
    "currency",
    "notice",
    "shoe",
    "timing",
    "money",
    "cage",
    "risk",
    "day",
    "network",
)

_MAX_WAGER_CENTS = 1_000_000_00


def _odds_or_off(value: object) -> Fraction | None:
    return None if str(value).strip().lower() in ("off", "false") else parse_odds(value)


_Odds = Annotated[Fraction | None, Parsed(_odds_or_off)]
_Paytables = dict[str, dict[str, Any]]


class GameSettings(msgspec.Struct, frozen=True, kw_only=True):
    """A preset's name in `game`, and overrides of it as a table file's sections of the same names give them."""

    game: str
    rules: dict[str, Any] = {}
    limits: dict[str, Any] = {}
    paytables: dict[str, Any] = {}
    awards: dict[str, Any] = {}


class _Limit(msgspec.Struct, frozen=True):
    min: Money
    max: Money
    step: Money = 1


class _PaytableSet(msgspec.Struct, frozen=True):
    """A named set of paytables. Those under `when` take over if that rule is on."""

    pays: _Paytables
    when: dict[str, _Paytables] = {}


class SampleRound(msgspec.Struct, frozen=True):
    """A preset's `[sample]`: one round that shows the game off, for screenshots and tests.

    `moves` are the cards to draw and the seat's `>actions`, with a `*` at the moment to picture.
    `earlier_rounds` are dealt first, to fill a scoreboard.
    """

    bets: dict[str, Money]
    moves: str
    earlier_rounds: Annotated[int, between(0, 100)] = 0


class _Preset(msgspec.Struct, frozen=True):
    title: str
    shuffle: Shuffle
    deck_counts: list[Annotated[int, between(1, 8)]]
    rules: dict[str, Any]
    limits: dict[str, dict[str, Any]]
    sample: SampleRound
    paytables: _Paytables = {}
    without: dict[str, _Paytables] = {}  # by rule: the paytables that take over if it is off
    sheets: dict[str, _PaytableSet] = {}
    awards: dict[str, Any] = {}


def game_names() -> list[str]:
    """The name of every preset, in alphabetical order."""
    return sorted(name for family in FAMILIES for name in family.preset_names)


def sample_round(name: str) -> SampleRound:
    """The round that shows off the preset `name`."""
    return _preset(name).sample


def build_game(spec: GameSpec) -> Game[Any]:
    """The game that `spec` describes, under the version of the rules that it names.

    Raises `SettingsError` if this version of Livebank does not have that game, or those rules.
    """
    family = family_of(spec)
    known_version = family.rules_version(spec.name)
    if spec.rules_version > known_version:
        raise SettingsError(
            f"{spec.title} is played under version {spec.rules_version} of its rules, and this Livebank has only "
            f"version {known_version}; it needs an upgrade"
        )
    return family.game_type(spec)


def load_game(settings: GameSettings | str) -> Game[Any]:
    """The game for a preset's name, or for a preset with overrides, under its current rules.

    Raises `SettingsError`, naming the key at fault, for an unknown game or an override that cannot be used.
    """
    if isinstance(settings, str):
        settings = GameSettings(game=settings)
    name = one_of(settings.game, game_names(), "game")
    family = _family_with(name)
    preset = _preset(name)
    typed = preset.rules | known_keys(settings.rules, preset.rules, "rules")
    sheet = one_of(typed.pop("paytable"), preset.sheets, "rules.paytable") if preset.sheets else ""
    if str(typed["decks"]).strip().removesuffix(".0") not in map(str, preset.deck_counts):
        raise wrong("rules.decks", typed["decks"], f"{preset.title} uses {either(preset.deck_counts)}")
    rules = msgspec.to_builtins(convert(typed, family.game_type.rules_type, "rules"))
    limits = _limits(preset, settings.limits)
    paytables = _paytables(preset, settings.paytables, sheet, rules)
    awards = preset.awards | known_keys(settings.awards, preset.awards, "awards")
    cents = convert(awards, dict[str, Money], "awards")
    spec = GameSpec(
        name=name,
        title=preset.title,
        engine=family.engine,
        shuffle=preset.shuffle,
        rules=rules,
        limits=limits,
        paytables=paytables,
        awards=cents,
        rules_version=family.rules_version(name),
    )
    game = build_game(spec)
    game.check_rules()
    return game


def _family_with(preset_name: str) -> Family:
    return next(family for family in FAMILIES if preset_name in family.preset_names)


@cache
def _preset(name: str) -> _Preset:
    path = _family_with(name).presets_folder / f"{name}.toml"
    with naming(str(path)):
        return convert(read_toml(path), _Preset)


def _limits(preset: _Preset, typed: dict[str, Any]) -> dict[str, Limit]:
    overrides = known_keys(typed, preset.limits, "limits")
    limits = {}
    for wager, default in preset.limits.items():
        key = f"limits.{wager}"
        limit = convert(default | known_keys(overrides.get(wager, {}), _Limit.__struct_fields__, key), _Limit, key)
        if not 0 < limit.min <= limit.max <= _MAX_WAGER_CENTS:
            raise SettingsError(
                f"{key} has min {format_money(limit.min)} and max {format_money(limit.max)}; "
                f"use a min from 0.01 up to the max, and a max of at most {format_money(_MAX_WAGER_CENTS)}"
            )
        if not limit.step or limit.min % limit.step or limit.max % limit.step:
            raise wrong(f"{key}.step", format_money(limit.step), "min and max must be whole multiples of the step")
        limits[wager] = Limit(limit.min, limit.max, limit.step)
    return limits


def _paytables(preset: _Preset, typed: dict[str, Any], sheet: str, rules: dict[str, Any]) -> dict[str, dict[str, str]]:
    def tables_on(name: str) -> _Paytables:
        tables = dict(preset.paytables)
        for rule, others in preset.without.items():
            if not rules[rule]:
                tables |= others
        if not name:
            return tables
        tables |= preset.sheets[name].pays
        for rule, others in preset.sheets[name].when.items():
            if rules[rule]:
                tables |= others
        return tables

    overrides = known_keys(typed, tables_on(sheet), "paytables")
    paytables = {}
    for name, lines in tables_on(sheet).items():
        key = f"paytables.{name}"
        override = overrides.get(name, {})
        if preset.sheets and isinstance(override, str):
            lines = tables_on(one_of(override, preset.sheets, key))[name]
        else:
            lines = lines | known_keys(override, lines, key)
        odds = convert(lines, dict[str, _Odds], key)
        paytables[name] = {line: str(pays) for line, pays in odds.items() if pays is not None}
    return paytables
