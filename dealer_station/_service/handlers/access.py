"""Requests that admit and shut out keys and staff."""

from collections.abc import Callable
from functools import partial

from dealer_station._access.staff import REMOVED, check_new_member, hash_pin
from dealer_station._record.rows import StaffRow
from protocol import requests
from table_games import Reason, Refused

from .kinds import ADMISSION, OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()


@handlers.command(requests.Enrol, OPERATOR, ADMISSION)
def enrol(context: Context, request: requests.Enrol) -> Decision:
    keys = context.state.keys
    if request.pairing:
        if not request.seat:
            raise Refused(Reason.MALFORMED, "A pairing code is for a seat")
        expires_ms = context.now_ms + requests.PAIRING_MINUTES * 60_000
        code = keys.new_row(request.key, "pairing", request.seat, expires_ms)
        return Decision(f"Pairing code issued for seat {request.seat}", rows=[code])
    if request.seat:
        if keys.terminal_of(request.seat):
            raise Refused(Reason.REPEATED, f"Seat {request.seat} has a terminal; revoke that one first")
        return Decision(f"Key enrolled for seat {request.seat}", rows=[keys.new_row(request.key, "seat", request.seat)])
    row = keys.new_row(request.key, "display" if request.display else "console")
    return Decision(f"Key enrolled for a {row.role}", rows=[row])


@handlers.command(requests.Pair, ("pairing",))
def pair(context: Context, request: requests.Pair) -> Decision:
    keys = context.state.keys
    code = context.sender
    if not code.seat:
        raise Refused(Reason.REPEATED, "That code has been used")
    # The code's key lasts until it expires, so that the terminal can ask again for a reply that was lost.
    rows = [keys.new_row(request.key, "seat", code.seat), code._replace(seat=0)]
    if replaced := keys.terminal_of(code.seat):
        rows.append(replaced._replace(revoked=True))
    return Decision("Terminal paired", rows=rows)


@handlers.command(requests.Revoke, OPERATOR, ADMISSION)
def revoke(context: Context, request: requests.Revoke) -> Decision:
    keys = context.state.keys
    row = keys.require_terminal(request.seat) if request.seat else keys.by_key.get(request.key)
    if not row or row.revoked or row.role in ("owner", "pairing"):
        raise Refused(Reason.UNKNOWN, "That is not the key of an enrolled terminal or console")
    note = f"Key of seat {request.seat} revoked" if request.seat else "Key revoked"
    return Decision(note, rows=[row._replace(revoked=True)])


@handlers.command(requests.Unlock, OPERATOR, SUPERVISOR)
def unlock(context: Context, request: requests.Unlock) -> Decision:
    terminal = context.state.keys.require_terminal(request.seat)
    return Decision(f"Seat {request.seat} unlocked", rows=[terminal._replace(mismatches=0)])


def _hash_new_pin(context: Context, request: requests.AddStaff) -> Callable[[], str]:
    return partial(hash_pin, request.pin)


@handlers.command(requests.AddStaff, OPERATOR, ADMISSION, prepare=_hash_new_pin, secret_field="pin")
def add_staff(context: Context, request: requests.AddStaff) -> Decision:
    check_new_member(request.name, request.pin)
    row = context.state.staff.new_row(request.name, request.role, pin_hash=context.prepared)
    return Decision(f"{request.name} made a {request.role}", rows=[row])


@handlers.command(requests.RemoveStaff, OPERATOR, ADMISSION)
def remove_staff(context: Context, request: requests.RemoveStaff) -> Decision:
    if not (member := context.state.staff.member(request.name)):
        raise Refused(Reason.UNKNOWN, "Nobody on the staff has that name")
    return Decision(f"{request.name} removed from the staff", rows=[StaffRow(member.name, REMOVED, "")])
