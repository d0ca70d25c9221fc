"""The table that the benchmarks play: the default game, with every wager at stakes that differ from seat to seat."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hw_sim._harness.bank import WAIT_SECONDS, Bank, Stuck
from hw_sim._people.bot import Bot
from protocol import KeyPair, Link, requests
from protocol._client import request_ids
from protocol.replies import Reply
from table_games._games import DEFAULT_GAME, benchmark_bets, benchmark_cards
from terminal_client import SeatSession

TABLE: dict[str, Any] = {"game": DEFAULT_GAME, "shoe": {"shuffle": "continuous"}}
CAP = {"risk": {"max_payout": "900000000.00"}}  # it is checked for each bet, and never reached
CREDIT_CENTS = 100_000_000_00

_AT_A_TIME = 25  # well inside a link's queue


def player_at(session: SeatSession, random: Random) -> Bot:
    """One in five of its decisions is made at random, so that the seats spread over many paths."""
    return Bot(session, random, lambda: 0, whim=0.2)


def command_all(bank: Bank, bodies: Sequence[requests.Body]) -> None:
    """As `Bank.command`, but many at a time, so that they share commits."""
    ids = request_ids()
    with Link(bank.folder.credentials("owner"), subscribe=False) as link:
        for start in range(0, len(bodies), _AT_A_TIME):
            waiting = len(batch := bodies[start : start + _AT_A_TIME])
            for body in batch:
                link.send(requests.Request(requests.VERSION, next(ids), body))
            while waiting:
                if not link.sockets[0].poll(int(WAIT_SECONDS * 1000)):
                    raise Stuck("the station does not answer")
                for reply in link.receive():
                    waiting -= 1
                    if isinstance(reply, Reply) and reply.refusal:
                        raise Stuck(reply.refusal.message)


class Players:
    """A bank's headless terminals, and the rounds that they play when nothing is being timed."""

    def __init__(self, bank: Bank, count: int) -> None:
        self.bank = bank
        self.random = Random(1)
        keys = {seat: KeyPair.generate() for seat in range(1, count + 1)}
        owner = bank.folder.credentials("owner")
        command_all(bank, [requests.Enrol(pair.public, seat) for seat, pair in keys.items()])
        command_all(bank, [requests.BuyIn(seat, CREDIT_CENTS) for seat in keys])
        self.sessions = [bank._crowd.seat(seat, owner.with_keys(pair), bank.rig.id) for seat, pair in keys.items()]
        self.links = list(bank._crowd.links.values())
        self._bots = [player_at(session, self.random) for session in self.sessions]
        bank.settle()

    def decide(self) -> None:
        for session, bot in zip(self.sessions, self._bots, strict=True):
            if session.offers():
                bot.decide()

    def play_round(self) -> None:
        bank = self.bank
        cards = benchmark_cards(self.bank.game, self.random)
        for session in self.sessions:
            session.place_bets(benchmark_bets(bank.game, self.random))
        bank.close_betting()
        while (phase := bank.settle().status.phase) != "betting":
            if phase == "deciding":
                self.decide()
            else:
                bank.draw(next(cards))
