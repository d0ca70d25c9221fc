"""Requests from a table's camera process, and a supervisor's holds on footage."""

from dealer_station._books.footage import is_held
from protocol import requests
from protocol.replies import Answer, CameraOrders
from table_games import Reason, Refused

from .kinds import ADMISSION, OPERATOR, SUPERVISOR, Context, Decision, Handlers, Senders

handlers = Handlers()

_CAMERA: Senders = ("owner",)  # it runs from the data folder


@handlers.query(requests.CameraBeat, _CAMERA)
def camera_beat(context: Context, beat: requests.CameraBeat) -> Answer:
    context.table.camera.hear(beat, context.now)
    keys = context.state.keys
    version = f"{context.table.run}.{keys.changes}"
    watchers = (row.key for row in keys.by_key.values() if not row.revoked and row.role != "pairing")
    return CameraOrders(context.now_ms, version, None if beat.keys_version == version else list(watchers))


@handlers.command(requests.Filmed, _CAMERA, ADMISSION, is_of_no_table=True)
def filmed(context: Context, request: requests.Filmed) -> Decision:
    """The request as it is journaled is the whole of it. It is of no table, or each recall would read through it."""
    return Decision()


def _check_round_and_reason(context: Context, request: requests.HoldFootage | requests.ReleaseFootage) -> None:
    if not 0 < request.round <= (latest := context.table.status.round):
        raise Refused(Reason.UNKNOWN, f"There is no round {request.round}; the latest is {latest}")
    if not request.reason.strip():
        raise Refused(Reason.MALFORMED, "That needs a reason")


@handlers.command(requests.HoldFootage, OPERATOR, SUPERVISOR)
def hold_footage(context: Context, request: requests.HoldFootage) -> Decision:
    _check_round_and_reason(context, request)
    return Decision(f"Footage of round {request.round} held: {request.reason}")


@handlers.command(requests.ReleaseFootage, OPERATOR, SUPERVISOR)
def release_footage(context: Context, request: requests.ReleaseFootage) -> Decision:
    _check_round_and_reason(context, request)
    if not is_held(context.past().entries(table_id=context.table.id, round_=request.round, with_note=True)):
        raise Refused(Reason.NOT_NOW, f"The footage of round {request.round} is not held")
    return Decision(f"Footage of round {request.round} released: {request.reason}")
