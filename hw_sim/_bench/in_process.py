"""The station's code and database with no sockets, for sizes that a run over sockets cannot reach in a day."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from _livebank.money import MAX_CENTS
from dealer_station._harness_door import AtOnce, DataFolder, Reception, Station, open_station, table_from
from hw_sim._faults.virtual import key_of
from hw_sim._harness.bank import Stuck, harness_table
from protocol import requests
from protocol._client import encode, request_ids
from shoe_reader import ShoeEvent
from table_games._engine import Round
from table_games._games import benchmark_bets, benchmark_cards

from .table import CREDIT_CENTS, TABLE

CONFIGS = [table_from(harness_table(TABLE))]

_SHARE_OF_WHIMS = 0.2  # of decisions, which are made at random and not by autoplay


class RoundPlayer:
    """Opens the table, enrols the seats, and plays whole rounds for them."""

    def __init__(self, station: Station, owner: str, seats: int) -> None:
        self._station = station
        self._reception = Reception(station, AtOnce(station.journal.store), CONFIGS[0].network.requests_per_second)
        self._owner = owner
        self._seats = range(1, seats + 1)
        self._table = station.tables["1"]
        self._ids = request_ids()
        self._random = Random(1)
        station.hear(self._table, ShoeEvent("connected"))
        self._send(owner, requests.Open())
        for seat in self._seats:
            self._send(owner, requests.Enrol(key_of(seat), seat))
            self._send(owner, requests.BuyIn(seat, CREDIT_CENTS))
        self.commit()

    def _send(self, key: str, body: requests.Body, approval: requests.Approval | None = None) -> None:
        request = requests.Request(requests.VERSION, next(self._ids), body, approval=approval)
        self._reception.receive(b"", key, encode(request))

    def command(self, body: requests.Body, approval: requests.Approval | None = None) -> None:
        """Give an operator's command, and commit it. Raises `Stuck` if it is refused."""
        self._send(self._owner, body, approval)
        self.commit()

    def commit(self) -> None:
        """Raises `Stuck` if any request was refused."""
        for _, reply in self._station.commit().replies:
            if reply.refusal:
                raise Stuck(reply.refusal.message)

    def pack(self) -> None:
        """Pack all that is old enough, as the station's loop would between rounds."""
        packs = self._station.journal.store.packs
        packed_to = -1
        while packed_to != (packed_to := packs.last_seq()):
            for _ in ("begin", "store"):
                self._station.packer.attend(self._reception.workers, math.inf)

    def play_round(self, *, durable: bool = True) -> float:
        """Return the seconds from the last card to its commit. A round that is not `durable` waits for `commit`."""
        table = self._table
        game = table.state.game
        for seat in self._seats:
            bets = benchmark_bets(game, self._random)
            self._send(key_of(seat), requests.PlaceBets(table.status.round, bets, table.status.rules))
        self._send(self._owner, requests.CloseBetting(table.status.round))
        cards = benchmark_cards(game, self._random)
        seconds = 0.0
        while round_ := table.state.round:
            self._decide_for_all(round_)
            if table.status.phase == "dealing":
                seconds = self._deal(ShoeEvent("card", next(cards)), durable)
        if durable:
            self._station.journal.store.checkpoint()
        return seconds

    def _decide_for_all(self, round_: Round) -> None:
        table = self._table
        for number in sorted(round_.deciding):
            seat = round_.seats[number]
            offered = [offer.action for offer in seat.offers(MAX_CENTS) if not offer.why_not]
            action = self._random.choice(offered) if self._random.random() < _SHARE_OF_WHIMS else seat.autoplay()
            self._send(key_of(number), requests.Decide(table.status.round, table.status.prompt, action))

    def _deal(self, scan: ShoeEvent, durable: bool) -> float:
        if durable:
            self.commit()
        began = time.perf_counter()
        self._station.hear(self._table, scan)
        if durable:
            self.commit()
        return time.perf_counter() - began


@contextmanager
def round_player(folder: DataFolder, seats: int) -> Iterator[RoundPlayer]:
    with open_station(CONFIGS, folder) as station:
        yield RoundPlayer(station, folder.own_keys("owner").public, seats)
