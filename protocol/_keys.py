"""CURVE keys, and the key file that tells a terminal or console how to reach its station."""

import hashlib
import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Annotated, Self

import msgspec
import zmq
from zmq.utils import z85

from table_games import SettingsError

from ._connections import tcp_address

_Key = Annotated[str, msgspec.Meta(pattern=r"^[-0-9a-zA-Z.:+=^!/*?&<>()\[\]{}@%$#]{40}$")]


class KeyPair(msgspec.Struct, frozen=True):
    """A CURVE key pair, each half as 40 characters of Z85. The station knows a client by its `public` half."""

    public: _Key
    secret: _Key

    @classmethod
    def generate(cls) -> "KeyPair":
        """Return a new random pair."""
        public, secret = zmq.curve_keypair()
        return cls(public.decode(), secret.decode())

    @classmethod
    def from_code(cls, code: str) -> "KeyPair":
        """Return the short-lived pair that a pairing code stands for. Spaces and hyphens in the code are ignored."""
        return cls.derived(f"pairing {digits_of(code)}")

    @classmethod
    def derived(cls, seed: str) -> "KeyPair":
        """Return the pair that `seed` always gives. It is only as secret as the seed."""
        secret = z85.encode(hashlib.sha256(f"livebank {seed}".encode()).digest())
        return cls(zmq.curve_public(secret).decode(), secret.decode())


def new_pairing_code() -> str:
    """Ten random digits, in two groups, for a supervisor to read out."""
    return f"{secrets.randbelow(10**5):05} {secrets.randbelow(10**5):05}"


def digits_of(typed: str) -> str:
    """A pairing code or a voucher's number, without the spaces and hyphens that it was typed with.

    What a scanner may add goes too: control characters, such as STX and ETX, and an AIM prefix, such as `]I0`.
    """
    visible = "".join(char for char in typed if char.isprintable() and char not in " -")
    return re.sub(r"^\][A-Za-z][0-9A-Za-z]", "", visible)


class Address(msgspec.Struct, frozen=True):
    """Where a station is, and its public key. None of it is secret."""

    requests_address: str
    broadcast_address: str
    station_key: _Key

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read what `save` wrote. Raises `SettingsError` if the file cannot be read or holds something else."""
        try:
            return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=cls)
        except OSError as error:
            raise SettingsError(f"{path}: cannot be read: {error.strerror}") from None
        except ValueError:
            raise SettingsError(f"{path}: not a file that dealer-station wrote for this purpose") from None

    def save(self, path: Path) -> None:
        """Write this as JSON, to a file that only its owner can read. Raises `OSError` if that fails."""
        write_secret(path, msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    @property
    def ports(self) -> tuple[int, int]:
        """The station's two ports: for requests, and for the broadcast."""
        return int(self.requests_address.rpartition(":")[2]), int(self.broadcast_address.rpartition(":")[2])

    def at_host(self, host: str) -> "Address":
        """Return the address, without any client's keys, for a machine that knows the station as `host`.

        An empty `host` leaves the host as it is.
        """
        if not host:
            return Address(self.requests_address, self.broadcast_address, self.station_key)
        requests_port, broadcast_port = self.ports
        return Address(tcp_address(host, requests_port), tcp_address(host, broadcast_port), self.station_key)

    def with_keys(self, keys: KeyPair) -> "Credentials":
        """Return the credentials of a client of this station that holds `keys`."""
        return Credentials(self.requests_address, self.broadcast_address, self.station_key, keys)


class Credentials(Address, frozen=True):
    """What a key file holds: the station's two addresses and public key, and the client's own `keys`."""

    keys: KeyPair


def write_secret(path: Path, data: bytes) -> None:
    """Write a file that only its owner can read, whole or not at all."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(path)
