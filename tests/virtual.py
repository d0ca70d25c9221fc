"""The station's own code in this process, with sessions that the test plays by hand."""

from random import Random

import pytest

from dealer_station._books.report import day_report
from hw_sim._faults.terminal import SIT_OUT
from hw_sim._faults.virtual import OWNER, VirtualTestbed, key_of
from protocol import requests
from protocol._client import decode_reply, encode
from table_games import Refused
from tests import sql
from tests.stores import on_chosen_store

STAFF = {"Ada": "cashier", "Ben": "cashier", "Dee": "dealer", "Sue": "supervisor"}


class Table(VirtualTestbed):
    def __init__(self, game="gameace-blackjack", credit_cents=1000_00, epoch=0, other_tables=(), **table):
        super().__init__(
            {"game": game, "shoe": {"burn_cards": 0}} | table, Random(1), other_tables=other_tables, epoch=epoch
        )
        self.command(requests.NewShoe())
        for seat, terminal in self.terminals.items():
            terminal.bot = None
            if other_tables:
                terminal.obey(SIT_OUT)
            if credit_cents:
                self.command(requests.BuyIn(seat, credit_cents))
        self.run(2)
        self.archive = self.store
        self._asked = 0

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
        """A seat's request that its session did not make. The broadcasts wait for the next turn."""
        self._asked += 1
        [reply] = self.replies_to(key_of(seat), requests.Request(1, f"test {self._asked}", body))
        self.terminals[seat].session.receive(reply)
        return reply

    def replies_to(self, key, *sent):
        self.network.waiting += [(b"test", key, encode(request)) for request in sent]
        self.loop.turn()
        while self.workers.held:
            self.workers.finish()
            self.loop.turn()
        replies = [decode_reply(data) for route, data in self.network.replies if route == b"test"]
        self.network.replies[:] = [reply for reply in self.network.replies if reply[0] != b"test"]
        return replies

    def hire(self, *names):
        for name in names:
            self.command(requests.AddStaff(name, STAFF[name], "1234"))
        return self

    def by(self, name, body, second=None, second_pin="1234"):
        """The answer, or else the refusal's message."""
        self._asked += 1
        other = second and requests.Approval(second, second_pin)
        request = requests.Request(1, f"cage {self._asked}", body, "", requests.Approval(name, "1234"), other)
        [reply] = self.replies_to(OWNER, request)
        return reply.refusal.message if reply.refusal else reply.answer

    def fill_the_cage(self):
        """Put a row in each of the cage's registers. It takes the clock into the second gaming day."""
        self.skip(7 * 3600)
        self.command(requests.CloseDay("1969-12-31"), supervised=True)
        self.command(requests.OpenDrawer(100_00), supervised=True)
        self.ask(1, requests.DeviceStates("ready", printer="ready"))

    def day_report(self, day=None):
        return day_report(self.archive, day).as_document()

    def saved_in(self, folder):
        """A data folder with a copy of its record, for the commands that only read."""
        (folder / "keys").mkdir(parents=True, exist_ok=True)
        (folder / "keys/seal.key").write_bytes(bytes(32))
        sql.restore(on_chosen_store(folder), sql.snapshot(self))
        return folder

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
