"""The station's data folder: `station.db`, and the keys that are kept outside it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from dealer_station._record.inputs import Role
from protocol import Credentials, KeyPair
from protocol._server import Address, write_secret
from table_games import SettingsError

from .table_file import Network

OWN_KEYS: tuple[Role, ...] = ("owner", "console")

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}  # the hosts that mean every address


def flush(path: Path) -> None:
    """Return once a file's bytes, or a folder's names, are on the disk."""
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@dataclass(frozen=True)
class DataFolder:
    """Where a station's database, keys and table files are."""

    path: Path

    @property
    def database(self) -> Path:
        return self.path / "station.db"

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

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder for one station. The system lets go of the lock however the process ends."""
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / "keys").mkdir(mode=0o700, exist_ok=True)
        lock = self._lock(wait_seconds=0.5)  # a command may be looking at it
        try:
            lock.acquire()
        except Timeout:
            raise SettingsError(f"{self.path}: another station is running on this data folder") from None
        try:
            yield
        finally:
            lock.release()

    def _lock(self, wait_seconds: float) -> FileLock:
        return FileLock(self.path / "station.lock", timeout=wait_seconds)

    def in_use(self) -> bool:
        """Whether a station is running on the folder."""
        lock = self._lock(wait_seconds=0.5)  # a command may be looking at it
        if not Path(lock.lock_file).exists():
            return False
        try:
            with lock:
                return False
        except Timeout:
            return True

    def has_camera_running(self, table_id: str) -> bool:
        path = self.camera_lock(table_id)
        try:
            if path.exists():
                with FileLock(path, timeout=0):
                    pass
        except Timeout:
            return True
        return False

    def running_station(self) -> Credentials:
        """The owner's way in. A copy of a folder has its keys and address too, and must not command the original."""
        credentials = self.credentials("owner")
        try:
            with self._lock(wait_seconds=0):
                raise SettingsError(f"{self.path}: no station is running on this folder; start dealer-station serve")
        except Timeout:
            return credentials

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
                raise SettingsError(f"{path}: missing, and station.db needs it; restore it from a backup")
            write_secret(path, fresh)
            flush(path.parent)
        return path.read_bytes()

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
        if not self.address_file.exists() or Address.load(self.address_file) != address:
            address.save(self.address_file)

    def table_files(self) -> list[Path]:
        if not (paths := sorted(self.path.glob("table*.toml"), key=lambda path: (len(path.name), path.name))):
            raise SettingsError(f"{self.path}: has no table.toml; name a table file, or run dealer-station init")
        return paths
