"""Today's station takes up the release's long folder, finishes its open round, and plays on at every table."""

import json
import os
import re
import subprocess
import time
import tty
from contextlib import ExitStack, contextmanager
from functools import reduce
from operator import xor
from random import Random

from protocol import Credentials, KeyPair, Link, requests
from terminal_client import SeatSession
from tests.commands import command
from tests.stored.frozen import RELEASE, copy_of, printed_now, printed_then

FACTS = json.loads((RELEASE / "long" / "facts.json").read_text())
TABLES = [str(number) for number in range(1, 12)]
DEALER = requests.Approval("Dealer", "3333")
CASHIER = requests.Approval("Cashier", "2222")
PATIENCE_SECONDS = 60


class Reader:
    """A pseudo-terminal in place of the port that a table file names."""

    def __init__(self, table_file, stack):
        self._ours, theirs = os.openpty()
        stack.callback(os.close, self._ours)
        stack.callback(os.close, theirs)
        tty.setraw(theirs)
        text = re.sub(r'port = "/dev/.*"', f'port = "{os.ttyname(theirs)}"\nreread_seconds = 0', table_file.read_text())
        table_file.write_text(text)
        self._protocol = re.search(r'protocol = "(.*)"', text)[1]
        self._sequence = 0

    def draw(self, card):
        if self._protocol == "angel-eye":
            os.write(self._ours, self._angel_eye(card))
        elif self._protocol == "bee":
            os.write(self._ours, f"[Game]<Card:{card.upper()}>\r\n".encode())
        else:
            os.write(self._ours, f"{card}\r\n".encode())

    def _angel_eye(self, card):
        """The shoe has been switched off meanwhile, so it begins by saying that it has started."""
        start = b"" if self._sequence else self._frame(b"0S")
        self._sequence = self._sequence % 9 + 1
        face = 0x80 | ("dcsh".index(card[1]) + 1) << 4 | "A23456789TJQK".index(card[0]) + 1
        return start + self._frame(b"%dD\xc0%c" % (self._sequence, face))

    def _frame(self, body):
        return b"\x05%s\x03%02X" % (body, reduce(xor, body + b"\x03"))


class Floor:
    """A running station, with a console, and a terminal for seat 1 that has the key the release enrolled."""

    def __init__(self, data, stack):
        self.readers = {table: Reader(data / f"table-{table}.toml", stack) for table in TABLES}
        self._log = data / "station.log"
        self._station = stack.enter_context(serving(data, self._log))
        self.session = None
        self.until((data / "station.json").exists)
        printed_now(data, "enrol", "--console", "console", "--out", data.parent)
        console = Credentials.load(data.parent / "console.key")
        self._console = stack.enter_context(Link(console, subscribe=False))
        self._terminal = stack.enter_context(Link(console.with_keys(KeyPair(**FACTS["seat_keys"]["1"]))))

    def sit(self, table):
        self.table = table
        self.session = SeatSession(self._terminal.send, table=table)
        self.until(lambda: self.look().reader.up)

    def ask(self, body, approval=None):
        return self._console.call(body, table=self.table, approval=approval, seconds=PATIENCE_SECONDS)

    def look(self):
        return self.ask(requests.Look()).answer

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self._station.poll() is None and time.monotonic() < give_up, self._log.read_text()
            if self.session:
                self._terminal.sockets[1].poll(2)
                for message in self._terminal.receive():
                    self.session.receive(message)
                self.session.tick()
            else:
                time.sleep(0.02)

    def settle(self):
        """Wait until the terminal has caught up, and return the console's view."""

        def caught_up():
            reply = self.ask(requests.Look())
            session = self.session
            return session.in_step and not session.unanswered and session.position == (reply.run, reply.seq)

        self.until(caught_up)
        return self.look()

    def draw(self, card):
        before = self.look().status.draws
        self.readers[self.table].draw(card)
        self.until(lambda: self.look().status.draws > before)

    def play_a_round(self):
        """From a new shoe, with the least bet on the game's first wager. Returns the terminal's record of it."""
        self.ask(requests.NewShoe())
        self.draw(self.session.game.deck()[0])  # a trial card, so that a shoe's start is heard before the round
        self.ask(requests.NewShoe())
        number = self.settle().status.round
        game = self.session.game
        deck = Random(self.table).sample(list(game.deck()), len(game.deck()))
        while (view := self.settle()).status.round == number:
            assert not view.fault and not self.session.refusal
            if view.status.phase == "betting":
                wager = game.wagers()[0]
                self.session.place_bets({wager: game.limits[wager.partition(":")[0]].min_cents})
                self.settle()
                self.ask(requests.CloseBetting(number))
            elif view.status.phase == "deciding":
                self.session.decide()
            else:
                self.draw(deck.pop())
        self.settle()
        return self.session.last_round


@contextmanager
def serving(data, log):
    with log.open("w") as output:
        station = subprocess.Popen(command("dealer-station", "serve", "--data", data), stdout=output, stderr=output)
    try:
        yield station
    finally:
        station.terminate()
        station.wait()


def rounds_verified(text):
    return int(re.match(r"OK: \d+ records, (\d+) rounds replayed, ledger balanced", text)[1])


def test_it_finishes_the_open_round_plays_on_at_every_table_and_verifies(tmp_path):
    data = copy_of("long", tmp_path)
    with ExitStack() as stack:
        floor = Floor(data, stack)
        floor.sit("1")
        held = floor.settle()
        assert (held.status.round, held.status.dealer) == (FACTS["open_round"], DEALER.name)
        assert [card for _, card in held.cards] == ["Ts", "7d", "9s", None]
        floor.ask(requests.Remedy(held.fault.id, "confirm"), DEALER)
        floor.settle()
        floor.session.decide("stand")
        floor.settle()
        after = floor.settle()
        # 19 beats the sealed 17. Seat 2 stood before the station stopped, and loses its side wager.
        gains = [now.credit_cents - then.credit_cents for now, then in zip(after.seats, held.seats, strict=True)]
        assert gains[:3] == [40_00, 20_00, 0]
        assert floor.ask(requests.Redeem(FACTS["voucher"]), CASHIER).answer.cents == 250_00
        for table in TABLES:
            floor.sit(table)
            before = floor.settle().seats[0].credit_cents
            played = floor.play_a_round()
            assert played.wagers and played.confirmed == played.wagers
            assert floor.look().seats[0].credit_cents == before + sum(played.wagers.values())
    rounds_before = rounds_verified(printed_then("long", "verify.txt"))
    assert rounds_verified(printed_now(data, "verify")) == rounds_before + 1 + len(TABLES)
