"""The station without its sockets: inputs go in, and nothing comes out until `commit` has made them durable."""

from collections.abc import Sequence
from typing import get_args

from dealer_station._access.clients import Client, RateLimit
from dealer_station._books import history
from dealer_station._books.recall import recall
from dealer_station._records import Heard, Input, KeyAdded, Outcome, Role, TimeUp
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage.store import Origin, Store
from protocol import requests
from protocol._server import BadRequest, decode_request
from protocol.replies import Answer, Refusal, Reply, Update, Voucher
from shoe_reader import ShoeEvent
from table_games import Reason, Refused

from .commands import carry_out, settled
from .console_views import ConsoleViews
from .floor import Clock, Floor, Outbox
from .running_table import RunningTable

OFFLINE_SECONDS = 12

_OPERATOR = requests.Query | requests.TableCommand | requests.CashCommand | requests.FloorCommand
_MAY_SEND: dict[Role, frozenset[type]] = {
    "seat": frozenset(get_args(requests.SeatRequest)),
    "console": frozenset(get_args(_OPERATOR)),
    "owner": frozenset(get_args(_OPERATOR)),
    "pairing": frozenset([requests.Pair]),
    "display": frozenset([requests.Join, requests.Ping]),
}
_READS = frozenset(get_args(requests.Ping | requests.Join | requests.History | requests.Query))


class Station:
    def __init__(self, configs: Sequence[TableConfig], store: Store, sheets: ParSheets, clock: Clock) -> None:
        self.floor = Floor(configs, store, sheets, clock)
        self.tables, self._seconds = self.floor.tables, clock.seconds
        self._first_table = self.tables[configs[0].id]
        self._rate = RateLimit(configs[0].network.requests_per_second)
        self._heard_at: dict[int, float] = {}
        self._views = ConsoleViews(self.floor)

    def add_own_key(self, key: str, role: Role) -> None:
        if not self.floor.clients.has_known(key):
            self.floor.clients.enrol(key, role)
            self.floor.record(Origin(self.floor.journal_ms()), Input(KeyAdded(key, role)), Outcome())

    def admits(self, key: str, to_broadcast: bool) -> bool:
        client = self.floor.clients.enrolled(key, self.floor.now_ms)
        return client is not None and not (to_broadcast and client.role == "pairing")

    def hear(self, table: RunningTable, event: ShoeEvent) -> None:
        table.reader_detail = event.detail
        table.events_heard += 1
        self.floor.happen(table, Heard(event, table.config.reader.play_report(event, table.play.setup.spec)))

    def due_tables(self) -> list[RunningTable]:
        now = self._seconds()
        return [table for table in self.tables.values() if table.deadline is not None and table.deadline <= now]

    def close_due_windows(self) -> None:
        for table in self.due_tables():
            silent = sorted(table.play.round.deciding) if table.play.round else []
            self.floor.happen(table, TimeUp({seat: self.floor.spendable(seat) for seat in silent}))

    def heartbeats(self) -> list[Update]:
        return [table.update(self._seconds(), heartbeat=True) for table in self.tables.values()]

    def commit(self) -> Outbox:
        self.floor.store.commit()
        outbox, self.floor.outbox = self.floor.outbox, Outbox()
        return outbox

    def online(self) -> set[int]:
        """The ids of the clients that have been heard from lately."""
        since = self._seconds() - OFFLINE_SECONDS
        return {client for client, heard_at in self._heard_at.items() if heard_at > since}

    def receive(self, route: bytes, key: str, data: bytes) -> None:
        """Take one request. Its reply waits in the outbox, with `route` to say where it goes."""
        floor = self.floor
        if not (client := floor.clients.enrolled(key, floor.now_ms)):
            return
        now, table = self._seconds(), self._first_table
        self._heard_at[client.id] = now
        request_id, refusal, answer, repeat = "", None, None, False
        try:
            allowed = self._rate.allows(client, now)
            request = decode_request(data)
            request_id = request.id
            if not allowed:
                raise Refused(Reason.TOO_FAST, f"More than {self._rate.per_second} requests a second")
            if request.table and request.table not in self.tables:
                raise Refused(Reason.UNKNOWN, f"There is no such table; this station has {', '.join(self.tables)}")
            table = self.tables.get(request.table, table)
            refusal, answer, repeat = self._answer(client, table, request)
        except Refused as refused:
            request_id = refused.request_id if isinstance(refused, BadRequest) else request_id
            refusal = Refusal(refused.reason, refused.message)
        account = floor.account(client) if client.role == "seat" else None
        reply = Reply(requests.VERSION, request_id, floor.run, table.seq, refusal, answer, account, repeat)
        floor.outbox.replies.append((route, reply))

    def _answer(
        self, client: Client, table: RunningTable, request: requests.Request
    ) -> tuple[Refusal | None, Answer | None, bool]:
        body, floor = request.body, self.floor
        if type(body) not in _MAY_SEND[client.role]:
            raise Refused(Reason.FORBIDDEN, f"A {client.role}'s key cannot send {type(body).__name__}")
        if type(body) in _READS:
            return None, self._read(client, table, body), False
        if type(body) is requests.Report and (ours := settled(floor, client, table, body)).wagers == body.wagers:
            return None, ours, False
        outcome, repeat = carry_out(floor, client, table, request)
        answer = floor.cashier.numbered(outcome.answer) if type(outcome.answer) is Voucher else outcome.answer
        return outcome.refusal, answer, repeat

    def _read(self, client: Client, table: RunningTable, body: requests.Body) -> Answer | None:
        """Answer a request that changes nothing, and so is not journaled."""
        floor, archive = self.floor, self.floor.store.archive
        match body:
            case requests.Join():
                sheet = floor.sheets.find(table.play.setup.spec) if table.play.setup.hints and client.seat else None
                return table.snapshot(client.seat, self._seconds(), sheet.plays if sheet else None)
            case requests.Look():
                return self._views.of(table, self.online(), self._seconds())
            case requests.History():
                return history.last_rounds(
                    archive, client.seat, floor.sittings[client.seat].since_seq, floor.store.length
                )
            case requests.Recall():
                return recall(archive, table.config.id, body, floor.now_ms())
            case requests.Chart():
                return history.takings(archive, table.config.id, table.play.setup.day, floor.now_ms())
            case requests.Identify():
                floor.announce(table, identify_seat=floor.clients.at(body.seat).seat)
        return None
