"""One seat at every table of its station, with one balance and one menu."""

import time
from collections.abc import Callable
from copy import copy
from math import ceil
from pathlib import Path
from typing import NamedTuple

from _livebank.wording import joined, say
from protocol.replies import Reply, Update
from protocol.requests import Request
from table_games._games import design_of
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession

from .menu import Menu
from .overlay import ButtonView, OverlayView

IDENTIFY_SECONDS = 8
ATTRACT_SECONDS = 45


class TabView(NamedTuple):
    """The button that brings a table to the front. Its key is the table's id."""

    key: str
    name: str
    detail: str
    urgent: bool  # the player has a decision to make there
    front: bool


class Seating:
    """Keeps a session and its controls for each table that it hears of, or for `only_table` if that is given."""

    def __init__(
        self,
        send: Callable[[Request], None],
        clock: Callable[[], float] = time.monotonic,
        spool: Path | None = None,
        only_table: str = "",
        language: str = "en",
    ) -> None:
        self._send = send
        self._clock = clock
        self._only_table = only_table
        self.tables: dict[str, Controls] = {}
        # The table on the screen. Until one has been heard from, it is a placeholder.
        self.front = Controls(SeatSession(send, clock), clock)
        self.preferences = Preferences(language)
        self._language = language
        self.menu = Menu(send, clock, self.preferences, spool)
        self._touched_at = clock()
        self._front_is_chosen = False  # until it is, the table with the lowest number comes to the front
        self._identify_until = 0.0
        self._deciding = False
        self._is_occupied = False
        self._settings_when_spent: Preferences | None = None  # as they were when the last of the credit was lost
        self._menu_is_stale = False  # its sitting has ended
        self._settings_are_stale = False

    def receive(self, message: Reply | Update) -> None:
        """Pass a message from the station to the menu and to every session. A new decision closes the menu."""
        if isinstance(message, Reply):
            self.menu.receive(message)
        elif not message.table and not self.tables:
            self.front.session.receive(message)  # a later station, in whose updates not even the table can be read
        elif message.table and self._only_table in ("", message.table):
            if message.table not in self.tables:
                self._add_table(message.table)
            account = self.front.session.account
            if account and message.identify_seat == account.seat:
                self._identify_until = self._clock() + IDENTIFY_SECONDS
        # Every session sees every reply, so each knows at once how much credit a bet at another table has left.
        for controls in self.tables.values():
            controls.session.receive(message)
            controls.follow_session()
        deciding = any(controls.session.offers() for controls in self.tables.values())
        if deciding and not self._deciding:
            self.menu.close()
        self._deciding = deciding
        if isinstance(message, Reply):
            self._follow_sitting()

    def _follow_sitting(self) -> None:
        """A sitting ends with a cash-out, which leaves no money and no result, or with new money at a spent seat."""
        if not (account := self.front.session.account):
            return
        sessions = [controls.session for controls in self.tables.values()]
        if account.credit_cents or account.hand_pay_cents or any(session.bets for session in sessions):
            if self._settings_when_spent and not account.net_cents and not account.adjusted_cents:
                # Settings that were chosen at the empty seat are the new player's.
                self._end_sitting(keep_settings=self.preferences != self._settings_when_spent)
            self._settings_when_spent = None
            self._is_occupied = True
        elif any(session.unanswered for session in sessions):
            return  # a bet of the whole credit looks like an empty seat, until its result has been fetched
        elif account.net_cents:
            self._settings_when_spent = self._settings_when_spent or copy(self.preferences)
            self._is_occupied = True
        elif self._is_occupied:
            self._settings_when_spent = None
            self._is_occupied = False
            self._end_sitting(keep_settings=False)

    def _end_sitting(self, *, keep_settings: bool) -> None:
        for controls in self.tables.values():
            controls.forget_player()
        self._settings_are_stale = not keep_settings
        self._menu_is_stale = True
        self.clear_ended_sitting()

    def clear_ended_sitting(self) -> None:
        """After a sitting, close the menu and reset the settings. Both wait while a player reads about a voucher."""
        if self._menu_is_stale and self.menu.can_close and not self.menu.has_voucher_business:
            self._menu_is_stale = False
            self.menu.close()
            if self._settings_are_stale:
                self.preferences.reset(self._language)

    def _add_table(self, table: str) -> None:
        self.tables[table] = Controls(SeatSession(self._send, self._clock, table=table), self._clock)
        if not self._front_is_chosen:
            self.front = self.tables[min(self.tables, key=_by_number)]

    def tick(self) -> None:
        """Run the timers of the menu and of every session."""
        self.menu.tick()
        for controls in self.tables.values():
            controls.session.tick()

    def bring_to_front(self, table: str) -> None:
        """Put one of `tables` on the screen."""
        self.front = self.tables[table]

    def wake(self) -> bool:
        """Note that the screen has been touched. Returns whether that put the attract screen away."""
        was_attracting = self._attracting
        self._touched_at = self._clock()
        self._front_is_chosen = bool(self.tables)
        return was_attracting

    @property
    def _attracting(self) -> bool:
        account = self.front.session.account
        if not account or account.credit_cents or account.hand_pay_cents:
            return False
        has_bets = any(controls.session.bets for controls in self.tables.values())
        return not has_bets and self.menu.can_close and self._clock() - self._touched_at > ATTRACT_SECONDS

    @property
    def overlay(self) -> OverlayView:
        """The seat's number while an operator is identifying it, or else the attract screen, or else the menu."""
        session = self.front.session
        if session.account and self._clock() < self._identify_until and not self._deciding:
            return OverlayView(say("Seat {n}", n=session.account.seat), huge_title=True)
        if session.game and self._attracting:
            return OverlayView(
                title=say(session.game.spec.title),
                text=joined("\n", [say("Real cards, and a real dealer."), say(session.notice)]),
                buttons=(ButtonView("wake", say("Touch to play")),),
                cards=tuple(design_of(session.game).attract_cards or session.game.deck()[-5:]),
            )
        return self.menu.overlay

    def tabs(self) -> tuple[TabView, ...]:
        """A tab for each table, or none if there is only one."""
        if len(self.tables) < 2:
            return ()
        return tuple(self._tab(table) for table in sorted(self.tables, key=_by_number))

    def _tab(self, table: str) -> TabView:
        controls = self.tables[table]
        session = controls.session
        return TabView(
            key=table,
            name=session.table_name or table,
            detail=_state(session),
            urgent=bool(session.offers()),
            front=controls is self.front,
        )


def _by_number(table: str) -> tuple[int, str]:
    """Sorts 2 before 10, and does not fail on a later station's table whose id is not a number."""
    return len(table), table


def _state(session: SeatSession) -> str:
    if session.needs_updating:
        return say("Needs updating")
    if session.offers():
        return say("DECIDE {seconds}", seconds=ceil(session.seconds_left or 0))
    if session.seat:
        return say("In play")
    if session.bets:
        return say("Bet placed")
    return say("Wait") if session.why_no_bets() else say("Bet now")
