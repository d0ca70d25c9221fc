"""The operator's table file."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo, available_timezones

import msgspec

from _livebank.settings import Currency, Money, Parsed, between, convert, naming, one_line, read_toml, wrong
from _livebank.wording import say
from shoe_reader import ReaderSettings
from table_games import GameSettings, GameSpec, SettingsError, load_game
from table_games._engine import Shuffle

_Window = Annotated[float, between(0.05, 3600, float)]
_Port = Annotated[int, between(0, 65535)]


class ShoeSettings(msgspec.Struct, frozen=True, omit_defaults=True):
    shuffle: Shuffle | None = None  # the game's own way, if not given
    burn_cards: Annotated[int, between(0, 10)] = 1
    penetration: Annotated[float, between(0.1, 0.95, float)] = 0.75


class Timing(msgspec.Struct, frozen=True, omit_defaults=True):
    betting_seconds: _Window = 15.0
    decision_seconds: _Window = 12.0
    result_seconds: Annotated[float, between(0, 3600, float)] = 5.0
    confirm_results: bool = False
    faces_seconds: _Window = 30.0


class MoneySettings(msgspec.Struct, frozen=True, omit_defaults=True):
    hand_pay_above: Money | None = None


class Risk(msgspec.Struct, frozen=True, omit_defaults=True):
    max_payout: Money | None = None
    side_wagers_until: Annotated[float, between(0.01, 1, float)] = 1.0
    mid_shoe_entry: bool = True
    check_edge: bool = True


def _time_of_day(value: object) -> str:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(:00)?", str(value).strip())
    if not match:
        raise ValueError('write a time on the 24-hour clock, such as "06:00"')
    return f"{int(match[1]):02}:{match[2]}"


def _zone(value: object) -> str:
    typed = "_".join(str(value).casefold().split())
    if not (zone := next((zone for zone in available_timezones() if zone.casefold() == typed), None)):
        raise ValueError('name a time zone, such as "America/Los_Angeles" or "UTC"')
    return zone


class Day(msgspec.Struct, frozen=True, omit_defaults=True):
    """The gaming day, which is named for the date on which it begins."""

    cut_off: Annotated[str, Parsed(_time_of_day)] = "06:00"
    zone: Annotated[str, Parsed(_zone)] = "UTC"

    def local(self, at_ms: int) -> datetime:
        return datetime.fromtimestamp(at_ms / 1000, ZoneInfo(self.zone))

    def start_ms(self, day: date) -> int:
        return int(datetime.combine(day, time.fromisoformat(self.cut_off), ZoneInfo(self.zone)).timestamp() * 1000)


class Network(msgspec.Struct, frozen=True):
    host: str = "127.0.0.1"
    requests_port: _Port = 7450
    broadcast_port: _Port = 7451
    metrics_port: _Port = 0  # none
    requests_per_second: Annotated[int, between(5, 100_000)] = 50


def _label(most: int) -> Parsed:
    def parse(value: object) -> str:
        if isinstance(value, dict | list | bool):
            raise ValueError("it must be text, in quotes")
        return one_line(str(value), most)

    return Parsed(parse)


class _TableFile(GameSettings, frozen=True, kw_only=True):
    reader: ReaderSettings
    number: Annotated[int, between(1, 99)] = 1
    name: Annotated[str, _label(40)] = ""
    test_data: bool = False
    hints: bool = False
    currency: Currency | None = None
    notice: Annotated[str, _label(120)] = str(say("Adults only. Please play responsibly."))
    shoe: ShoeSettings = ShoeSettings()
    timing: Timing = Timing()
    money: MoneySettings = MoneySettings()
    risk: Risk = Risk()
    day: Day | None = None
    network: Network | None = None


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that decides how a round is played. Each round is stored with its own.

    Defaults are left out of what is stored, so that a new key changes no old round's bytes. So no default may change.
    """

    spec: GameSpec
    shoe: ShoeSettings
    timing: Timing
    money: MoneySettings
    risk: Risk
    day: Day
    name: str
    test_data: bool
    currency: str
    notice: str
    hints: bool
    edges: dict[str, float] = {}  # each wager's house edge in percent, once it is known
    favours: list[str] = []  # in words, the wagers on which the player has the edge

    @property
    def shuffle(self) -> Shuffle:
        return self.shoe.shuffle or self.spec.shuffle

    def fingerprint(self) -> str:
        return hashlib.sha256(msgspec.msgpack.encode(self, order="sorted")).hexdigest()[:16]


@dataclass(frozen=True)
class TableConfig:
    id: str
    setup: Setup
    reader: ReaderSettings
    network: Network
    path: Path | None = field(default=None, compare=False)


def load_tables(paths: Sequence[Path]) -> list[TableConfig]:
    """The currency, `[day]` and `[network]` are the station's: its first file gives them."""
    configs: list[TableConfig] = []
    for path in paths:
        with naming(path):
            config = table_from(read_toml(path), path, configs[0] if configs else None)
            for other in configs:
                if other.id == config.id:
                    raise wrong("number", int(config.id), f"{other.path} has that; give each table its own")
                if other.reader.port == config.reader.port:
                    raise wrong("reader.port", config.reader.port, f"{other.path} has that; each table needs its own")
        configs.append(config)
    return configs


def table_from(document: dict[str, Any], path: Path | None = None, first: TableConfig | None = None) -> TableConfig:
    file = convert(document, _TableFile)
    game, reader = load_game(file), file.reader
    if not reader.port:
        raise wrong("reader.port", "", "name a serial device, or a URL such as socket://HOST:PORT")
    if not (file.risk.check_edge or file.test_data):
        raise wrong("risk.check_edge", False, "only a table with test_data = true may go unchecked")
    if game.ritual.burn_after_shown and file.shoe.burn_cards > 1:
        advice = f"{game.spec.title} shows one card, which says how many to burn; use 1, or 0 for no burn"
        raise wrong("shoe.burn_cards", file.shoe.burn_cards, advice)
    if reader.codes and path:
        reader = msgspec.structs.replace(reader, codes=str(path.parent / reader.codes))
    reader.unopened_port()
    reader.check_carries(game.deck(), game.spec.title)
    day, network = (first.setup.day, first.network) if first else (file.day or Day(), file.network or Network())
    currency = first.setup.currency if first else file.currency or "USD"
    for key, given, used in (
        ("[day]", file.day, day),
        ("[network]", file.network, network),
        ("currency", file.currency, currency),
    ):
        if given and given != used:
            raise SettingsError(f"{key} differs from the station's, which its first table file gave when it started")
    setup = Setup(
        game.spec,
        file.shoe,
        file.timing,
        file.money,
        file.risk,
        day,
        file.name or f"Table {file.number}",
        file.test_data,
        currency,
        file.notice,
        file.hints,
    )
    return TableConfig(str(file.number), setup, reader, network, path)
