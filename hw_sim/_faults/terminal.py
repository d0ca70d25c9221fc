"""A fault run's terminal: a session and a bot for each table, on one faulty link and one seat's credit."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

import msgspec

from hw_sim._people.bot import Bot
from protocol._client import Courier
from protocol.replies import Reply, Update
from protocol.requests import Ready, Request
from table_games import Game
from table_games._par import ParSheet, find_sheet
from terminal_client import SeatSession
from terminal_client._devices.cash_devices import CashDevices, Fittings

from .faulty_link import FaultyLink
from .testimony import SeatTransaction, Testimony

SIT_OUT = "sit out"
SIT_IN = "sit in"
_WHIM = 0.6
_DEVICE_TICK_SECONDS = 0.05
_TRANSACTIONS: msgspec.json.Decoder[SeatTransaction] = msgspec.json.Decoder(SeatTransaction)


def order_for(transaction: SeatTransaction) -> str:
    """The order that has a terminal send this request."""
    return msgspec.json.encode(transaction).decode()


class _Bot(Bot):
    def _par_sheet(self, game: Game[Any]) -> ParSheet | None:
        """Only a preset's. To work one out for a changed table would take longer than many rounds."""
        return find_sheet(game.spec)


class Terminal:
    """One seat at every table. `session` and `bot` are the first table's; with no `bot`, a test can play there."""

    def __init__(
        self,
        send: Callable[[Request], None],
        clock: Callable[[], float],
        testify: Callable[[Testimony], None],
        tables: Sequence[str],
        random: Random,
        fittings: Fittings | None = None,
    ) -> None:
        self.link = FaultyLink(send, clock, testify)
        self._clock = clock
        self._sessions = [SeatSession(self.link.send, clock, table=table) for table in tables]
        bots = [_Bot(session, random, clock, whim=_WHIM) for session in self._sessions]
        self.session = self._sessions[0]
        self.bot: Bot | None = bots[0]
        self._other_bots = bots[1:]
        self._courier = Courier(self.link.send, clock, tables[-1])
        self._devices = CashDevices(fittings, self.session, self.link.send, clock, clock) if fittings else None
        self._devices_due_at = clock()
        self._is_sitting_out = False
        self._ready_couriers = {table: Courier(self.link.send, clock, table) for table in tables}
        self._ready_with: dict[str, object] = {}  # by table: the round and bets for which it last said so

    @property
    def in_step_with(self) -> str:
        """The run of the station that it is in step with at every table, if there is one."""
        runs = {session.position[0] if session.in_step else "" for session in self._sessions}
        return runs.pop() if len(runs) == 1 else ""

    def obey(self, order: str) -> None:
        """Take `SIT_OUT`, `SIT_IN`, an `order_for` a transaction, or a fault to plan, such as `dropped reply`."""
        if order in (SIT_OUT, SIT_IN):
            self._is_sitting_out = order == SIT_OUT
        elif order.startswith("{"):
            self._courier.post(_TRANSACTIONS.decode(order))
        else:
            self.link.plan(order)

    def run(self, arrivals: Iterable[Reply | Update]) -> None:
        """Take what has come from the station, and do whatever is due."""
        for message in self.link.arrive(arrivals):
            if isinstance(message, Reply):
                self._courier.answered_by(message)
            for session in self._sessions:
                session.receive(message)
            if self._devices:
                self._devices.receive(message)
        self._courier.tick()
        if self._devices and self._clock() >= self._devices_due_at:
            self._devices_due_at = self._clock() + _DEVICE_TICK_SECONDS
            self._devices.tick()
        for session in self._sessions:
            session.tick()
        for session, bot in zip(self._sessions, (self.bot, *self._other_bots), strict=True):
            if bot:
                bot.act(may_bet=not self._is_sitting_out)
                self._say_ready(session)

    def _say_ready(self, session: SeatSession) -> None:
        """Press Ready after each bet that is accepted, though the bot may yet change its mind."""
        status = session.status
        if not status or status.phase != "betting" or not session.bets or session.unanswered:
            return
        if self._ready_with.get(session.table) != (status.round, session.bets):
            self._ready_with[session.table] = (status.round, session.bets)
            self._ready_couriers[session.table].send_once(Ready(status.round))
