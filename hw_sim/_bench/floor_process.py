"""The rest of a floor, in a process of its own: a console and a display at the first table, and play at a second.

They send and take what the real ones do, and draw nothing, since on a floor each screen has its own processor.
"""

import signal
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import typer
import zmq

from dealer_station._harness_door import load_tables
from hw_sim._devices.cables import PtyCable
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.processes import ORDERS
from hw_sim._people.bot import Bot
from hw_sim._people.crowd import Crowd
from hw_sim._people.following_dealer import dealer_for
from protocol import Credentials, Link, requests
from protocol._client import Courier
from protocol.replies import ConsoleView, Reply
from table_games._games import build_game

ADMIN = "admin"  # an order, with a supervisor's name and PIN: ask without pause until the next order
REST = "rest"

_LOOK_SECONDS = 0.2
_DRAW_SECONDS = 1.5
# The first has its PIN checked and is then refused, so that it changes nothing.
ADMIN_REQUESTS = (requests.ConfirmResult(0), requests.Recall(), requests.Chart())


class _Console:
    """It looks five times a second, and after each update of its table."""

    def __init__(self, link: Link, table: str) -> None:
        self.link = link
        self.view: ConsoleView | None = None
        self.courier = Courier(link.send, time.monotonic, table)
        self._table = table
        self._look_at = 0.0

    def run(self) -> requests.Body | None:
        """Return the command that has just been carried out, if one has."""
        done = None
        for message in self.link.receive():
            if not isinstance(message, Reply):
                self._look_at = 0 if message.table == self._table else self._look_at
            elif isinstance(message.answer, ConsoleView):
                self.view = message.answer
            elif (answered := self.courier.answered_by(message)) and not message.refusal:
                done = answered
        self.courier.tick()
        if time.monotonic() >= self._look_at:
            self._look_at = time.monotonic() + _LOOK_SECONDS
            self.courier.send_once(requests.Look(self.view.seats_version if self.view else ""))
        return done


class _Supervisor:
    """Has one request of each kind out at all times, while there is an `approval`."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.approval: requests.Approval | None = None
        self._couriers = {body: Courier(link.send, time.monotonic, "1") for body in ADMIN_REQUESTS}

    def run(self) -> None:
        replies = [message for message in self.link.receive() if isinstance(message, Reply)]
        for body, courier in self._couriers.items():
            if any([courier.answered_by(reply) for reply in replies]):  # noqa: C419 (each must be shown to it)
                print(type(body).__name__, flush=True)
            if self.approval and not courier.waiting():
                courier.post(body, self.approval if isinstance(body, requests.ConfirmResult) else None)


def main(table_file: Path, console_key: Path, display_key: Path, seat_keys: list[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    [config] = load_tables([table_file])
    with ExitStack() as stack:
        credentials = Credentials.load(console_key)
        first, second = (_Console(stack.enter_context(Link(credentials)), table) for table in ("1", config.id))
        supervisor = _Supervisor(stack.enter_context(Link(credentials, subscribe=False)))
        crowd = stack.enter_context(closing(Crowd()))
        crowd.seat(0, Credentials.load(display_key), "1")
        sessions = [crowd.seat(seat, Credentials.load(key), config.id) for seat, key in enumerate(seat_keys, 1)]
        bots = [
            Bot(session, Random(seed), time.monotonic, think_seconds=2, whim=0.2)
            for seed, session in enumerate(sessions)
        ]
        shoe = SimulatedShoe(config.reader.protocol, PtyCable(Path(config.reader.port)), config.setup.spec)
        dealer = dealer_for(build_game(config.setup.spec), stack.enter_context(closing(shoe)), Random(1))
        links = [first.link, second.link, supervisor.link, *crowd.links.values()]
        draw_at = 0.0
        while True:
            zmq.zmq_poll([(socket, zmq.POLLIN) for link in links for socket in link.sockets], 50)
            while not ORDERS.empty():
                order, *who = ORDERS.get().split()
                supervisor.approval = requests.Approval(*who) if order == ADMIN else None
            first.run()
            supervisor.run()
            crowd.run(0)
            for bot in bots:
                bot.act()
            if command := second.run():
                dealer.accepted(command)
            if second.view and time.monotonic() >= draw_at and not second.courier.waiting():
                draw_at = time.monotonic() + _DRAW_SECONDS
                if command := dealer.act(second.view):
                    second.courier.post(command)


if __name__ == "__main__":
    typer.run(main)
