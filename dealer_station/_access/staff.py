"""Named staff and their PINs."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from nacl import pwhash
from nacl.exceptions import InvalidkeyError

from _livebank.settings import one_line
from dealer_station._record.rows import StaffRow
from table_games import Reason, Refused

PIN_TRIES = 5
PIN_LOCK_MINUTES = 5
MAX_NAME_LENGTH = 40

DEALING_ROLES = ("dealer", "supervisor")
REMOVED = "removed"  # the role of someone who has left; their name stays in the record

_HASH_BYTES = ContextVar("memory that hashing a PIN takes", default=19 * 2**20)


class Staff:
    """The register of staff. A name matches in any letter case and spacing. Only `put` changes it."""

    def __init__(self, rows: Iterable[StaffRow] = ()) -> None:
        self.by_name: dict[str, StaffRow] = {}
        for row in rows:
            self.put(row)

    def put(self, row: StaffRow) -> None:
        self.by_name[_folded(row.name)] = row

    def member(self, name: str) -> StaffRow | None:
        """Someone who is on the staff now."""
        row = self.by_name.get(_folded(name))
        return row if row and row.role != REMOVED else None

    def ever(self, name: str) -> StaffRow | None:
        """Someone who is on the staff, or once was."""
        return self.by_name.get(_folded(name))

    def members(self) -> list[StaffRow]:
        """All who are on the staff now, by name."""
        return [row for _, row in sorted(self.by_name.items()) if row.role != REMOVED]

    def may_deal(self, name: str) -> bool:
        member = self.member(name)
        return member is not None and member.role in DEALING_ROLES

    def new_row(self, name: str, role: str, pin_hash: str) -> StaffRow:
        """The row that would add someone. A name that has been used before keeps its first spelling."""
        known = self.by_name.get(_folded(name))
        return StaffRow(known.name if known else one_line(name, MAX_NAME_LENGTH), role, pin_hash)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_new_member(name: str, pin: str) -> None:
    """Raise `Refused` unless the name and the PIN will do."""
    try:
        if not one_line(name, MAX_NAME_LENGTH):
            raise ValueError("it is empty")
    except ValueError as error:
        raise Refused(Reason.MALFORMED, f"That name will not do: {error}") from None
    if not (pin.isascii() and pin.isdigit() and 4 <= len(pin) <= 12):
        raise Refused(Reason.MALFORMED, "A PIN has 4 to 12 digits")


def hash_pin(pin: str) -> str:
    """Hash a PIN, in tens of milliseconds. No hash protects so short a secret; the lock-out stops guessing."""
    return pwhash.argon2id.str(pin.encode(), opslimit=2, memlimit=_HASH_BYTES.get()).decode()


@contextmanager
def cheap_pin_hashes() -> Iterator[None]:
    """Make this thread's new hashes quick to check. It is for a simulation, whose PINs protect nothing."""
    token = _HASH_BYTES.set(pwhash.argon2id.MEMLIMIT_MIN)
    try:
        yield
    finally:
        _HASH_BYTES.reset(token)


def pin_matches(pin_hash: str, pin: str) -> bool:
    """Whether the PIN is the one that was hashed. It takes as long as `hash_pin`."""
    try:
        return pwhash.verify(pin_hash.encode(), pin.strip().encode())
    except InvalidkeyError:
        return False


def after_pin_attempt(member: StaffRow, was_right: bool, now_ms: int) -> StaffRow:
    """The member's row with that attempt counted. Each run of `PIN_TRIES` wrong ones locks them out for a while."""
    if was_right:
        return member._replace(failures=0)
    member = member._replace(failures=member.failures + 1)
    if member.failures % PIN_TRIES == 0:
        return member._replace(locked_until_ms=now_ms + PIN_LOCK_MINUTES * 60_000)
    return member
