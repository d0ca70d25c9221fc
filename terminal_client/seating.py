"""One seat at every table of its station, with one balance. It keeps a session for each table that it hears of."""

import time
from collections.abc import Callable
from math import ceil
from pathlib import Path

from protocol.replies import Reply, Update
from protocol.requests import Request

from .controls import Controls
from .menu import Menu
from .scene import Item
from .session import SeatSession
from .sheet import Sheet

IDENTIFY_SECONDS = 8


class Seating:
    def __init__(
        self, send: Callable[[Request], None], clock: Callable[[], float] = time.monotonic, spool: Path | None = None
    ) -> None:
        self._send, self._clock = send, clock
        self.tables: dict[str, Controls] = {}
        self.front = Controls(SeatSession(send, clock), clock)  # the table on the screen; at first, none that exists
        self.menu = Menu(send, clock, spool)
        self._identify_until = 0.0
        self._deciding = False

    def receive(self, message: Reply | Update) -> None:
        if isinstance(message, Reply):
            self.menu.receive(message)
        else:
            if message.table not in self.tables:
                self.tables[message.table] = Controls(
                    SeatSession(self._send, self._clock, table=message.table), self._clock
                )
                self.front = self.front if len(self.tables) > 1 else self.tables[message.table]
            if (account := self.front.session.account) and message.identify_seat == account.seat:
                self._identify_until = self._clock() + IDENTIFY_SECONDS
        # Every session sees every reply, and so each knows at once what a bet at another table has left.
        for controls in self.tables.values():
            controls.session.receive(message)
            controls.follow()
        deciding = any(controls.session.offers() for controls in self.tables.values())
        if deciding and not self._deciding and self.menu.gives_way:
            self.menu.sheet = Sheet()
        self._deciding = deciding

    def tick(self) -> None:
        self.menu.tick()
        for controls in self.tables.values():
            controls.session.tick()

    @property
    def sheet(self) -> Sheet:
        account = self.front.session.account
        if account and self._clock() < self._identify_until and not self._deciding:
            return Sheet(f"Seat {account.seat}", huge=True)
        return self.menu.sheet

    def tabs(self) -> list[Item]:
        tabs = []
        for key, controls in sorted(self.tables.items(), key=lambda pair: int(pair[0])):
            session, left = controls.session, controls.session.seconds_left
            urgent = bool(session.offers())
            idle = (
                "In play"
                if session.seat
                else "Bet placed"
                if session.bets
                else "Wait"
                if session.why_no_bets()
                else "Bet now"
            )
            detail = f"DECIDE {'' if left is None else ceil(left)}" if urgent else idle
            tabs.append(
                {
                    "key": key,
                    "title": session.table_name,
                    "detail": detail,
                    "urgent": urgent,
                    "front": controls is self.front,
                }
            )
        return tabs if len(tabs) > 1 else []
