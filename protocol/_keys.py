"""CURVE keys, and the key file that tells a terminal or console how to reach its station."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

import msgspec
import zmq
from msgspec.structs import replace
from zmq.utils import z85

from _livebank.private_files import write_secret
from table_games import SettingsError

from ._connections import tcp_address

_Key = Annotated[str, msgspec.Meta(pattern=r"^[-0-9a-zA-Z.:+=^!/*?&<>()\[\]{}@%$#]{40}$")]

Endpoints = tuple[str, str]  # a station's address for requests, and for its broadcast

_MOST_OTHER_STATIONS = 3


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


class _OtherStations(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    other_stations: tuple[Endpoints, ...] = ()


class Address(_OtherStations, frozen=True):
    """Where a station is, and its public key. None of it is secret.

    `other_stations` are where any standby is. It has the same key, and either of the two may be the leader.
    """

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
        first = endpoints_at(host, self.ports) if host else self.stations[0]
        return Address(*first, self.station_key).knowing(self.other_stations)

    @property
    def stations(self) -> list[Endpoints]:
        """Every station that may lead, in the order in which to try them."""
        return [(self.requests_address, self.broadcast_address), *self.other_stations]

    def knowing(self, stations: Iterable[Endpoints]) -> Self:
        """Return the same with these stations too. Past three others, those not heard of for longest are dropped."""
        others = dict.fromkeys(each for each in (*stations, *self.other_stations) if each != self.stations[0])
        if others.keys() == set(self.other_stations):
            return self
        return replace(self, other_stations=tuple(others)[:_MOST_OTHER_STATIONS])

    def with_keys(self, keys: KeyPair) -> "Credentials":
        """Return the credentials of a client of this station that holds `keys`."""
        return Credentials(*self.stations[0], self.station_key, keys, other_stations=self.other_stations)


class Credentials(Address, frozen=True):
    """What a key file holds: the station's two addresses and public key, and the client's own `keys`."""

    keys: KeyPair


class KeyFile(Credentials, frozen=True):
    """Credentials that know their file. A link adds to it each station that it learns of, for the next start."""

    path: str

    @classmethod
    def open(cls, path: Path) -> "KeyFile":
        """Read a key file, and remember its path. Raises `SettingsError`, as `load` does."""
        found = Credentials.load(path)
        return cls(*found.stations[0], found.station_key, found.keys, str(path), other_stations=found.other_stations)

    def write_back(self) -> None:
        """Add the known stations to the file. A failure is ignored, since they are learnt again after each start."""
        with suppress(OSError, SettingsError):
            path = Path(self.path).resolve()
            if (stored := Credentials.load(path)).keys == self.keys:
                stored.knowing(self.other_stations).save(path)


def endpoints_at(host: str, ports: tuple[int, int]) -> Endpoints:
    return tcp_address(host, ports[0]), tcp_address(host, ports[1])
