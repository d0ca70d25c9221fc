"""What each of the stations that share a database must have: a name of its own, and the same keys and table files."""

import hashlib
import socket
from collections.abc import Sequence

from dealer_station._record.rows import KeyRow
from dealer_station._storage import END, Archive, StationRow
from dealer_station._table.conversion import as_stored
from protocol._server import endpoints_at
from table_games import SettingsError

from .data_folder import DataFolder
from .table_file import TableConfig


def station_row(folder: DataFolder, configs: Sequence[TableConfig]) -> StationRow:
    """This station, as it tells the others of itself. Its name is its host."""
    network = configs[0].network
    host = folder.own_host(network)
    ports = folder.ports(network)
    tables = [
        (each.id, as_stored(each.setup).fingerprint(), each.reader.port, each.reader.protocol) for each in configs
    ]
    digest = hashlib.sha256(repr(sorted(tables)).encode()).hexdigest()
    requests_address, broadcast_address = endpoints_at(host, ports) if host and all(ports) else ("", "")
    return StationRow(host or socket.gethostname(), requests_address, broadcast_address, digest)


def require_same_keys(folder: DataFolder, archive: Archive) -> None:
    """Raise `SettingsError` unless the folder has the keys of the stations that wrote the record."""
    if not (opened := archive.round_open_at(END)):
        return
    advice = "prepare this folder again with dealer-station standby"
    try:
        folder.seal().decrypt(opened.carry)
    except SettingsError:
        raise SettingsError(f"{folder.key_file('seal')}: is not this database's; {advice}") from None
    owner = folder.own_keys("owner").public
    if not any(row.key == owner for row in archive.every(KeyRow)):
        raise SettingsError(f"{folder.key_file('station')}: is not the one that terminals know; {advice}")
