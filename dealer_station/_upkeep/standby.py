"""Preparing a standby's data folder, and `doctor`'s checks of whether one station could take over from another."""

import socket
from collections.abc import Iterator, Sequence
from pathlib import Path

from _livebank.private_files import write_secret
from _livebank.settings import wrong
from dealer_station._setup.data_folder import DataFolder, is_every_address
from dealer_station._setup.last_good import load_to_run
from dealer_station._setup.stations import require_same_keys, station_row
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import PostgresUrl, open_archive
from protocol._server import endpoints_at
from table_games import SettingsError

from .backup import check_is_empty, small_files, write_files


def prepare_standby(folder: DataFolder, out: Path, host: str, own_host: str) -> None:
    """Write in `out` all that the station at `host` needs. `own_host` is this one's. Raises `SettingsError`."""
    if not isinstance(url := folder.database, PostgresUrl):
        raise SettingsError(f"{folder.path}: a standby needs the record on PostgreSQL; run dealer-station move first")
    configs = load_to_run(folder, folder.table_files())
    network = configs[0].network
    host = _checked_host(host, "--host")
    own_host = own_host or folder.own_host(network)
    if not own_host:
        raise SettingsError("give --this-host: the address by which terminals reach this machine")
    own_host = _checked_host(own_host, "--this-host")
    if own_host == host:
        raise wrong("--host", host, "that is this station's own address; give the standby's")
    ports = folder.ports(network)
    if not all(ports):
        raise SettingsError("the station has yet to choose its ports; run dealer-station serve once")
    standby = DataFolder(out)
    check_is_empty(standby, folder)
    write_files(small_files(folder), standby)
    standby.use_postgres(url)
    write_secret(standby.host_file, f"{host}\n".encode())
    if own_host != folder.own_host(network):
        write_secret(folder.host_file, f"{own_host}\n".encode())
    standby.address_file.unlink(missing_ok=True)
    for one, other_host in ((standby, own_host), (folder, host)):
        one.publish(one.listening_host(network), ports)
        one.publish_others([endpoints_at(other_host, ports)])


def _checked_host(typed: str, option: str) -> str:
    host = typed.strip().strip("[]").lower()
    is_plain = host and all(char.isascii() and (char.isalnum() or char in ".-_:") for char in host)
    if not is_plain or host.count(":") == 1 or is_every_address(host):
        raise wrong(option, typed, "give one machine's address or name, with no port, such as 10.0.0.6")
    return host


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
    """It binds and does not listen, so no terminal can connect to it by mistake."""
    host = folder.own_host(config.network)
    for port in folder.ports(config.network):
        try:
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            return False, f"takeover: cannot listen on {host} port {port}: {error.strerror}"
    return True, f"takeover: this machine can listen on {host}"
