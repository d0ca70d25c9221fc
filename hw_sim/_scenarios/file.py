"""The scenario file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from _livebank.settings import Money, Parsed, SignedMoney, between, convert, known_keys, read_toml, wrong
from dealer_station._harness_door import MoneySettings, Risk, ShoeSettings, Timing, table_from
from hw_sim._harness.bank import harness_table
from protocol.requests import MAX_SEAT
from shoe_reader import ReaderSettings
from table_games import Card, GameSettings, SettingsError, load_game, parse_card

from .steps import ScenarioStep, parse_step

MAX_SEATS = 200
TIMEOUT = "timeout"
AUTO = "auto"

_SECTIONS: dict[str, Any] = {
    "shoe": ShoeSettings,
    "timing": Timing,
    "reader": ReaderSettings,
    "money": MoneySettings,
    "risk": Risk,
}
_POINT = re.compile(r"betting|result|final|(card|prompt) [1-9][0-9]*")


def _cards(value: object) -> list[Card]:
    cards = []
    for name in map(str, value) if isinstance(value, list) else str(value).replace(",", " ").split():
        try:
            cards.append(parse_card(name))
        except ValueError as error:
            raise ValueError(f'"{name[:20]}" is no card: {error}') from None
    return cards


class SeatScript(msgspec.Struct, frozen=True):
    bets: dict[str, SignedMoney] = {}
    play: list[str] = []
    net: SignedMoney | None = None
    refused: Annotated[int, between(0, 1000)] | None = None


class _RoundKeys(msgspec.Struct, frozen=True):
    cards: Annotated[list[Card], Parsed(_cards)] = []
    cards_used: Annotated[int, between(0, 1000)] | None = None
    seat: dict[str, SeatScript] = {}
    at: dict[str, list[Annotated[ScenarioStep, Parsed(parse_step)]]] = {}


class _FileKeys(GameSettings, frozen=True, kw_only=True):
    buy_in: Money = 100_000_00
    each_round: Literal["fresh-shoe", "same-shoe"] = "fresh-shoe"
    shoe: dict[str, Any] = {}
    timing: dict[str, Any] = {}
    reader: dict[str, Any] = {}
    money: dict[str, Any] = {}
    risk: dict[str, Any] = {}
    round: list[_RoundKeys]


@dataclass(frozen=True)
class RoundScript:
    cards: list[Card]
    cards_used: int | None
    seats: dict[int, SeatScript]
    steps: dict[str, list[ScenarioStep]]


@dataclass(frozen=True)
class Scenario:
    table: dict[str, Any]
    buy_in_cents: int
    fresh_shoes: bool
    rounds: list[RoundScript]
    seats: list[int]


def load_scenario(path: Path, protocol: str = "") -> Scenario:
    """Read and check a scenario. `protocol`, if given, replaces its reader. Raises `SettingsError`."""
    file = convert(read_toml(path), _FileKeys)
    load_game(file)
    if not file.round:
        raise SettingsError("there is no [[round]] to play")
    rounds = [_round(round_, f"round[{number}]") for number, round_ in enumerate(file.round, 1)]
    seats = sorted({seat for round_ in rounds for seat in round_.seats})
    if len(seats) > MAX_SEATS:
        raise SettingsError(f"{len(seats)} seats are named; a scenario has at most {MAX_SEATS}")
    table = {key: getattr(file, key) for key in GameSettings.__struct_fields__}
    for name, kind in _SECTIONS.items():
        table[name] = known_keys(getattr(file, name), [key for key in kind.__struct_fields__ if key != "port"], name)
    if protocol:
        table["reader"]["protocol"] = protocol
    if codes := table["reader"].get("codes"):
        table["reader"]["codes"] = str((path.parent / str(codes)).absolute())
    if any("result" in round_.steps for round_ in rounds):
        table["timing"]["confirm_results"] = True
    if any(entry.lower() == TIMEOUT for round_ in rounds for seat in round_.seats.values() for entry in seat.play):
        table["timing"].setdefault("decision_seconds", 2)
    table_from(harness_table(table))
    return Scenario(table, file.buy_in, file.each_round == "fresh-shoe", rounds, seats)


def _round(round_: _RoundKeys, where: str) -> RoundScript:
    seats = {}
    for typed, script in round_.seat.items():
        if not re.fullmatch("0*[1-9][0-9]{0,3}", typed):
            raise SettingsError(f"{where}.seat.{typed[:20]} is no seat; use a number from 1 to {MAX_SEAT}")
        if int(typed) in seats:
            raise SettingsError(f"{where}.seat.{int(typed)} is given twice")
        seats[int(typed)] = script
    steps: dict[str, list[ScenarioStep]] = {}
    for typed, listed in round_.at.items():
        point = re.sub(r"[\s_-]*([0-9]+)$", r" \1", typed.lower())
        if not _POINT.fullmatch(point):
            raise wrong(f"a point in {where}.at", typed, 'use betting, "card N", "prompt N", result or final')
        steps.setdefault(point, []).extend(listed)
    return RoundScript(round_.cards, round_.cards_used, seats, steps)
