"""One seat at every table of its station, with one balance. It keeps a session for each table that it hears of."""

import time
from collections.abc import Callable
from math import ceil
from pathlib import Path

from _livebank.wording import say
from protocol.replies import Reply, Update
from protocol.requests import Request
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from . import Item
from .felts import felt_of
from .menu import Menu
from .sheet import Sheet

IDENTIFY_SECONDS = 8
ATTRACT_SECONDS = 45


class Seating:
    def __init__(
        self,
        send: Callable[[Request], None],
        clock: Callable[[], float] = time.monotonic,
        spool: Path | None = None,
        only_table: str = "",
    ) -> None:
        self._send, self._clock, self._only_table = send, clock, only_table
        self.tables: dict[str, Controls] = {}
        self.front = Controls(SeatSession(send, clock), clock)  # the table on the screen; at first, none that exists
        self.preferences = Preferences()
        self.menu = Menu(send, clock, self.preferences, spool)
        self._touched_at, self._untouched = clock(), True
        self._identify_until = 0.0
        self._deciding = False

    def receive(self, message: Reply | Update) -> None:
        if isinstance(message, Reply):
            self.menu.receive(message)
        elif not message.table and not self.tables:
            self.front.session.receive(message)  # a later station, in whose updates not even the table can be read
        elif message.table and message.table == (self._only_table or message.table):
            if message.table not in self.tables:
                self.tables[message.table] = Controls(
                    SeatSession(self._send, self._clock, table=message.table), self._clock
                )
                self.front = self.tables[min(self.tables, key=_by_number)] if self._untouched else self.front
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

    def touched(self) -> bool:
        """Note that someone is there, and say whether the attract screen was up."""
        was_attracting, self._touched_at = self._attracting, self._clock()
        self._untouched = not self.tables
        return was_attracting

    @property
    def _attracting(self) -> bool:
        account, sessions = self.front.session.account, [controls.session for controls in self.tables.values()]
        empty = account and not (account.credit_cents or account.hand_pay_cents or any(s.bets for s in sessions))
        return bool(empty and self.menu.gives_way and self._clock() - self._touched_at > ATTRACT_SECONDS)

    @property
    def sheet(self) -> Sheet:
        session = self.front.session
        if session.account and self._clock() < self._identify_until and not self._deciding:
            return Sheet(say("Seat {n}", n=session.account.seat), huge=True)
        if session.game and self._attracting:
            text = f"{say('Real cards, and a real dealer.')}\n{say(session.notice)}"
            cards = felt_of(session.game).attract_cards or session.game.deck()[-5:]
            return Sheet(session.game.spec.title, text, {"wake": say("Touch to play")}, cards=list(cards))
        return self.menu.sheet

    def tabs(self) -> list[Item]:
        tabs = [
            {"key": key, "title": controls.session.table_name or key, "detail": _state(controls.session)}
            | {"urgent": bool(controls.session.offers()), "front": controls is self.front}
            for key, controls in sorted(self.tables.items(), key=lambda pair: _by_number(pair[0]))
        ]
        return tabs if len(tabs) > 1 else []


def _by_number(table: str) -> tuple[int, str]:
    """Sorts 2 before 10, and does not fail on a later station's table whose id is not a number."""
    return len(table), table


def _state(session: SeatSession) -> str:
    if session.needs_updating:
        return say("Needs updating")
    if session.offers():
        return say("DECIDE {seconds}", seconds=ceil(session.seconds_left or 0))
    if session.seat or session.bets:
        return say("In play") if session.seat else say("Bet placed")
    return say("Wait") if session.why_no_bets() else say("Bet now")
