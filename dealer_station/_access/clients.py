"""The keys that may speak to the station, and how fast."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

from dealer_station._records import Role
from dealer_station._storage import schema
from dealer_station._storage.store import Store
from protocol import requests
from table_games import Reason, Refused

MISMATCHES_TO_LOCK = 2


@dataclass
class Client:
    id: int
    key: str
    role: Role
    seat: int
    revoked: bool = False
    mismatches: int = 0
    expires_ms: int = 0

    @property
    def locked(self) -> bool:
        return self.mismatches >= MISMATCHES_TO_LOCK


class Clients:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_key = {row.key: Client(*row) for row in store.archive.all(schema.clients)}
        by_age = sorted(self._by_key.values(), key=lambda client: client.id)
        self.latest = {client.seat: client for client in by_age if client.role == "seat"}  # revoked or not
        self.seats = {seat: client for seat, client in self.latest.items() if not client.revoked}

    def enrolled(self, key: str, now_ms: Callable[[], int]) -> Client | None:
        client = self._by_key.get(key)
        gone = not client or client.revoked or (client.expires_ms and client.expires_ms <= now_ms())
        return None if gone else client

    def has_known(self, key: str) -> bool:
        return key in self._by_key

    def at(self, seat: int) -> Client:
        if seat not in self.seats:
            raise Refused(Reason.UNKNOWN, f"No terminal is enrolled for seat {seat}")
        return self.seats[seat]

    def admit(self, request: requests.Enrol, now_ms: int) -> None:
        if request.pairing and not request.seat:
            raise Refused(Reason.MALFORMED, "A pairing code is for a seat")
        if not request.pairing and request.seat in self.seats:
            raise Refused(Reason.REPEATED, f"Seat {request.seat} has a terminal; revoke that one first")
        role: Role = (
            "pairing" if request.pairing else "seat" if request.seat else "display" if request.display else "console"
        )
        self.enrol(request.key, role, request.seat or 0, request.pairing * (now_ms + requests.PAIRING_MINUTES * 60_000))

    def enrol(self, key: str, role: Role, seat: int = 0, expires_ms: int = 0) -> None:
        if key in self._by_key:
            raise Refused(Reason.REPEATED, "That key has been enrolled before")
        client = self._by_key[key] = Client(len(self._by_key) + 1, key, role, seat, expires_ms=expires_ms)
        if role == "seat":
            self.seats[seat] = self.latest[seat] = client
        self.save(client)

    def pair(self, code: Client, key: str) -> bool:
        """Spend a pairing code, and say whether that replaced a terminal."""
        seat, replaced = code.seat, self.seats.get(code.seat)
        if not seat:
            raise Refused(Reason.REPEATED, "That code has been used")
        self.enrol(key, "seat", seat)
        # The code's key lasts until it expires, so that the terminal can ask again for a reply that was lost.
        code.seat = 0
        self.save(code)
        if replaced:
            replaced.revoked = True
            self.save(replaced)
        return bool(replaced)

    def revoke(self, request: requests.Revoke) -> None:
        client = self.at(request.seat) if request.seat else self._by_key.get(request.key)
        if not client or client.revoked or client.role in ("owner", "pairing"):
            raise Refused(Reason.UNKNOWN, "That is not the key of an enrolled terminal or console")
        client.revoked = True
        self.seats.pop(client.seat, None)
        self.save(client)

    def save(self, client: Client) -> None:
        self._store.register(schema.clients, astuple(client))


class RateLimit:
    """Each key may send `per_second` requests a second, and twice that at once."""

    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._busy_until: dict[int, float] = {}

    def allows(self, client: Client, now: float) -> bool:
        busy_until = self._busy_until.get(client.id, now)
        busy_until = (busy_until if busy_until > now else now) + 1 / self.per_second
        if busy_until > now + 2:
            return False
        self._busy_until[client.id] = busy_until
        return True
