"""Takes each request from its bytes to its reply: the sender's key, the handler, any slow work, and the record."""

import logging
from concurrent.futures import Future
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow
from dealer_station._table.conversion import as_working
from protocol._server import BadRequest, decode_request, request_id_in, wire_tag
from protocol.replies import Answer, Refusal, Reply, Voucher
from protocol.requests import VERSION, Request
from table_games import Reason, Refused

from .decide import decide, stored_body
from .handlers import HANDLERS
from .handlers.kinds import OPERATOR, Command, Context, Handler, Query, Research, TableCommand
from .key_limits import KeyLimits
from .live_table import LiveTable
from .preparing import NOTHING_TO_PREPARE, Prepared, begin_preparing, has_slow_work, pin_hashes_for
from .station import Station
from .workers import Workers, encoded_answer

OFFLINE_SECONDS = 12
MAX_WAITING_REQUESTS = 32  # of one key's commands, and of its readings

log = logging.getLogger(__name__)


class _Call(Struct):
    """A request that has been let in, and not yet answered."""

    route: bytes  # where its reply goes
    key: str
    request: Request
    handler: Handler
    size: int  # of the request, in bytes
    table: LiveTable
    work: Future[Any] | None = None  # `None` while it only waits behind another request of its key


class Reception:
    """Replies wait in the station's outbox. A connection's commands are carried out in the order in which they came."""

    def __init__(self, station: Station, workers: Workers, requests_per_second: int) -> None:
        self._station = station
        self.workers = workers
        self.limits = KeyLimits(station, requests_per_second)
        self._first_table = next(iter(station.tables.values()))
        self._heard_at: dict[int, float] = {}  # by the id of a key
        self._waiting: dict[str, list[_Call]] = {}  # by key, oldest first

    def online(self) -> set[int]:
        """The ids of the keys that have been heard from lately."""
        since = self._station.clock.seconds() - OFFLINE_SECONDS
        return {key_id for key_id, heard_at in self._heard_at.items() if heard_at > since}

    def receive(self, route: bytes, key: str, data: bytes) -> None:
        """Take one request. One from a key that is not enrolled gets no reply."""
        clock = self._station.clock
        keys = self._station.state.keys
        now = clock.seconds()
        now_ms = clock.now_ms()
        if not (sender := keys.enrolled(key, now_ms)):
            if former := keys.by_key.get(key):
                self.limits.count_unheeded(former, len(data), now)
            return
        self._heard_at[sender.id] = now
        try:
            self.limits.count_request(sender, len(data), now)
        except Refused as refused:
            self._reply(route, key, request_id_in(data), self._first_table, self._refusal(refused))
            return
        try:
            request = decode_request(data)
        except BadRequest as bad:
            self._reply(route, key, bad.request_id, self._first_table, self._refusal(bad))
            return
        table = self._station.tables.get(request.table, self._first_table)
        call = _Call(route, key, request, HANDLERS[type(request.body)], len(data), table)
        try:
            self._let_in(sender, call)
            if not self._joins_queue(call) and not self._attend(call, self._context(table, sender, now, now_ms)):
                self._waiting.setdefault(key, []).append(call)
        except Refused as refused:
            self._reply(route, key, request.id, call.table, self._refusal(refused))

    def finish_slow_work(self) -> None:
        """Go on with each request whose slow work is done, and with the commands that waited behind it."""
        for key, calls in list(self._waiting.items()):
            still_waiting: list[_Call] = []
            for call in calls:
                try:
                    if _is_behind(call, still_waiting) or not self._resume(call):
                        still_waiting.append(call)
                except Refused as refused:
                    self._reply(call.route, key, call.request.id, call.table, self._refusal(refused))
            if still_waiting:
                self._waiting[key] = still_waiting
            else:
                del self._waiting[key]

    def has_command_waiting(self, table: LiveTable) -> bool:
        """Whether an operator's input for the table has come, and waits for its PIN to be checked."""
        return any(
            call.table is table and call.request.approval and isinstance(call.handler, TableCommand)
            for calls in self._waiting.values()
            for call in calls
        )

    def _let_in(self, sender: KeyRow, call: _Call) -> None:
        request = call.request
        tables = self._station.tables
        if request.table and request.table not in tables:
            raise Refused(Reason.UNKNOWN, f"There is no such table; this station has {', '.join(tables)}")
        if sender.role not in call.handler.senders:
            raise Refused(Reason.FORBIDDEN, f"A {sender.role}'s key cannot send {wire_tag(type(request.body))}")

    def _joins_queue(self, call: _Call) -> bool:
        """Whether the request is left to wait: as a copy of one that is waiting, or behind an earlier one."""
        waiting = self._waiting.get(call.key)
        if not waiting or isinstance(call.handler, Query):
            return False
        if copy := next((earlier for earlier in waiting if earlier.request == call.request), None):
            # Its connection may be a new one, and then all that waited on the old one moves, to keep its order.
            for earlier in [earlier for earlier in waiting if earlier.route == copy.route]:
                earlier.route = call.route
            return True
        if sum(_is_command(earlier) == _is_command(call) for earlier in waiting) >= MAX_WAITING_REQUESTS:
            self.limits.report(call.key, f"had more than {MAX_WAITING_REQUESTS} requests waiting")
            raise Refused(Reason.TOO_FAST, f"More than {MAX_WAITING_REQUESTS} requests are waiting")
        if is_behind := _is_behind(call, waiting):
            waiting.append(call)
        return is_behind

    def _resume(self, call: _Call) -> bool:
        """As `_attend`, for a request that has waited."""
        if call.work and not call.work.done():
            return False
        clock = self._station.clock
        now_ms = clock.now_ms()
        if not (sender := self._station.state.keys.enrolled(call.key, now_ms)):
            return True  # its key has been revoked meanwhile
        return self._attend(call, self._context(call.table, sender, clock.seconds(), now_ms))

    def _attend(self, call: _Call, context: Context) -> bool:
        """Answer a request and return True, or return False while its slow work is being done. Raises `Refused`."""
        handler = call.handler
        if isinstance(handler, Query):
            answer = handler.answer(context, call.request.body)
            self._reply(call.route, call.key, call.request.id, call.table, answer=answer, is_to_query=True)
        elif isinstance(handler, Research):
            call.work = call.work or self.workers.read(
                partial(encoded_answer, handler.plan(context, call.request.body))
            )
            if not call.work.done():
                return False
            self._answer(call, _result_of(call.work))
        else:
            return self._attend_command(call, context, handler)
        return True

    def _attend_command(self, call: _Call, context: Context, handler: Command | TableCommand) -> bool:
        request = call.request
        if isinstance(handler, Command) and handler.unless and (answer := handler.unless(context, request.body)):
            self._answer(call, answer)
            return True
        if first := self._station.journal.record_of_request(context.sender.id, request.id):
            if first.input.body != stored_body(handler, request.body):
                raise Refused(Reason.REPEATED, "That request id has been used for something else")
            self._answer_from(call, first, repeat=True)
            return True
        if not call.work:  # a PIN that has been checked is always counted
            self.limits.require_journal_room(context.sender, context.now)
        if not (prepared := self._prepared(call, context, handler)):
            return False
        context.prepared = prepared.for_handler
        decided = decide(context, handler, request, prepared.right_pins)
        record = self._station.enter(decided.record)
        if row := self._station.journal.last_request_row:
            is_play = isinstance(handler, TableCommand) and not record.outcome.refusal
            self.limits.count_record(context.sender, call.size, row, context.now, is_play=is_play)
        if decided.then:
            decided.then()
            self._station.give_new_setups()
        seat_changed = getattr(request.body, "seat", None)
        if seat_changed and not context.sender.seat and not record.outcome.refusal:
            call.table.announce(context.now, refresh_seat=seat_changed)
        self._answer_from(call, record, repeat=False)
        return True

    def _prepared(self, call: _Call, context: Context, handler: Command | TableCommand) -> Prepared | None:
        """The result of the command's slow work, which is started here, or `None` until that is done."""
        pin_hashes = pin_hashes_for(context, call.request)
        if not pin_hashes and not has_slow_work(handler):
            return NOTHING_TO_PREPARE
        # A PIN may have been changed while it was being checked.
        if not call.work or _result_of(call.work).pin_hashes != pin_hashes:
            call.work = begin_preparing(self.workers, context, handler, call.request, pin_hashes)
        return _result_of(call.work) if call.work.done() else None

    def _context(self, table: LiveTable, sender: KeyRow, now: float, now_ms: int) -> Context:
        station = self._station
        return Context(
            station.state,
            table,
            station.tables,
            sender,
            now,
            now_ms,
            station.voice,
            self.online,
            station.journal,
            station.accounts,
            station.leadership,
            station.packer,
            station.seat_lists,
        )

    def _answer(self, call: _Call, answer: Answer | None) -> None:
        self._reply(call.route, call.key, call.request.id, call.table, answer=answer)

    def _answer_from(self, call: _Call, record: Record, *, repeat: bool) -> None:
        answer = as_working(record.outcome.answer)
        if isinstance(answer, Voucher):
            answer = replace(answer, number=self._station.journal.seal.voucher_number(answer.serial, answer.issued))
        refusal = as_working(record.outcome.refusal)
        self._reply(call.route, call.key, call.request.id, call.table, refusal, answer, repeat)

    def _refusal(self, refused: Refused) -> Refusal:
        return Refusal(refused.reason, self._station.voice.render(refused.phrase))

    def _reply(
        self,
        route: bytes,
        key: str,
        request_id: str,
        table: LiveTable,
        refusal: Refusal | None = None,
        answer: Answer | None = None,
        repeat: bool = False,
        *,
        is_to_query: bool = False,
    ) -> None:
        station = self._station
        sender = station.state.keys.by_key[key]
        account = station.accounts.of(sender, station.clock.now_ms()) if sender.role == "seat" else None
        currency = station.voice.currency if sender.role in OPERATOR else ""
        reply = Reply(VERSION, request_id, station.run, table.seq, refusal, answer, account, repeat, currency)
        if is_to_query and station.leadership.addresses:
            reply = replace(reply, stations=station.leadership.addresses)
        station.outbox.replies.append((route, reply))


