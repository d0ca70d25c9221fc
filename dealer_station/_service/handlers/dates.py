"""The way back for a record that was dated by a clock which was ahead."""

from collections.abc import Iterator

from dealer_station._access.staff import PIN_LOCK_MINUTES
from dealer_station._record.rows import RegisterRow
from dealer_station._service.clock import LEAST_STEP_SECONDS, span
from dealer_station._state.state import State
from protocol import requests
from table_games import Reason, Refused

from .kinds import OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()

_MINUTE_MS = 60_000


@handlers.command(requests.Redate, OPERATOR, SUPERVISOR)
def redate(context: Context, request: requests.Redate) -> Decision:
    """A clock that is behind looks just the same, and would empty past days' reports. So a person gives the date."""
    now = context.table.state.setup.day.local(context.now_ms)
    if request.today.strip() != f"{now:%Y-%m-%d}":
        advice = "If that is wrong, set the computer's clock and restart the station"
        raise Refused(Reason.NOT_NOW, f"The station's clock says {now:%Y-%m-%d %H:%M}. {advice}")
    ahead_ms = context.state.latest_ms - context.now_ms
    if ahead_ms < LEAST_STEP_SECONDS * 1000:
        raise Refused(Reason.NOT_NOW, "The record is not ahead of the clock")
    note = f"The record was {span(ahead_ms / 1000)} ahead of the clock, and is brought back to it"
    return Decision(note, rows=list(_with_times_brought_back(context.state, context.now_ms, ahead_ms)), redates=True)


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
