"""`decide`: from the state and a command, the record of what happens. It changes nothing; `apply` does that."""

import secrets
from collections.abc import Callable, Collection

import msgspec

from _livebank.settings import either
from dealer_station._access.staff import PIN_LOCK_MINUTES, after_pin_attempt
from dealer_station._record import inputs
from dealer_station._record.inputs import Input
from dealer_station._record.outcomes import Outcome, Refusal
from dealer_station._record.record import Record
from dealer_station._record.rows import RegisterRow, StaffRow
from dealer_station._state.state import NOT_YET_PLAYED, State
from protocol.requests import Approval, Body, Request
from table_games import Reason, Refused

from .cash_controls import under_cash_controls
from .handlers.kinds import CASHIER, OPERATOR, Authority, Command, Context, TableCommand

_WRONG_PIN = "The name or the PIN is wrong"


class Decided(msgspec.Struct, frozen=True):
    """A record, and what the running station does once it has been applied."""

    record: Record
    then: Callable[[], None] | None = None


def decide(
    context: Context, handler: Command | TableCommand, request: Request, right_pins: Collection[Approval]
) -> Decided:
    """The record of a command, carried out or refused. `right_pins` are its approvals that passed the check."""
    state = context.state
    seat = context.sender.seat
    body = stored_body(handler, request.body)
    rows: list[RegisterRow] = []
    signer = None
    then = None
    at_ms = _journal_ms(state, context.now_ms)
    try:
        if context.sender.role in OPERATOR:
            signer = _authorise(context, handler.authority, request, right_pins, rows)
            context.signer = signer
            if request.second:
                context.second = _second_person(context, request.second, right_pins, rows)
        if isinstance(handler, TableCommand):
            handler.check(context, request.body)
            outcome = NOT_YET_PLAYED
            note = handler.note(context, request.body)
        else:
            decision = under_cash_controls(context, handler.decide(context, request.body))
            outcome = Outcome(
                answer=decision.answer,
                transfers=list(decision.transfers),
                large_cash=decision.large_cash,
                day_report=decision.day_report,
            )
            note = decision.note
            rows += decision.rows
            then = decision.then
            if decision.redates:
                at_ms = context.now_ms
    except Refused as refused:
        outcome = Outcome(refusal=Refusal(refused.reason, context.voice.render(refused.phrase)))
        note = ""
    given = Input(
        body,
        seat=seat,
        credit_cents=state.spendable(seat),
        staff=signer.name if signer else "",
        supervised=signer is not None and request.approval is not None and signer.role == "supervisor",
        salt=_salt_for(body),
        second=context.second.name if context.second else "",
    )
    record = Record(
        seq=state.seq + 1,
        at_ms=at_ms,
        input=given,
        outcome=outcome,
        table_id="" if isinstance(handler, Command) and handler.is_of_no_table else context.table.id,
        round=_round_of(context, handler, request.body, reaches_table=outcome is NOT_YET_PLAYED),
        client=context.sender.id,
        request_id=request.id,
        registered=rows,
        note=f"Seat {seat}: {note}" if note and seat else note,
    )
    return Decided(record, then)


def decide_happening(state: State, table_id: str, body: inputs.TableInput, now_ms: int) -> Record:
    """The record of an input for a table that is nobody's request: a start, a reader's event, or time running out."""
    table = state.tables.get(table_id)
    given = Input(body, salt=_salt_for(body))
    round_ = table.carry.round if table else 0
    return Record(state.seq + 1, _journal_ms(state, now_ms), given, NOT_YET_PLAYED, table_id, round_)


def decide_own_key(state: State, key: str, role: inputs.Role, now_ms: int) -> Record:
    """The record that enrols one of the station's own keys."""
    given = Input(inputs.KeyAdded(key, role))
    return Record(
        state.seq + 1, _journal_ms(state, now_ms), given, Outcome(), registered=[state.keys.new_row(key, role)]
    )


