"""Bots in a process of their own.

A line from its parent names a fault for the first bot's next message.
"""

import signal
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer
import zmq

from hw_sim._faults.faulty_link import FaultyLink, Testimony, encode_testimony
from hw_sim._harness.processes import ORDERS
from protocol import Credentials, Link
from terminal_client import SeatSession

from .bot import Bot


class _Player(NamedTuple):
    link: Link
    faulty_link: FaultyLink
    session: SeatSession
    bot: Bot


def main(keys: list[Path], seed: int = 0, whim: float = 0.2, think: float = 0, testimony: Path | None = None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        # Unbuffered, so that kill -9 loses nothing that the bot has seen.
        log = stack.enter_context(testimony.open("ab", buffering=0)) if testimony else None

        def testify(what: Testimony) -> None:
            if log:
                log.write(encode_testimony(what))

        players = []
        for number, key in enumerate(keys):
            link = stack.enter_context(Link(Credentials.load(key)))
            random = Random(f"{seed} {number}")
            faulty_link = FaultyLink(link.send, time.monotonic, testify)
            session = SeatSession(faulty_link.send)
            bot = Bot(session, random, time.monotonic, whim=whim, think_seconds=think)
            players.append(_Player(link, faulty_link, session, bot))
        while True:
            zmq.zmq_poll([(socket, zmq.POLLIN) for player in players for socket in player.link.sockets], 20)
            while not ORDERS.empty():
                players[0].faulty_link.plan(ORDERS.get())
            for link, faulty_link, session, bot in players:
                for message in faulty_link.arrive(link.receive()):
                    session.receive(message)
                session.tick()
                bot.act()


if __name__ == "__main__":
    typer.run(main)
