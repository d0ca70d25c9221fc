"""A new data folder: its table file, its keys and its first supervisor."""

import json
import tomllib
from pathlib import Path
from string import Template

from dealer_station._access.staff import check_new_member
from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._service.workers import AtOnce
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import Network, load_tables, table_from
from dealer_station._storage import PostgresUrl
from protocol import requests
from protocol._server import encode, request_ids
from shoe_reader._drivers import default_protocol, driver_named
from table_games import SettingsError, format_money, load_game


def init(
    folder: DataFolder,
    game_name: str,
    port: str,
    supervisor: str,
    pin: str,
    protocol: str = "",
    url: PostgresUrl | None = None,
) -> Path:
    table_file = folder.path / "table.toml"
    game = load_game(game_name)
    check_new_member(supervisor, pin)
    if folder.database.exists() or table_file.exists():
        raise SettingsError(f"{folder.path}: is already set up; name another folder with --data")
    if url and url.exists():
        raise SettingsError(f"{url}: holds a record already; name an empty database")
    limits = {
        w: (format_money(limit.min_cents), format_money(limit.max_cents)) for w, limit in game.spec.limits.items()
    }
    text = Template(Path(__file__).with_name("table.toml.in").read_text(encoding="utf-8")).substitute(
        game=game.spec.name,
        port=json.dumps(port, ensure_ascii=False),
        protocol=driver_named(protocol or default_protocol(game.deck()), "--protocol").name,
        shuffle=game.spec.shuffle,
        rules="\n".join(f"# {key} = {json.dumps(value)}" for key, value in game.spec.rules.items()),
        limits="\n".join(f'# {wager} = {{ min = "{low}", max = "{high}" }}' for wager, (low, high) in limits.items()),
    )
    table_from(tomllib.loads(text))
    folder.path.mkdir(parents=True, exist_ok=True)
    table_file.write_text(text, encoding="utf-8")
    if url:
        folder.use_postgres(url)
    with open_station(load_tables([table_file]), folder) as station:
        request = requests.Request(
            requests.VERSION, next(request_ids()), requests.AddStaff(supervisor, "supervisor", pin)
        )
        reception = Reception(station, AtOnce(station.journal.store), Network().requests_per_second)
        reception.receive(b"", folder.own_keys("owner").public, encode(request))
        station.commit()
    return table_file
