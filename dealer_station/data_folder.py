"""The station's data folder: `station.db`, and the keys that are kept outside it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from protocol import Credentials, KeyPair
from protocol.keys import write_secret
from table_games import SettingsError


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "station.db"

    def key_file(self, name: str) -> Path:
        return self.path / "keys" / f"{name}.key"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Hold the folder for one station. The system lets go of the lock however the process ends."""
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / "keys").mkdir(mode=0o700, exist_ok=True)
        lock = FileLock(self.path / "station.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise SettingsError(f"{self.path}: another station is running on this data folder") from None
        try:
            yield
        finally:
            lock.release()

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
        return path.read_bytes()

    def credentials(self, role: str) -> Credentials:
        if not self.key_file(role).exists():
            raise SettingsError(f"{self.path}: no station has run on this folder; start dealer-station serve first")
        return Credentials.load(self.key_file(role))