def _is_behind(call: _Call, earlier: list[_Call]) -> bool:
    """Whether it must wait for one of its key's earlier requests.

    A connection's commands keep their order. And a key gives each worker one piece of work at a time, so that another
    key's never waits behind a heap.
    """
    if not _is_command(call):
        return not call.work and any(not _is_command(other) for other in earlier)
    commands = [other for other in earlier if _is_command(other)]
    if any(other.route == call.route for other in commands):
        return True
    return not call.work and _is_slow(call) and any(other.work and _reads(other) == _reads(call) for other in commands)


def _is_slow(command: _Call) -> bool:
    request = command.request
    return bool(request.approval or request.second) or has_slow_work(command.handler)


def _reads(command: _Call) -> bool:
    """Such a command has a worker of its own."""
    return isinstance(command.handler, Command) and bool(command.handler.read)


def _is_command(call: _Call) -> bool:
    return isinstance(call.handler, Command | TableCommand)


def _result_of(work: Future[Any]) -> Any:
    """Slow work that fails is a refusal, and never stops the station."""
    try:
        return work.result()
    except Refused:
        raise
    except Exception as error:
        log.error("Work beside the loop failed: %s: %s", type(error).__name__, error)
        raise Refused(Reason.NOT_NOW, "That could not be done; the station's log says why") from None
