"""The operator's table file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from _livebank.settings import Currency, Parsed, between, convert, naming, one_line, read_toml, wrong
from _livebank.wording import say
from dealer_station._table.setup import PROCEDURE_VERSION, Cage, Day, MoneySettings, Risk, Setup, ShoeSettings, Timing
from shoe_reader import ReaderSettings
from table_games import GameSettings, SettingsError, load_game

from .camera_settings import CameraSection, CameraSettings, camera_from

_Port = Annotated[int, between(0, 65535)]


class Network(msgspec.Struct, frozen=True):
    """A table file's `[network]` section."""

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
    cage: Cage | None = None
    money: MoneySettings = MoneySettings()
    risk: Risk = Risk()
    day: Day | None = None
    network: Network | None = None
    camera: CameraSection | None = None


@dataclass(frozen=True)
class TableConfig:
    """One table, as its file gives it."""

    id: str
    setup: Setup
    reader: ReaderSettings
    network: Network
    path: Path | None = field(default=None, compare=False)
    document: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # the keys that it was made from
    mistake: str = field(default="", compare=False)  # in the file as it is now, if these are an earlier version's keys
    camera: CameraSettings | None = field(default=None, compare=False)  # a reload may change it


def load_tables(paths: Sequence[Path], earlier: Mapping[Path, dict[str, Any]] | None = None) -> list[TableConfig]:
    """Read a station's table files. The first gives the currency, `[cage]`, `[day]` and `[network]` for all.

    A file with a mistake raises `SettingsError`, unless `earlier` has keys for it that will do.
    """
    configs: list[TableConfig] = []
    for path in paths:
        config = _read_table(path, (earlier or {}).get(path), configs[0] if configs else None)
        with naming(path):
            _check_no_clash(config, configs)
        configs.append(config)
    return configs


def _read_table(path: Path, earlier: dict[str, Any] | None, first: TableConfig | None) -> TableConfig:
    try:
        with naming(path):
            return table_from(read_toml(path), path, first)
    except SettingsError as mistake:
        if earlier is not None:
            with suppress(SettingsError):
                return replace(table_from(earlier, path, first), mistake=str(mistake))
        raise


def _check_no_clash(config: TableConfig, others: list[TableConfig]) -> None:
    """Refuse a number or a port that another table has. To guess which is wrong could give one the other's shoe."""
    for other in others:
        if other.mistake and (other.id == config.id or other.reader.port == config.reader.port):
            raise SettingsError(f"it clashes with {other.path} as that last ran, so mend this first: {other.mistake}")
        if other.id == config.id:
            raise wrong("number", int(config.id), f"{other.path} has that; give each table its own")
        if other.reader.port == config.reader.port:
            raise wrong("reader.port", config.reader.port, f"{other.path} has that; each table needs its own")
        if config.camera and other.camera and config.camera.port == other.camera.port != 0:
            raise wrong("camera.port", config.camera.port, f"{other.path} has that; each camera needs its own")


def table_from(document: dict[str, Any], path: Path | None = None, first: TableConfig | None = None) -> TableConfig:
    """The table that a file's keys describe. `first` is the station's first table. Raises `SettingsError`."""
    file = convert(document, _TableFile)
    game = load_game(file)
    reader = file.reader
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
    day = first.setup.day if first else file.day or Day()
    network = first.network if first else file.network or Network()
    currency = first.setup.currency if first else file.currency or "USD"
    cage = first.setup.cage if first else file.cage
    for key, given, used in (
        ("[cage]", file.cage, cage or Cage()),
        ("[day]", file.day, day),
        ("[network]", file.network, network),
        ("currency", file.currency, currency),
    ):
        if given and given != used:
            raise SettingsError(f"{key} differs from the station's, which its first table file gave when it started")
    camera = camera_from(file.camera, file.number, path.parent if path else Path()) if file.camera else None
    if camera and camera.port and camera.port in (network.requests_port, network.broadcast_port, network.metrics_port):
        raise wrong("camera.port", camera.port, "[network] has that; the camera needs its own")
    setup = Setup(
        spec=game.spec,
        shoe=file.shoe,
        timing=file.timing,
        money=file.money,
        cage=cage,
        risk=file.risk,
        day=day,
        name=file.name or f"Table {file.number}",
        test_data=file.test_data,
        currency=currency,
        notice=file.notice,
        hints=file.hints,
        procedure_version=PROCEDURE_VERSION,
    )
    return TableConfig(str(file.number), setup, reader, network, path, document, camera=camera)
