"""The station's code and database with no sockets, for sizes that a run over sockets cannot reach in a day."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from _livebank.money import MAX_CENTS
from dealer_station._server.loop import open_station
from dealer_station._service.station import Station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import table_from
from hw_sim._faults.virtual import key_of
from hw_sim._harness.bank import Stuck, harness_table
from protocol import requests
from protocol._client import encode, request_ids
from shoe_reader import ShoeEvent
from table_games._games import benchmark_bets, benchmark_cards

from .table import CREDIT_CENTS, TABLE

CONFIGS = [table_from(harness_table(TABLE))]


class Driver:
    def __init__(self, station: Station, owner: str, seats: int) -> None:
        self._station, self._owner, self._seats = station, owner, range(1, seats + 1)
        self._table, self._ids, self._random = station.tables["1"], request_ids(), Random(1)
        station.hear(self._table, ShoeEvent("connected"))
        self._send(owner, requests.Open())
        for seat in self._seats:
            self._send(owner, requests.Enrol(key_of(seat), seat))
            self._send(owner, requests.BuyIn(seat, CREDIT_CENTS))
        self.commit()

    def _send(self, key: str, body: requests.Body) -> None:
        self._station.receive(b"", key, encode(requests.Request(requests.VERSION, next(self._ids), body)))

    def commit(self) -> None:
        for _, reply in self._station.commit().replies:
            if reply.refusal:
                raise Stuck(reply.refusal.message)

    def play_round(self, *, durable: bool = True) -> float:
        """Return the seconds from the last card to its commit. A round that is not `durable` waits for `commit`."""
        table, game = self._table, self._table.play.game
        for seat in self._seats:
            bets = benchmark_bets(game, self._random)
            self._send(key_of(seat), requests.PlaceBets(table.status.round, bets, table.status.rules))
        self._send(self._owner, requests.CloseBetting(table.status.round))
        cards, seconds = benchmark_cards(game, self._random), 0.0
        while round_ := table.play.round:
            for seat in sorted(round_.deciding):
                offered = [offer.action for offer in round_.seats[seat].offers(MAX_CENTS) if not offer.why_not]
                action = self._random.choice(offered) if self._random.random() < 0.2 else round_.seats[seat].autoplay()
                self._send(key_of(seat), requests.Decide(table.status.round, table.status.prompt, action))
            if table.status.phase != "dealing":
                continue
            scan, commit = ShoeEvent("card", next(cards)), self.commit if durable else tuple
            commit()
            began = time.perf_counter()
            self._station.hear(table, scan)
            commit()
            seconds = time.perf_counter() - began
        if durable:
            self._station.floor.store.tidy()
        return seconds


@contextmanager
def driven(folder: DataFolder, seats: int) -> Iterator[Driver]:
    with open_station(CONFIGS, folder) as station:
        yield Driver(station, folder.own_keys("owner").public, seats)
