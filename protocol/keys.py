"""CURVE keys, and the key file that tells a terminal or console how to reach its station."""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import msgspec
import zmq

from table_games import SettingsError

_Key = Annotated[str, msgspec.Meta(pattern=r"^[-0-9a-zA-Z.:+=^!/*?&<>()\[\]{}@%$#]{40}$")]


class KeyPair(msgspec.Struct, frozen=True):
    public: _Key
    secret: _Key

    @classmethod
    def generate(cls) -> "KeyPair":
        public, secret = zmq.curve_keypair()
        return cls(public.decode(), secret.decode())


class Credentials(msgspec.Struct, frozen=True):
    requests_address: str
    broadcast_address: str
    station_key: _Key
    keys: KeyPair

    @classmethod
    def load(cls, path: Path) -> "Credentials":
        try:
            return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=cls)
        except OSError as error:
            raise SettingsError(f"{path}: cannot be read: {error.strerror}") from None
        except ValueError:
            raise SettingsError(f"{path}: not a key file; make one with dealer-station enrol") from None

    def save(self, path: Path) -> None:
        write_secret(path, msgspec.json.format(msgspec.json.encode(self)) + b"\n")


def write_secret(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read, whole or not at all."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
