"""A command's slow work, which is done beside the loop before it is decided: its PINs, and its handler's own."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial

from dealer_station._access.staff import pin_matches
from dealer_station._storage import Archive
from protocol.requests import Approval, Request

from .handlers.kinds import OPERATOR, Command, Context, Handler
from .workers import LongReading, Workers

PinHashes = dict[Approval, str]


@dataclass(frozen=True)
class Prepared:
    """What was worked out for a command. Its `repr` keeps the PINs out of logs and tracebacks."""

    pin_hashes: PinHashes = field(default_factory=dict, repr=False)  # those that the PINs were checked against
    right_pins: tuple[Approval, ...] = field(default=(), repr=False)
    for_handler: object = None


NOTHING_TO_PREPARE = Prepared()


def has_slow_work(handler: Handler) -> bool:
    return isinstance(handler, Command) and bool(handler.prepare or handler.read)


def pin_hashes_for(context: Context, request: Request) -> PinHashes:
    """The hash to check each of a request's approvals against. Someone unknown or locked out has none."""
    if context.sender.role not in OPERATOR:
        return {}
    return {
        approval: member.pin_hash
        for approval in (request.approval, request.second)
        if approval and (member := context.state.staff.member(approval.name))
        if member.locked_until_ms <= context.now_ms
    }


def begin_preparing(
    workers: Workers, context: Context, handler: Handler, request: Request, pin_hashes: PinHashes
) -> Future[Prepared]:
    """Raises `Refused` if the handler can already see that it will refuse."""
    member = context.state.staff.member(request.approval.name) if request.approval else None
    if isinstance(handler, Command) and handler.read and member and member.role in handler.authority.roles:
        return workers.read(LongReading(partial(_check_pins_and_read, pin_hashes, handler.read(context, request.body))))
    work = handler.prepare(context, request.body) if isinstance(handler, Command) and handler.prepare else None
    return workers.compute(partial(_check_pins_and_work, pin_hashes, work))


def _check_pins_and_work(pin_hashes: PinHashes, work: Callable[[], object] | None) -> Prepared:
    right_pins = tuple(approval for approval, pin_hash in pin_hashes.items() if pin_matches(pin_hash, approval.pin))
    return Prepared(pin_hashes, right_pins, work() if work else None)


def _check_pins_and_read(pin_hashes: PinHashes, reading: Callable[[Archive], object], archive: Archive) -> Prepared:
    prepared = _check_pins_and_work(pin_hashes, None)
    if pin_hashes and len(prepared.right_pins) == len(pin_hashes):
        return replace(prepared, for_handler=reading(archive))
    return prepared
