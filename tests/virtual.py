"""The station's own code in this process, with sessions that the test plays by hand."""

from random import Random

import pytest

from hw_sim._faults.virtual import VirtualTestbed, key_of
from protocol import requests
from protocol._client import encode
from table_games import Refused


class Table(VirtualTestbed):
    def __init__(self, game="gameace-blackjack", credit_cents=1000_00, **table):
        super().__init__({"game": game, "shoe": {"burn_cards": 0}} | table, Random(1))
        self.command(requests.NewShoe())
        for seat, terminal in self.terminals.items():
            terminal.bot = None
            self.command(requests.BuyIn(seat, credit_cents))
        self.run(2)
        self.archive, self._asked = self.station.floor.store.archive, 0

    @property
    def session(self):
        return self.terminals[1].session

    def run(self, seconds=0.0):
        until = self.seconds() + seconds
        for _ in range(4):
            self.turn()
        while self.seconds() < until:
            self.pass_time()
            self.turn()

    def skip(self, seconds):
        self._now += seconds
        self.run(2)

    def bet(self, seat=1, **dollars):
        """Returns the refusal's message, if there is one."""
        session = self.terminals[seat].session
        session.place_bets({wager: amount * 100 for wager, amount in dollars.items()})
        self.run()
        return session.refusal and session.refusal.message

    def ask(self, seat, body):
        self._asked += 1
        self.station.receive(b"", key_of(seat), encode(requests.Request(1, f"test {self._asked}", body)))
        [(_, reply)] = self.station.commit().replies
        self.terminals[seat].session.receive(reply)
        return reply

    def deal(self, cards):
        if self.look().status.phase == "betting":
            if not any(terminal.session.bets for terminal in self.terminals.values()):
                self.bet(**{self.game.wagers()[0]: 10})
            self.command(requests.CloseBetting(self.session.status.round))
        for card in cards.split():
            self.shoe.draw(card)
            self.shoe.finish()
        self.run()

    def refusal(self, body, supervised=True):
        with pytest.raises(Refused) as refused:
            self.command(body, supervised=supervised)
        return refused.value.message

    def credit(self, seat=1):
        return self.look().seats[seat - 1].credit_cents
