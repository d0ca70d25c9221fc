"""Named staff, their PINs, and what each role may do."""

import unicodedata
from dataclasses import astuple, dataclass

from nacl import pwhash
from nacl.exceptions import InvalidkeyError

from _livebank.settings import either, one_line
from dealer_station._storage import schema
from dealer_station._storage.store import Store
from protocol import requests
from table_games import Reason, Refused

PIN_TRIES = 5
PIN_LOCK_MINUTES = 5

_REMOVED = "removed"
_SUPERVISED = requests.Void | requests.Correct | requests.Override
_ADMISSIONS = requests.Enrol | requests.Revoke | requests.AddStaff | requests.RemoveStaff


@dataclass
class _Member:
    name: str
    role: str
    pin_hash: str
    failures: int = 0
    locked_until_ms: int = 0


def _roles_for(body: requests.Body) -> tuple[str, ...]:
    if isinstance(body, requests.BuyIn | requests.CashOut | requests.Attended):
        return "dealer", "cashier", "supervisor"
    if isinstance(body, requests.Redeem | requests.HandPay):
        return "cashier", "supervisor"
    if isinstance(body, requests.TableCommand) and not isinstance(body, _SUPERVISED):
        return "dealer", "supervisor"
    return ("supervisor",)


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_new_member(name: str, pin: str) -> None:
    try:
        if not one_line(name, 40):
            raise ValueError("it is empty")
    except ValueError as error:
        raise Refused(Reason.MALFORMED, f"That name will not do: {error}") from None
    if not (pin.isascii() and pin.isdigit() and 4 <= len(pin) <= 12):
        raise Refused(Reason.MALFORMED, "A PIN has 4 to 12 digits")


class Staff:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._members = {_plain(row.name): _Member(*row) for row in store.archive.all(schema.staff)}

    def add(self, request: requests.AddStaff) -> None:
        check_new_member(request.name, request.pin)
        # The check runs in the station's loop, so it is kept short; the lock-out is what stops guessing.
        pin_hash = pwhash.argon2id.str(request.pin.encode(), opslimit=2, memlimit=19 * 2**20).decode()
        known = self._members.get(_plain(request.name))
        self._save(_Member(known.name if known else one_line(request.name, 40), request.role, pin_hash))

    def remove(self, name: str) -> None:
        if not (member := self._member(name)):
            raise Refused(Reason.UNKNOWN, "Nobody on the staff has that name")
        self._save(_Member(member.name, _REMOVED, ""))

    def authorise(self, request: requests.Request, dealer: str, owner: bool, now_ms: int) -> tuple[str, bool]:
        """Who answers for an operator's command, and whether a supervisor gave their PIN for it.

        A dealer's work needs only that one is signed in. Whoever holds the data folder's `owner` key could change
        anyone's PIN, so it is not asked for one to admit keys and staff, or to do a dealer's work.
        """
        body, roles = request.body, _roles_for(request.body)
        if request.approval:
            member = self._check_pin(request.approval, now_ms)
            if member.role not in roles:
                raise Refused(Reason.FORBIDDEN, f"That needs a {either(roles)}, and {member.name} is a {member.role}")
            return member.name, member.role == "supervisor"
        if "dealer" in roles and not isinstance(body, requests.SignIn):
            if owner:
                return "", False
            signed_in = self._member(dealer)
            if not signed_in or signed_in.role not in roles:
                raise Refused(Reason.FORBIDDEN, "Sign in first")
            return dealer, False
        if owner and isinstance(body, _ADMISSIONS):
            return "", False
        raise Refused(Reason.FORBIDDEN, f"That needs the name and PIN of a {either(roles)}")

    def _member(self, name: str) -> _Member | None:
        member = self._members.get(_plain(name))
        return member if member and member.role != _REMOVED else None

    def _check_pin(self, approval: requests.Approval, now_ms: int) -> _Member:
        wrong = Refused(Reason.FORBIDDEN, "The name or the PIN is wrong")
        if not (member := self._member(approval.name)):
            raise wrong
        if now_ms < member.locked_until_ms:
            raise Refused(Reason.LOCKED, f"Too many wrong PINs for {member.name}; wait {PIN_LOCK_MINUTES} minutes")
        try:
            pwhash.verify(member.pin_hash.encode(), approval.pin.strip().encode())
            member.failures = 0
        except InvalidkeyError:
            member.failures += 1
            if member.failures % PIN_TRIES == 0:
                member.locked_until_ms = now_ms + PIN_LOCK_MINUTES * 60_000
        self._save(member)
        if member.failures:
            raise wrong
        return member

    def _save(self, member: _Member) -> None:
        self._members[_plain(member.name)] = member
        self._store.register(schema.staff, astuple(member))
