"""The rows that need a crowd. Each sample is taken straight after one of its baseline."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any
from urllib.request import ProxyHandler, build_opener

from prometheus_client.parser import text_string_to_metric_families

from hw_sim._harness.bank import Bank, Stuck
from hw_sim._harness.postgres import PostgresServer
from protocol import requests
from protocol._client import allow_open_files, decode_reply, decode_update, encode, request_ids
from protocol.replies import Reply, Update
from table_games import Card
from table_games._games import benchmark_bets, benchmark_cards

from .baselines import RowBaseline, WireBaseline
from .floor import SECOND_TABLE, RestOfFloor
from .inboxes import BROADCASTS, REPLIES, Inboxes
from .rows import Row
from .table import CAP, TABLE, Players

_QUIET_SECONDS = 0.005  # before each sample, so that it does not pay for what came before it
_ROUNDS_TO_ONE_WITH_ADMIN = 4
_ADMIN_ENDS_SECONDS = 0.5


def measure(terminals: int, rounds: int, *, on_postgres: bool = False) -> dict[str, Row]:
    """On a whole floor. After each fourth of those rounds, one more is played while a supervisor keeps asking."""
    with ExitStack() as stack:
        database = stack.enter_context(PostgresServer()).new_database() if on_postgres else ""
        run = _Run(terminals, stack, TABLE | CAP, SECOND_TABLE, database=database)
        floor = RestOfFloor(run.bank, terminals + 1, stack)
        run.play_round(_new_rows())  # it warms everything up
        rows = _new_rows()
        during_admin = _new_rows()
        for played in range(1, rounds + 1):
            run.play_round(rows)
            if played % _ROUNDS_TO_ONE_WITH_ADMIN == 0:
                with floor.admin():
                    run.play_round(during_admin)
                time.sleep(_ADMIN_ENDS_SECONDS)
        floor.require_in_play()
        return rows | {"card_during_admin": replace(during_admin["card_to_terminals"], target_ratio=1.5)}


def cards_at_one_table(
    terminals: int, rounds: int, prepare: Callable[[Bank, ExitStack], None] | None, table: dict[str, Any] = TABLE
) -> Row:
    """The first row alone, with nothing beside it but what `prepare` starts."""
    with ExitStack() as stack:
        run = _Run(terminals, stack, table, prepare=prepare)
        run.play_round(_new_rows())
        rows = _new_rows()
        for _ in range(rounds):
            run.play_round(rows)
        return rows["card_to_terminals"]


def _new_rows() -> dict[str, Row]:
    return {"card_to_terminals": Row(1.2), "bet_burst": Row(1.8), "settlement": Row(2)}


class _Run:
    def __init__(
        self,
        terminals: int,
        stack: ExitStack,
        first: dict[str, Any],
        *others: dict[str, Any],
        database: str = "",
        prepare: Callable[[Bank, ExitStack], None] | None = None,
    ) -> None:
        allow_open_files(8 * terminals)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._metrics_port = probe.getsockname()[1]
        tables = [table | {"network": {"metrics_port": self._metrics_port}} for table in (first, *others)]
        self.bank = stack.enter_context(Bank(*tables, database=database))
        if prepare:
            prepare(self.bank, stack)
        self._wire = WireBaseline(self.bank.folder.path, terminals, stack)
        self._row_baseline = stack.enter_context(closing(RowBaseline(self.bank.folder)))
        self._players = Players(self.bank, terminals)
        self._replies = stack.enter_context(Inboxes(self._players.links, REPLIES))
        self._broadcasts = stack.enter_context(Inboxes(self._players.links, BROADCASTS))

    def play_round(self, rows: dict[str, Row]) -> None:
        bank = self.bank
        players = self._players
        self._bet(rows["bet_burst"])
        bank.close_betting()
        cards = benchmark_cards(bank.game, players.random)
        while (phase := bank.settle().status.phase) != "betting":
            if phase == "deciding":
                players.decide()
            else:
                self._draw(rows["card_to_terminals"], next(cards))
        if any(session.account and session.account.barred for session in players.sessions):
            raise Stuck("a terminal's results differed from the station's")
        rows["settlement"].measured.append(self._metric("livebank_last_settlement_seconds"))
        rows["settlement"].baseline.append(self._row_baseline.settlement(bank.rig.id))

    def _bet(self, row: Row) -> None:
        sessions = self._players.sessions
        status = self.bank.settle().status
        bets = [benchmark_bets(self.bank.game, self._players.random) for _ in sessions]
        bodies = zip(request_ids(), (requests.PlaceBets(status.round, own, status.rules) for own in bets), strict=False)
        echoes = [encode(requests.Request(requests.VERSION, *request, "1")) for request in bodies]
        self._wire.drain()
        self._quieten()
        row.baseline.append(self._wire.burst(echoes))
        self._quieten()
        began = time.perf_counter()
        for session, own in zip(sessions, bets, strict=True):
            session.place_bets(own)
        self._take(row, began, self._replies.one_each(), decode_reply)
        if any(session.unanswered for session in sessions):  # a ping's late answer was taken for the bet's
            del row.measured[-1], row.baseline[-1], row.applied[-1]
            self.bank.settle()
        if [session.bets for session in sessions] != bets:
            raise Stuck("not every bet was accepted")

    def _draw(self, row: Row, card: Card) -> None:
        self._wire.drain()
        time.sleep(_QUIET_SECONDS)
        row.baseline.append(self._wire.card())
        time.sleep(_QUIET_SECONDS)
        began = time.perf_counter()
        self.bank.shoe.draw(card)
        self._take(row, began, self._broadcasts.one_each(), decode_update)

    def _take(self, row: Row, began: float, messages: list[bytes], decode: Callable[[bytes], Reply | Update]) -> None:
        """On a floor each terminal has a processor of its own, so their turns here are counted apart."""
        row.measured.append(time.perf_counter() - began)
        for session, message in zip(self._players.sessions, messages, strict=True):
            session.receive(decode(message))
        row.applied.append(time.perf_counter() - began)

    def _quieten(self) -> None:
        """Take in the answers to any pings."""
        self.bank.command(requests.Look())
        time.sleep(_QUIET_SECONDS * 4)
        for link, session in zip(self._players.links, self._players.sessions, strict=True):
            for message in link.receive():
                session.receive(message)

    def _metric(self, name: str) -> float:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self._metrics_port}/metrics") as page:
            families = text_string_to_metric_families(page.read().decode())
        samples = (sample for family in families for sample in family.samples)
        return next(each.value for each in samples if (each.name, each.labels) == (name, {"table": self.bank.rig.id}))
