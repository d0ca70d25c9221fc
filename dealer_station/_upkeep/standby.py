"""Preparing a standby's data folder."""

from pathlib import Path

from _livebank.private_files import write_secret
from _livebank.settings import wrong
from dealer_station._setup.data_folder import DataFolder, is_every_address
from dealer_station._setup.last_good import load_to_run
from dealer_station._storage import PostgresUrl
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
