"""The operator's table file."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from shoe_reader import ReaderSettings
from table_games import GameSettings, GameSpec, load_game
from table_games.settings import between, convert, naming, read_toml, wrong
from table_games.spec import Shuffle

_Window = Annotated[float, between(0.05, 3600, float)]
_Port = Annotated[int, between(0, 65535)]


class ShoeSettings(msgspec.Struct, frozen=True):
    shuffle: Shuffle | None = None  # the game's own way, if not given
    burn_cards: Annotated[int, between(0, 10)] = 1
    penetration: Annotated[float, between(0.1, 0.95, float)] = 0.75


class Timing(msgspec.Struct, frozen=True):
    betting_seconds: _Window = 15.0
    decision_seconds: _Window = 12.0
    result_seconds: Annotated[float, between(0, 3600, float)] = 5.0
    confirm_results: bool = False


class Network(msgspec.Struct, frozen=True):
    host: str = "127.0.0.1"
    requests_port: _Port = 7450
    broadcast_port: _Port = 7451
    requests_per_second: Annotated[int, between(5, 100_000)] = 50


class _TableFile(GameSettings, frozen=True, kw_only=True):
    reader: ReaderSettings
    name: str = "Table 1"
    shoe: ShoeSettings = ShoeSettings()
    timing: Timing = Timing()
    network: Network = Network()


class Setup(msgspec.Struct, frozen=True):
    """All that decides how a round is played. Each round is stored with its own."""

    spec: GameSpec
    shoe: ShoeSettings
    timing: Timing

    @property
    def shuffle(self) -> Shuffle:
        return self.shoe.shuffle or self.spec.shuffle

    def fingerprint(self) -> str:
        return hashlib.sha256(msgspec.msgpack.encode(self, order="sorted")).hexdigest()[:16]


@dataclass(frozen=True)
class TableConfig:
    id: str
    name: str
    setup: Setup
    reader: ReaderSettings
    network: Network


def load_table(path: Path) -> TableConfig:
    with naming(path):
        return table_from(read_toml(path), path.parent)


def table_from(document: dict[str, Any], folder: Path = Path()) -> TableConfig:
    file = convert(document, _TableFile)
    game, reader = load_game(file), file.reader
    if not 0 < len(file.name) <= 40:
        raise wrong("name", file.name, "use 1 to 40 characters")
    if not reader.port:
        raise wrong("reader.port", "", "name a serial device, or a URL such as socket://HOST:PORT")
    if reader.codes:
        reader = msgspec.structs.replace(reader, codes=str(folder / reader.codes))
    reader.unopened_port()
    reader.check_carries(game.deck(), game.spec.title)
    return TableConfig("1", file.name, Setup(game.spec, file.shoe, file.timing), reader, file.network)
