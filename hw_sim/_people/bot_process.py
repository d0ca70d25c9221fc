"""Bots in a process of their own.

A line from its parent names a fault for the first bot's next message.
"""

import signal
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import typer
import zmq

from hw_sim._faults.faulty_link import FaultyLink, Testimony, encode_testimony
from hw_sim._harness.processes import ORDERS
from protocol import Credentials, Link
from terminal_client import SeatSession

from .bot import Bot


def main(keys: list[Path], seed: int = 0, whim: float = 0.2, think: float = 0, testimony: Path | None = None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        # Unbuffered, so that kill -9 loses nothing that the bot has seen.
        log = stack.enter_context(testimony.open("ab", buffering=0)) if testimony else None

        def testify(what: Testimony) -> None:
            if log:
                log.write(encode_testimony(what))

        seats = []
        for number, key in enumerate(keys):
            link, random = stack.enter_context(Link(Credentials.load(key))), Random(f"{seed} {number}")
            line = FaultyLink(link.send, time.monotonic, testify)
            session = SeatSession(line.send)
            seats.append((link, line, session, Bot(session, random, time.monotonic, whim=whim, think_seconds=think)))
        while True:
            zmq.zmq_poll([(socket, zmq.POLLIN) for link, *_ in seats for socket in link.sockets], 20)
            while not ORDERS.empty():
                seats[0][1].plan(ORDERS.get())
            for link, line, session, bot in seats:
                for message in line.arrive(link.receive()):
                    session.receive(message)
                session.tick()
                bot.act()


if __name__ == "__main__":
    typer.run(main)
