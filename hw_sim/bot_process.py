"""`python -m hw_sim.bot_process`: bots in a process of their own, which ends when its standard input does.

A line on standard input names a fault for the first bot's next message.
"""

import queue
import signal
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import typer
import zmq

from protocol import Credentials, Link
from terminal_client import SeatSession

from .bot import Bot
from .trials.line import Line, Testimony, encode_testimony


def main(keys: list[Path], seed: int = 0, whim: float = 0.2, think: float = 0, testimony: Path | None = None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    orders: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_read_orders, args=(orders,), daemon=True).start()
    with ExitStack() as stack:
        # Unbuffered, so that kill -9 loses nothing that the bot has seen.
        log = stack.enter_context(testimony.open("ab", buffering=0)) if testimony else None

        def testify(what: Testimony) -> None:
            if log:
                log.write(encode_testimony(what))

        seats = []
        for number, key in enumerate(keys):
            link, random = stack.enter_context(Link(Credentials.load(key))), Random(f"{seed} {number}")
            line = Line(link.send, time.monotonic, testify)
            session = SeatSession(line.send)
            seats.append((link, line, session, Bot(session, random, time.monotonic, whim=whim, think_seconds=think)))
        while True:
            zmq.zmq_poll([(socket, zmq.POLLIN) for link, *_ in seats for socket in link.sockets], 20)
            while not orders.empty():
                if not (order := orders.get()):
                    return
                seats[0][1].plan(order)
            for link, line, session, bot in seats:
                for message in line.arrive(link.receive()):
                    session.receive(message)
                session.tick()
                bot.act()


def _read_orders(orders: queue.SimpleQueue[str]) -> None:
    for order in sys.stdin:
        orders.put(order.strip())
    orders.put("")


if __name__ == "__main__":
    typer.run(main)