def decide_warning(state: State, kind: str, note: str, client: int, now_ms: int) -> Record:
    """The record of something that the station has noticed, which changes nothing."""
    given = Input({"type": kind})
    return Record(state.seq + 1, _journal_ms(state, now_ms), given, Outcome(), client=client, note=note)


def stored_body(handler: Command | TableCommand, body: Body) -> inputs.Body:
    """A request's body, as the journal holds it."""
    if isinstance(handler, TableCommand):
        return msgspec.convert(body, handler.stored_as, from_attributes=True)
    # Through the wire's own encoding, so that it equals what is read back from the journal.
    fields: inputs.AsSent = msgspec.msgpack.decode(msgspec.msgpack.encode(body))
    if handler.secret_field:
        fields[handler.secret_field] = ""
    return fields


def _round_of(context: Context, handler: Command | TableCommand, body: Body, *, reaches_table: bool) -> int:
    """A table's input belongs to its open round. Another command belongs to one only if it names it."""
    if isinstance(handler, Command):
        return int(getattr(body, "round", 0))
    return context.table.state.carry.round if reaches_table else 0


def _journal_ms(state: State, now_ms: int) -> int:
    """Never earlier than the journal's latest entry, whatever is done to the system's clock."""
    return max(state.latest_ms, now_ms)


def _salt_for(body: inputs.Body) -> bytes:
    return secrets.token_bytes(16) if inputs.tag_of(body) in inputs.CARD_BEARING else b""


def _authorise(
    context: Context, authority: Authority, request: Request, right_pins: Collection[Approval], rows: list[RegisterRow]
) -> StaffRow | None:
    """Who answers for an operator's command, or `None` for the owner's key alone. Raises `Refused`.

    An attempt at a PIN is counted in `rows`, whether or not the command is then refused.
    """
    staff = context.state.staff
    if request.approval:
        member = _member_with_pin(context, request.approval, authority, right_pins, rows)
        if authority.dealer_must_sign_in and member.role == "dealer" and not context.state.table_of(member.name):
            raise Refused(Reason.FORBIDDEN, f"{member.name} must sign in at a table first")
        return member
    if authority.owner_needs_no_pin and context.sender.role == "owner":
        return None
    if not authority.dealer_needs_no_pin:
        raise Refused(Reason.FORBIDDEN, f"That needs the name and PIN of a {either(authority.roles)}")
    dealer = staff.member(context.table.state.carry.dealer)
    if not dealer or dealer.role not in authority.roles:
        raise Refused(Reason.FORBIDDEN, "Sign in first")
    return dealer


def _second_person(
    context: Context, approval: Approval, right_pins: Collection[Approval], rows: list[RegisterRow]
) -> StaffRow:
    signer = context.signer
    if not signer:
        raise Refused(Reason.FORBIDDEN, "A second person's approval needs a first person's")
    if context.state.staff.member(approval.name) == signer:
        raise Refused(Reason.FORBIDDEN, f"{signer.name} cannot approve their own work")
    return _member_with_pin(context, approval, CASHIER, right_pins, rows)


def _member_with_pin(
    context: Context,
    approval: Approval,
    authority: Authority,
    right_pins: Collection[Approval],
    rows: list[RegisterRow],
) -> StaffRow:
    pin_is_right = approval in right_pins
    if not (member := context.state.staff.member(approval.name)):
        raise Refused(Reason.FORBIDDEN, _WRONG_PIN)
    if context.now_ms < member.locked_until_ms:
        raise Refused(Reason.LOCKED, f"Too many wrong PINs for {member.name}; wait {PIN_LOCK_MINUTES} minutes")
    if (counted := after_pin_attempt(member, pin_is_right, context.now_ms)) != member:
        rows.append(counted)
    if not pin_is_right:
        raise Refused(Reason.FORBIDDEN, _WRONG_PIN)
    if member.role not in authority.roles:
        needed = either(authority.roles)
        raise Refused(Reason.FORBIDDEN, f"That needs a {needed}, and {member.name} is a {member.role}")
    return member
