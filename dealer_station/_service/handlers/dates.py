"""Closing a gaming day, and the way back for a record that was dated by a clock which was ahead."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from dealer_station._access.staff import PIN_LOCK_MINUTES
from dealer_station._books.closing import EndedDay, ended_day
from dealer_station._record.accounts import EXPIRED, TransferKind
from dealer_station._record.outcomes import Transfer
from dealer_station._record.rows import DayRow, RegisterRow
from dealer_station._service.clock import LEAST_STEP_SECONDS, span
from dealer_station._state.state import State
from dealer_station._storage import Archive
from protocol import requests
from table_games import Reason, Refused

from .kinds import OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()

_MINUTE_MS = 60_000
_YEARS = range(1900, 3000)


def _require_open(context: Context, day: str) -> None:
    if day in context.state.cage.closed_days:
        raise Refused(Reason.REPEATED, f"The day {day} has been closed")


def _read_day(context: Context, request: requests.CloseDay) -> Callable[[Archive], EndedDay]:
    try:
        day = date.fromisoformat(request.day.strip())
    except ValueError:
        raise Refused(Reason.MALFORMED, "Write the day as 2026-12-31") from None
    if day.year not in _YEARS:
        raise Refused(Reason.MALFORMED, f"Check the year of {day}")
    _require_open(context, str(day))
    context.past()  # all of the day's records must be on the disk, for another process to read
    return partial(ended_day, day=day, now_ms=context.now_ms)


@handlers.command(requests.CloseDay, OPERATOR, SUPERVISOR, read=_read_day)
def close_day(context: Context, request: requests.CloseDay) -> Decision:
    state = context.state
    ended: EndedDay = context.prepared
    _require_open(context, ended.day)
    if context.now_ms < ended.ends_ms or context.past().seq_before(ended.ends_ms) != ended.last_seq:
        raise Refused(Reason.NOT_NOW, "The clock has just changed; try again")
    in_validators = state.cage.vouchers_in_validators()
    expired = state.ledger.expired_vouchers(context.calendar_date)
    transfers = [
        Transfer(TransferKind.EXPIRY, voucher, EXPIRED, state.ledger.balance(voucher))
        for voucher in expired
        if voucher not in in_validators
    ]
    note = f"Gaming day {ended.day} closed"
    if transfers:
        note += f". Expired vouchers of {context.voice.money(sum(each.cents for each in transfers))} written off"
    return Decision(note, transfers=transfers, rows=[DayRow(ended.day, state.seq + 1)], day_report=ended.report)


@handlers.command(requests.Redate, OPERATOR, SUPERVISOR)
def redate(context: Context, request: requests.Redate) -> Decision:
    """A clock that is behind looks just the same, and would empty past days' reports. So a person gives the date."""
    now = context.day.local(context.now_ms)
    if request.today.strip() != context.calendar_date:
        advice = "If that is wrong, set the computer's clock and restart the station"
        raise Refused(Reason.NOT_NOW, f"The station's clock says {now:%Y-%m-%d %H:%M}. {advice}")
    ahead_ms = context.state.latest_ms - context.now_ms
    if ahead_ms < LEAST_STEP_SECONDS * 1000:
        raise Refused(Reason.NOT_NOW, "The record is not ahead of the clock")
    note = f"The record was {span(ahead_ms / 1000)} ahead of the clock, and is brought back to it"
    rows = list(_with_times_brought_back(context.state, context.now_ms, ahead_ms))
    if closed_early := sorted(day for day in context.state.cage.closed_days if day >= context.gaming_day):
        note += f". These days had not really ended, and are open again: {', '.join(closed_early)}"
        rows += [DayRow(day, 0) for day in closed_early]
    return Decision(note, rows=rows, redates=True)


def _with_times_brought_back(state: State, now_ms: int, ahead_ms: int) -> Iterator[RegisterRow]:
    """Each lock-out, pairing code and time limit that ends later than one which was set by the right clock could."""
    for member in state.staff.by_name.values():
        if member.locked_until_ms > now_ms + PIN_LOCK_MINUTES * _MINUTE_MS:
            yield member._replace(locked_until_ms=member.locked_until_ms - ahead_ms)
    for key in state.keys.by_key.values():
        if key.expires_ms > now_ms + requests.PAIRING_MINUTES * _MINUTE_MS:
            yield key._replace(expires_ms=now_ms)
    for sitting in state.sittings.values():
        if sitting.until_ms > now_ms + requests.MAX_LIMIT_MINUTES * _MINUTE_MS:
            yield sitting._replace(until_ms=sitting.until_ms - ahead_ms)
