"""The presets, and how an operator's overrides turn one into a playable game."""

from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from _livebank.errors import SettingsError
from _livebank.money import format_money, parse_odds
from _livebank.settings import Money, Parsed, between, convert, either, known_keys, one_of, read_toml, wrong
from table_games._engine.game import Game
from table_games._engine.spec import GameSpec, Limit, Shuffle

from .baccarat.game import Baccarat
from .blackjack.game import Blackjack
from .poker.holdem import UltimateTexasHoldem
from .poker.pai_gow import PaiGowPoker
from .poker.reef import ReefRoutinePoker
from .poker.three_card import ThreeCardPoker
from .roulette.game import Roulette
from .war.game import CasinoWar

_PRESETS = Path(__file__).parents[1] / "presets"
_ENGINES: dict[str, type[Game[Any]]] = {
    "baccarat": Baccarat,
    "blackjack": Blackjack,
    "holdem": UltimateTexasHoldem,
    "pai-gow": PaiGowPoker,
    "reef": ReefRoutinePoker,
    "roulette": Roulette,
    "three-card": ThreeCardPoker,
    "war": CasinoWar,
}
_MAX_WAGER_CENTS = 1_000_000_00


def _odds_or_off(value: object) -> Fraction | None:
    return None if str(value).strip().lower() in ("off", "false") else parse_odds(value)


_Odds = Annotated[Fraction | None, Parsed(_odds_or_off)]
_Paytables = dict[str, dict[str, Any]]


class GameSettings(msgspec.Struct, frozen=True, kw_only=True):
    """The keys that choose a game and override its preset, in a table file or a scenario."""

    game: str
    rules: dict[str, Any] = {}
    limits: dict[str, Any] = {}
    paytables: dict[str, Any] = {}
    awards: dict[str, Any] = {}


class _Limit(msgspec.Struct, frozen=True):
    min: Money
    max: Money
    step: Money = 1


class _Sheet(msgspec.Struct, frozen=True):
    """A named set of paytables. Those under `when` take over if that rule is on."""

    pays: _Paytables
    when: dict[str, _Paytables] = {}


class _Preset(msgspec.Struct, frozen=True):
    title: str
    engine: str
    shuffle: Shuffle
    deck_counts: list[Annotated[int, between(1, 8)]]
    rules: dict[str, Any]
    limits: dict[str, dict[str, Any]]
    paytables: _Paytables = {}
    without: dict[str, _Paytables] = {}  # by rule: the paytables that take over if it is off
    sheets: dict[str, _Sheet] = {}
    awards: dict[str, Any] = {}


def game_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.toml"))


def build_game(spec: GameSpec) -> Game[Any]:
    if spec.engine not in _ENGINES:
        raise SettingsError(f"this version of Livebank does not know {spec.title}")
    return _ENGINES[spec.engine](spec)


def load_game(settings: GameSettings | str) -> Game[Any]:
    """The game that a preset's name, or a preset with overrides, stands for."""
    if isinstance(settings, str):
        settings = GameSettings(game=settings)
    name = one_of(settings.game, game_names(), "game")
    preset = _preset(name)
    typed = preset.rules | known_keys(settings.rules, preset.rules, "rules")
    sheet = one_of(typed.pop("paytable"), preset.sheets, "rules.paytable") if preset.sheets else ""
    if str(typed["decks"]).strip().removesuffix(".0") not in map(str, preset.deck_counts):
        raise wrong("rules.decks", typed["decks"], f"{preset.title} uses {either(preset.deck_counts)}")
    rules = msgspec.to_builtins(convert(typed, _ENGINES[preset.engine].rules_type, "rules"))
    limits = _limits(preset, settings.limits)
    paytables = _paytables(preset, settings.paytables, sheet, rules)
    awards = preset.awards | known_keys(settings.awards, preset.awards, "awards")
    cents = convert(awards, dict[str, Money], "awards")
    game = build_game(GameSpec(name, preset.title, preset.engine, preset.shuffle, rules, limits, paytables, cents))
    game.check_rules()
    return game


@cache
def _preset(name: str) -> _Preset:
    return convert(read_toml(_PRESETS / f"{name}.toml"), _Preset)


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
            tables |= {} if rules[rule] else others
        if not name:
            return tables
        tables |= preset.sheets[name].pays
        for rule, others in preset.sheets[name].when.items():
            tables |= others if rules[rule] else {}
        return tables

    overrides = known_keys(typed, tables_on(sheet), "paytables")
    paytables = {}
    for name, lines in tables_on(sheet).items():
        key, override = f"paytables.{name}", overrides.get(name, {})
        if preset.sheets and isinstance(override, str):
            lines = tables_on(one_of(override, preset.sheets, key))[name]
        else:
            lines = lines | known_keys(override, lines, key)
        odds = convert(lines, dict[str, _Odds], key)
        paytables[name] = {line: str(pays) for line, pays in odds.items() if pays is not None}
    return paytables
