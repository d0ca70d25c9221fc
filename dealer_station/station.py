"""The station without its sockets: inputs go in, and nothing comes out until `commit` has made them durable."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

from msgspec.structs import replace

from protocol import requests
from protocol.replies import Account, Answer, Refusal, Reply, Settled, Update
from protocol.wire import BadRequest, decode_request
from shoe_reader import ShoeEvent
from table_games import InvariantError, Reason, Refused, net_by_wager
from table_games.spec import RULES_VERSION

from . import cashier
from .access import Client, Clients, RateLimit, Staff
from .ledger import Ledger, escrow_account
from .records import CARD_BEARING, Heard, Input, KeyAdded, Outcome, Role, Started, TableInput, TimeUp
from .running_table import RunningTable
from .storage import schema
from .storage.store import Origin, Store
from .table import machine
from .table.faults import require_supervisor
from .table_file import TableConfig

SOFTWARE = f"livebank {version('livebank')}, rules {RULES_VERSION}"
OFFLINE_SECONDS = 12

_CONSOLE = requests.Look | requests.TableCommand | requests.CashCommand
_MAY_SEND = {"seat": requests.SeatRequest, "console": _CONSOLE, "owner": _CONSOLE | requests.OwnerCommand}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Clock:
    seconds: Callable[[], float] = time.monotonic  # closes windows
    epoch: Callable[[], float] = time.time  # dates the journal


@dataclass
class Outbox:
    replies: list[tuple[bytes, Reply]] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    revoked: bool = False


class Station:
    def __init__(self, configs: Sequence[TableConfig], store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._run = secrets.token_hex(8)
        self._outbox = Outbox()
        self._rate = RateLimit(configs[0].network.requests_per_second)
        self._heard_at: dict[int, float] = {}
        self._staff = Staff(store)
        self.clients = Clients(store)
        self.ledger = Ledger(dict(store.rows(schema.balances)))
        self.tables = {config.id: RunningTable(config, store, self._run) for config in configs}
        for table in self.tables.values():
            self._happen(table, Started(table.config.setup, SOFTWARE))

    def add_own_key(self, key: str, role: Role) -> None:
        if not self.clients.has_known(key):
            self.clients.enrol(key, role)
            self._record(Origin(self._now_ms()), Input(KeyAdded(key, role)), Outcome())

    def hear(self, table: RunningTable, event: ShoeEvent) -> None:
        if event.event != "card":
            log.info("%s: reader: %s %s", table.config.name, event.event, event.detail)
        table.reader_detail = event.detail
        self._happen(table, Heard(event))

    def close_due_windows(self) -> None:
        for table in self.tables.values():
            if table.deadline is not None and table.deadline <= self._clock.seconds():
                self._happen(table, TimeUp())

    def heartbeats(self) -> list[Update]:
        return [table.update(self._clock.seconds(), heartbeat=True) for table in self.tables.values()]

    def commit(self) -> Outbox:
        self._store.commit()
        outbox, self._outbox = self._outbox, Outbox()
        return outbox

    def receive(self, route: bytes, key: str, data: bytes) -> None:
        """Take one request. Its reply waits in the outbox, with `route` to say where it goes."""
        if not (client := self.clients.enrolled(key)):
            return
        now, table = self._clock.seconds(), next(iter(self.tables.values()))
        self._heard_at[client.id] = now
        request_id, refusal, answer, repeat = "", None, None, False
        try:
            allowed = self._rate.allows(client, now)
            request = decode_request(data)
            request_id = request.id
            if not allowed:
                raise Refused(Reason.TOO_FAST, f"More than {self._rate.per_second} requests a second")
            if request.table and request.table not in self.tables:
                raise Refused(Reason.UNKNOWN, "There is no such table")
            table = self.tables.get(request.table, table)
            refusal, answer, repeat = self._answer(client, table, request)
        except Refused as refused:
            request_id = refused.request_id if isinstance(refused, BadRequest) else request_id
            refusal = Refusal(refused.reason, refused.message)
        credit = self.ledger.credit(client.seat)
        account = Account(client.seat, credit, self._store.length, client.locked) if client.seat else None
        reply = Reply(requests.VERSION, request_id, self._run, table.seq, refusal, answer, account, repeat)
        self._outbox.replies.append((route, reply))

    def _answer(
        self, client: Client, table: RunningTable, request: requests.Request
    ) -> tuple[Refusal | None, Answer | None, bool]:
        body, now = request.body, self._clock.seconds()
        if not isinstance(body, _MAY_SEND[client.role]):
            raise Refused(Reason.FORBIDDEN, f"A {client.role}'s key cannot send {type(body).__name__}")
        if isinstance(body, requests.Ping):
            return None, None, False
        if isinstance(body, requests.Join):
            return None, table.snapshot(client.seat, now), False
        if isinstance(body, requests.Look):
            rows = [
                table.seat_row(seat, self._is_online(terminal), terminal.locked, self.ledger.credit(seat))
                for seat, terminal in sorted(self.clients.seats.items())
            ]
            return None, table.view(rows, now), False
        if isinstance(body, requests.Report) and (settled := self._settled(client, table, body)).wagers == body.wagers:
            return None, settled, False
        recorded = replace(body, pin="") if isinstance(body, requests.AddSupervisor) else body
        if first := self._store.first_answer(client.id, request.id):
            if first[0].body != recorded:
                raise Refused(Reason.REPEATED, "That request id has been used for something else")
            return first[1].refusal, first[1].answer, True
        entry = Input(recorded, client.seat, self.ledger.credit(client.seat), salt=_salt_for(body))
        outcome = self._carry_out(client, table, request, entry)
        return outcome.refusal, outcome.answer, False

    def _carry_out(self, client: Client, table: RunningTable, request: requests.Request, entry: Input) -> Outcome:
        origin = Origin(self._now_ms(), client=client.id, request_id=request.id)
        try:
            if request.approval and client.role != "seat":
                entry = replace(entry, supervisor=self._staff.approve(request.approval, origin.at_ms))
            if client.locked and isinstance(entry.body, requests.PlaceBets) and entry.body.bets:
                raise Refused(Reason.LOCKED, "This terminal is locked; please call an attendant")
            if isinstance(entry.body, TableInput):
                return self._apply(table, entry, client.id, request.id)
            outcome = self._off_table(client, table, request.body, entry)
        except Refused as refused:
            outcome = Outcome(refusal=Refusal(refused.reason, refused.message))
        if isinstance(entry.body, requests.Adjust | requests.Report):
            origin = Origin(origin.at_ms, table.config.id, entry.body.round, client.id, request.id)
        self._record(origin, entry, outcome)
        return outcome

    def _off_table(self, client: Client, table: RunningTable, body: requests.Body, entry: Input) -> Outcome:
        outcome = Outcome()
        match body:
            case requests.Report():
                log.warning("Seat %d's result for round %d differs from the station's", client.seat, body.round)
                client.mismatches += 1
                self.clients.save(client)
                outcome.answer = self._settled(client, table, body)
            case requests.BuyIn():
                outcome.transfers = [cashier.buy_in(body, self.ledger.credit(self.clients.at(body.seat).seat))]
            case requests.CashOut():
                playing = any(body.seat in other.play.bets for other in self.tables.values())
                outcome.transfers = [cashier.cash_out(body, self.ledger.credit(body.seat), playing)]
            case requests.Adjust():
                require_supervisor(entry)
                played = self._store.seat_round(table.config.id, body.round, body.seat) is not None
                outcome.transfers = [cashier.adjust(body, self.ledger.credit(body.seat), played)]
            case requests.Unlock():
                require_supervisor(entry)
                self.clients.at(body.seat).mismatches = 0
                self.clients.save(self.clients.at(body.seat))
            case requests.Enrol():
                self.clients.enrol(body.key, "seat" if body.seat else "console", body.seat or 0)
            case requests.Revoke():
                self.clients.revoke(body)
                self._outbox.revoked = True
            case requests.AddSupervisor():
                self._staff.add_supervisor(body)
        if isinstance(body, requests.CashCommand):
            table.seq += 1
            self._outbox.updates.append(table.update(self._clock.seconds(), refresh_seat=body.seat))
        return outcome

    def _settled(self, client: Client, table: RunningTable, report: requests.Report) -> Settled:
        if not (played := self._store.seat_round(table.config.id, report.round, client.seat)):
            raise Refused(Reason.UNKNOWN, f"This seat has no part in a final round {report.round}")
        return Settled(net_by_wager(played.results))

    def _happen(self, table: RunningTable, body: TableInput) -> None:
        self._apply(table, Input(body, salt=_salt_for(body)))

    def _apply(self, table: RunningTable, entry: Input, client: int = 0, request_id: str | None = None) -> Outcome:
        play, round_ = table.play, table.play.carry.round
        outcome = machine.apply(play, entry)
        self._record(Origin(self._now_ms(), play.table_id, round_, client, request_id), entry, outcome)
        if play.carry.round != round_:
            if self.ledger.balances.get(escrow_account(play.table_id, round_)):
                raise InvariantError(f"round {round_} has ended with money in its escrow")
            self._store.open_round(play.table_id, play.setup, play.carry, SOFTWARE)
        if update := table.after(outcome, self._clock.seconds()):
            self._outbox.updates.append(update)
        return outcome

    def _record(self, origin: Origin, entry: Input, outcome: Outcome) -> None:
        self._store.append(origin, entry, outcome, self.ledger.post(outcome.transfers))

    def _is_online(self, client: Client) -> bool:
        return client.id in self._heard_at and self._clock.seconds() - self._heard_at[client.id] < OFFLINE_SECONDS

    def _now_ms(self) -> int:
        return int(self._clock.epoch() * 1000)


def _salt_for(body: object) -> bytes:
    return secrets.token_bytes(16) if isinstance(body, CARD_BEARING) else b""
