"""The three rows that need a crowd. Each sample is taken straight after one of its baseline."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack
from math import inf
from typing import Any
from urllib.request import ProxyHandler, build_opener

from prometheus_client.parser import text_string_to_metric_families

from hw_sim._harness.bank import Bank, Stuck
from protocol import requests
from protocol._client import allow_open_files, decode_reply, decode_update, encode, request_ids
from protocol.replies import Reply, Update
from table_games import Card
from table_games._games import benchmark_bets, benchmark_cards

from .baselines import WireBaseline, row_baseline
from .inboxes import BROADCASTS, REPLIES, Inboxes
from .rows import Row
from .table import TABLE, Players

_QUIET_SECONDS = 0.005  # before each sample, so that it does not pay for what came before it


def measure(
    terminals: int,
    rounds: int,
    stop_at: float = inf,
    prepare: Callable[[Bank, ExitStack], None] | None = None,
    table: dict[str, Any] = TABLE,
) -> dict[str, Row]:
    """No round after the second begins once `time.monotonic` has passed `stop_at`."""
    allow_open_files(8 * terminals)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics_port = probe.getsockname()[1]
    with ExitStack() as stack:
        bank = stack.enter_context(Bank(table | {"network": {"metrics_port": metrics_port}}))
        if prepare:
            prepare(bank, stack)
        run = _Run(bank, terminals, metrics_port, stack)
        run.play_round()
        run.rows = _new_rows()  # the first round warms everything up
        for played in range(rounds):
            if played < 2 or time.monotonic() < stop_at:
                run.play_round()
        return run.rows


def _new_rows() -> dict[str, Row]:
    return {"card_to_terminals": Row(1.3), "bet_burst": Row(2), "settlement": Row(2.5)}


class _Run:
    def __init__(self, bank: Bank, terminals: int, metrics_port: int, stack: ExitStack) -> None:
        self._bank = bank
        self._metrics_port = metrics_port
        self.rows = _new_rows()
        self._wire = WireBaseline(bank.folder.path, terminals, stack)
        self._row_baseline = stack.enter_context(row_baseline(bank.folder.sqlite_file))
        self._players = Players(bank, terminals)
        links = self._players.links
        self._replies, self._broadcasts = (
            stack.enter_context(Inboxes(links, which)) for which in (REPLIES, BROADCASTS)
        )
        self._settling_seconds = 0.0

    def play_round(self) -> None:
        bank = self._bank
        players = self._players
        self._bet()
        bank.close_betting()
        cards = benchmark_cards(bank.game, players.random)
        while (phase := bank.settle().status.phase) != "betting":
            if phase == "deciding":
                players.decide()
            else:
                self._draw(next(cards))
        if any(session.account and session.account.barred for session in players.sessions):
            raise Stuck("a terminal's results differed from the station's")
        before = self._settling_seconds
        self._settling_seconds = self._metric("livebank_settlement_seconds_sum")
        self.rows["settlement"].measured.append(self._settling_seconds - before)
        self.rows["settlement"].baseline.append(self._row_baseline.settlement())

    def _bet(self) -> None:
        sessions = self._players.sessions
        row = self.rows["bet_burst"]
        status = self._bank.settle().status
        bets = [benchmark_bets(self._bank.game, self._players.random) for _ in sessions]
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
            self._bank.settle()
        if [session.bets for session in sessions] != bets:
            raise Stuck("not every bet was accepted")

    def _draw(self, card: Card) -> None:
        row = self.rows["card_to_terminals"]
        self._wire.drain()
        time.sleep(_QUIET_SECONDS)
        row.baseline.append(self._wire.card())
        time.sleep(_QUIET_SECONDS)
        began = time.perf_counter()
        self._bank.shoe.draw(card)
        self._take(row, began, self._broadcasts.one_each(), decode_update)

    def _take(self, row: Row, began: float, messages: list[bytes], decode: Callable[[bytes], Reply | Update]) -> None:
        """On a floor each terminal has a processor of its own, so their turns here are counted apart."""
        row.measured.append(time.perf_counter() - began)
        for session, message in zip(self._players.sessions, messages, strict=True):
            session.receive(decode(message))
        row.applied.append(time.perf_counter() - began)

    def _quieten(self) -> None:
        """Take in the answers to any pings."""
        self._bank.command(requests.Look())
        time.sleep(_QUIET_SECONDS * 4)
        for link, session in zip(self._players.links, self._players.sessions, strict=True):
            for message in link.receive():
                session.receive(message)

    def _metric(self, name: str) -> float:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self._metrics_port}/metrics") as page:
            families = text_string_to_metric_families(page.read().decode())
        return next(sample.value for family in families for sample in family.samples if sample.name == name)
