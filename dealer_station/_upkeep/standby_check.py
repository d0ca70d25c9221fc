"""What `doctor` finds of the database server, and of whether one station could take over from another."""

from collections.abc import Iterator, Sequence

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.ports import bind_error
from dealer_station._setup.stations import require_same_keys, station_row
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import PostgresUrl, open_archive
from table_games import SettingsError


def has_leader(folder: DataFolder) -> bool:
    """Whether a station on some machine may be using the readers. It may, if the database cannot say."""
    try:
        if not isinstance(url := folder.database, PostgresUrl):
            return False
        from dealer_station._storage.postgres import leader_name

        return leader_name(url) is not None
    except SettingsError:
        return True


def examine_stations(folder: DataFolder, configs: Sequence[TableConfig]) -> Iterator[tuple[bool, str]]:
    """For a floor on PostgreSQL: whether this station could take over, and whether another could from it."""
    try:
        if isinstance(url := folder.database, PostgresUrl):
            yield from _examine(url, folder, configs)
    except SettingsError as error:
        yield False, f"database: {error}"


def _examine(url: PostgresUrl, folder: DataFolder, configs: Sequence[TableConfig]) -> Iterator[tuple[bool, str]]:
    from dealer_station._storage import postgres

    if folder.url_file.stat().st_mode & 0o077:
        yield False, f"database: other users can read {folder.url_file}; chmod 600 it"
    with open_archive(url) as archive:
        require_same_keys(folder, archive)
    server = postgres.server_facts(url)
    yield True, f"database: {url} takes this station's writes, and its keys fit"
    yield server.is_durable, f"database: fsync is {'on' if server.is_durable else 'off, so a power cut loses money'}"
    yield True, f"database: a commit waits for {'a replica' if server.waits_for_replica else 'no replica'}"
    own = station_row(folder, configs)
    leader = postgres.leader_name(url)
    others = [each for each in postgres.stations_of(url) if each.name != own.name]
    if leader == "":
        yield False, "takeover: the leader is another user of the database, whose session this one could not end"
    elif leader:
        yield True, f"takeover: {'this station' if leader == own.name else leader} leads"
    if leader == own.name:
        yield bool(others), f"takeover: standing by: {', '.join(each.name for each in others) or 'no station'}"
    elif leader:
        is_here = folder.in_use()
        yield (
            is_here,
            f"takeover: this station {'stands by' if is_here else 'is not running; run dealer-station serve'}",
        )
        yield _can_listen(folder, configs[0])
    if not own.requests_address:
        yield False, f"takeover: terminals cannot be told this station's address; write it in {folder.host_file}"
    for other in others:
        is_same = other.tables_digest == own.tables_digest
        yield is_same, f"takeover: {other.name} has {'the same' if is_same else 'other'} table files"
    for config in configs:
        if "://" not in config.reader.port:
            yield False, f"takeover: only one machine can reach the reader {config.reader.port}; use a device server"


def _can_listen(folder: DataFolder, config: TableConfig) -> tuple[bool, str]:
    host = folder.own_host(config.network)
    for port in folder.ports(config.network):
        if error := bind_error(host, port):
            return False, f"takeover: cannot listen on {host} port {port}: {error.strerror}"
    return True, f"takeover: this machine can listen on {host}"
