"""Who may speak to the station: enrolled keys, how fast, and supervisors' PINs."""

import unicodedata
from dataclasses import astuple, dataclass

from nacl import pwhash
from nacl.exceptions import InvalidkeyError

from protocol import requests
from table_games import Reason, Refused

from .records import Role
from .storage import schema
from .storage.store import Store

MISMATCHES_TO_LOCK = 2
PIN_TRIES = 5
PIN_LOCK_MINUTES = 5


@dataclass
class Client:
    id: int
    key: str
    role: Role
    seat: int
    revoked: bool = False
    mismatches: int = 0

    @property
    def locked(self) -> bool:
        return self.mismatches >= MISMATCHES_TO_LOCK


class Clients:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_key = {row[1]: Client(*row) for row in store.rows(schema.clients)}
        self.seats = {client.seat: client for client in self._by_key.values() if client.seat and not client.revoked}

    def enrolled(self, key: str) -> Client | None:
        client = self._by_key.get(key)
        return client if client and not client.revoked else None

    def has_known(self, key: str) -> bool:
        return key in self._by_key

    def at(self, seat: int) -> Client:
        if seat not in self.seats:
            raise Refused(Reason.UNKNOWN, f"No terminal is enrolled for seat {seat}")
        return self.seats[seat]

    def enrol(self, key: str, role: Role, seat: int = 0) -> None:
        if key in self._by_key:
            raise Refused(Reason.REPEATED, "That key has been enrolled before")
        if seat in self.seats:
            raise Refused(Reason.REPEATED, f"Seat {seat} has a terminal; revoke that one first")
        client = self._by_key[key] = Client(len(self._by_key) + 1, key, role, seat)
        if seat:
            self.seats[seat] = client
        self.save(client)

    def revoke(self, request: requests.Revoke) -> None:
        client = self.at(request.seat) if request.seat else self.enrolled(request.key)
        if not client or client.role == "owner":
            raise Refused(Reason.UNKNOWN, "That is not the key of an enrolled terminal or console")
        client.revoked = True
        self.seats.pop(client.seat, None)
        self.save(client)

    def save(self, client: Client) -> None:
        self._store.add(schema.clients, astuple(client))


class RateLimit:
    """Each key may send `per_second` requests a second, and twice that at once."""

    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._busy_until: dict[int, float] = {}

    def allows(self, client: Client, now: float) -> bool:
        busy_until = max(now, self._busy_until.get(client.id, now)) + 1 / self.per_second
        if busy_until > now + 2:
            return False
        self._busy_until[client.id] = busy_until
        return True


@dataclass
class _Member:
    name: str
    role: str
    pin_hash: str
    failures: int = 0
    locked_until_ms: int = 0


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Staff:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._members = {_plain(row[0]): _Member(*row) for row in store.rows(schema.staff)}

    def add_supervisor(self, request: requests.AddSupervisor) -> None:
        """Adding a name again gives it a new PIN."""
        if not 0 < len(_plain(request.name)) <= 40 or not request.name.isprintable():
            raise Refused(Reason.MALFORMED, "A name has 1 to 40 characters")
        if not (request.pin.isascii() and request.pin.isdigit() and 4 <= len(request.pin) <= 12):
            raise Refused(Reason.MALFORMED, "A PIN has 4 to 12 digits")
        # The check runs in the station's loop, so it is kept short; the lock-out is what stops guessing.
        pin_hash = pwhash.argon2id.str(request.pin.encode(), opslimit=2, memlimit=19 * 2**20).decode()
        known = self._members.get(_plain(request.name))
        member = _Member(known.name if known else request.name.strip(), "supervisor", pin_hash)
        self._members[_plain(request.name)] = member
        self._store.add(schema.staff, astuple(member))

    def approve(self, approval: requests.Approval, now_ms: int) -> str:
        """The name of the supervisor who gave this approval."""
        wrong = Refused(Reason.FORBIDDEN, "The name or the PIN is wrong")
        if not (member := self._members.get(_plain(approval.name))):
            raise wrong
        if now_ms < member.locked_until_ms:
            raise Refused(Reason.LOCKED, f"Too many wrong PINs; wait {PIN_LOCK_MINUTES} minutes")
        try:
            pwhash.verify(member.pin_hash.encode(), approval.pin.encode())
            member.failures = 0
        except InvalidkeyError:
            member.failures += 1
            if member.failures % PIN_TRIES == 0:
                member.locked_until_ms = now_ms + PIN_LOCK_MINUTES * 60_000
        self._store.add(schema.staff, astuple(member))
        if member.failures:
            raise wrong
        return member.name
