"""The station's data folder: the record or its address, and the keys that are kept outside it."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from filelock import FileLock, Timeout

from _livebank.private_files import write_secret
from dealer_station._record.inputs import Role
from dealer_station._record.seal import Seal
from protocol import Credentials, KeyPair
from protocol._server import Address, Endpoints
from table_games import SettingsError

from .table_file import Network

if TYPE_CHECKING:  # the storage is slow to import, and most commands only talk to the station
    from dealer_station._storage import Database, PostgresUrl

OWN_KEYS: tuple[Role, ...] = ("owner", "console")
LOCK_TEST_SECONDS = 0.5  # a command holds a free lock for a moment, in order to test it

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}  # the hosts that mean every address


def flush(path: Path) -> None:
    """Return once a file's bytes, or a folder's names, are on the disk."""
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def holding_lock(path: Path, wait_seconds: float, if_taken: str) -> Iterator[None]:
    """Hold a lock file, which the system frees however the process ends. Raises `SettingsError(if_taken)`."""
    try:
        lock = FileLock(path).acquire(wait_seconds)
    except Timeout:
        raise SettingsError(if_taken) from None
    with lock:
        yield


def _is_locked(path: Path, wait_seconds: float) -> bool:
    """Whether a lock file is still held after that long."""
    if not path.exists():
        return False
    try:
        with FileLock(path, timeout=wait_seconds):
            return False
    except Timeout:
        return True


def is_every_address(host: str) -> bool:
    return host.strip("[]") in _LOOPBACK_FOR


def _typed_line(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig").strip()
    except OSError as error:
        raise SettingsError(f"{path}: cannot be read: {error.strerror}") from None
    except ValueError:
        raise SettingsError(f"{path}: is not UTF-8 text; save it as that") from None


@dataclass(frozen=True)
class DataFolder:
    """Where a station's database, keys and table files are."""

    path: Path

    @property
    def database(self) -> "Database":
        """PostgreSQL if the folder has a URL, and otherwise its own file. Raises `SettingsError`."""
        if not self.url_file.exists():
            return self.sqlite_file
        from dealer_station._storage import PostgresUrl

        return PostgresUrl.parse(_typed_line(self.url_file), str(self.url_file))

    @property
    def sqlite_file(self) -> Path:
        return self.path / "station.db"

    @property
    def url_file(self) -> Path:
        return self.path / "database.url"

    def use_postgres(self, url: "PostgresUrl") -> None:
        write_secret(self.url_file, f"{url.secret}\n".encode())
        flush(self.path)

    @property
    def host_file(self) -> Path:
        return self.path / "station.host"

    def own_host(self, network: Network) -> str:
        """How the floor's other machines reach this one, or nothing if that is not known.

        Stations that share a database have the same table files, so each has its host in a file of its own.
        """
        if self.host_file.exists():
            return _typed_line(self.host_file)
        return "" if is_every_address(network.host) else network.host

    def listening_host(self, network: Network) -> str:
        return network.host if is_every_address(network.host) else self.own_host(network)

    @property
    def address_file(self) -> Path:
        return self.path / "station.json"

    @property
    def last_good_file(self) -> Path:
        return self.path / "last-good.json"

    @property
    def par_sheets(self) -> Path:
        return self.path / "par"

    def camera_lock(self, table_id: str) -> Path:
        return self.path / f"camera-{table_id}.lock"

    def key_file(self, name: str) -> Path:
        return self.path / "keys" / f"{name}.key"

    @property
    def _station_lock(self) -> Path:
        return self.path / "station.lock"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder for one station. Raises `SettingsError` if another has it."""
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / "keys").mkdir(mode=0o700, exist_ok=True)
        if_taken = f"{self.path}: another station is running on this data folder"
        with holding_lock(self._station_lock, LOCK_TEST_SECONDS, if_taken):
            yield

    def in_use(self) -> bool:
        """Whether a station is running on the folder."""
        return _is_locked(self._station_lock, LOCK_TEST_SECONDS)

    def has_camera_running(self, table_id: str) -> bool:
        return _is_locked(self.camera_lock(table_id), 0)

    def running_station(self) -> Credentials:
        """The owner's credentials. Raises `SettingsError` unless a station is running on this very folder.

        A copy of a folder has its keys and address too, and must not command the original.
        """
        credentials = self.credentials("owner")
        # On PostgreSQL the leader may be on another machine, and no backup has the URL.
        if not self.url_file.exists() and not _is_locked(self._station_lock, 0):
            raise SettingsError(f"{self.path}: no station is running on this folder; start dealer-station serve")
        return credentials

    def make_keys(self) -> None:
        """Make those that a new folder lacks. Raises `SettingsError` if a record's keys are missing or damaged."""
        self.station_keys()
        self.seal_key()

    def seal(self) -> Seal:
        return Seal(self.seal_key(), self._record_name)

    def seal_key(self) -> bytes:
        key = self._secret("seal", secrets.token_bytes(32))
        if len(key) != 32:
            raise SettingsError(f"{self.key_file('seal')}: damaged; restore it from a backup")
        return key

    def station_keys(self) -> KeyPair:
        try:
            return msgspec.json.decode(self._secret("station", msgspec.json.encode(KeyPair.generate())), type=KeyPair)
        except msgspec.DecodeError:
            raise SettingsError(f"{self.key_file('station')}: damaged; restore it from a backup") from None

    def _secret(self, name: str, fresh: bytes) -> bytes:
        path = self.key_file(name)
        if not path.exists():
            if self.database.exists():
                raise SettingsError(f"{path}: missing, and {self._record_name} needs it; restore it from a backup")
            write_secret(path, fresh)
            flush(path.parent)
        return path.read_bytes()

    @property
    def _record_name(self) -> str:
        return "the database" if self.url_file.exists() else self.sqlite_file.name

    def own_keys(self, role: Role) -> KeyPair:
        """The owner's and the console's keys are worked out from the station's, and have no files."""
        return KeyPair.derived(f"{role} {self.station_keys().secret}")

    def credentials(self, role: Role) -> Credentials:
        if not self.address_file.exists():
            raise SettingsError(f"{self.path}: no station has run on this folder; start dealer-station serve first")
        return Address.load(self.address_file).with_keys(self.own_keys(role))

    def ports(self, network: Network) -> tuple[int, int]:
        """Port 0 is any free port the first time, and the same one ever after, since key files name it."""
        old = Address.load(self.address_file).ports if self.address_file.exists() else (0, 0)
        return network.requests_port or old[0], network.broadcast_port or old[1]

    def publish(self, host: str, ports: tuple[int, int]) -> None:
        """Tell the commands that use this folder where the station listens."""
        requests, broadcast = (f"tcp://127.0.0.1:{port}" for port in ports)
        local_host = _LOOPBACK_FOR.get(host.strip("[]"), host)
        address = Address(requests, broadcast, self.station_keys().public).at_host(local_host)
        old = Address.load(self.address_file) if self.address_file.exists() else None
        if old and self.url_file.exists():
            address = address.knowing(old.other_stations)
        if address != old:
            address.save(self.address_file)

    def publish_others(self, stations: Iterable[Endpoints]) -> None:
        """Tell the commands that use this folder where the floor's other stations listen."""
        old = Address.load(self.address_file)
        if (address := old.knowing(stations)) != old:
            address.save(self.address_file)

    def table_files(self) -> list[Path]:
        if not (paths := sorted(self.path.glob("table*.toml"), key=lambda path: (len(path.name), path.name))):
            raise SettingsError(f"{self.path}: has no table.toml; name a table file, or run dealer-station init")
        return paths
