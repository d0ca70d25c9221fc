"""One seat at every table of its station, with one balance and one menu."""

import time
from collections.abc import Callable
from pathlib import Path

from _livebank.wording import say
from protocol.replies import Reply, Update
from protocol.requests import Request
from terminal_client._devices.cash_devices import CashDevices, Fittings
from terminal_client._session.controls import SURPRISE_SECONDS, Controls
from terminal_client._session.preferences import Preferences
from terminal_client._session.readiness import Readiness
from terminal_client._session.seat_session import SeatSession
from terminal_client._session.sitting import Sitting

from .attract import AttractView, attract_view
from .menu import Menu
from .overlay import OverlayView
from .tabs import TabView, tab_view

IDENTIFY_SECONDS = 8
ATTRACT_SECONDS = 45
FETCH_SECONDS = 7  # with this long left, a decision at another table comes to the front
_HANDS_OFF_SECONDS = 1.5  # but not under the fingers of a player who is busy


class Seating:
    """Keeps a session and its controls for each table that it hears of."""

    def __init__(
        self,
        send: Callable[[Request], None],
        clock: Callable[[], float] = time.monotonic,
        spool: Path | None = None,
        language: str = "en",
        fittings: Fittings | None = None,
    ) -> None:
        self._send = send
        self._clock = clock
        self.tables: dict[str, Controls] = {}
        # The table on the screen. Until one has been heard from, it is a placeholder.
        self.front = Controls(SeatSession(send, clock), clock)
        self.preferences = Preferences(language)
        self.menu = Menu(send, clock, self.preferences, spool)
        self.readiness = Readiness(send, clock)
        self.devices = CashDevices(fittings or Fittings(), self.front.session, send, clock)
        self._touched_at = clock()
        self._front_is_chosen = False  # until it is, the table with the lowest number comes to the front
        self._identify_until = 0.0
        self._deciding = False
        self._has_made_way = False
        self._sitting = Sitting(self.preferences)
        self._was_covered = False
        self._menu_is_stale = False  # its sitting has ended
        self._settings_are_stale = False

    def receive(self, message: Reply | Update) -> None:
        """Pass a message from the station to the menu and to every session. A new decision closes the menu."""
        if isinstance(message, Reply):
            self.menu.receive(message)
            self.readiness.receive(message)
        elif not message.table and not self.tables:
            self.front.session.receive(message)  # a later station, in whose updates not even the table can be read
        elif message.table:
            if message.table not in self.tables:
                self._add_table(message.table)
            account = self.front.session.account
            if account and message.identify_seat == account.seat:
                self._identify_until = self._clock() + IDENTIFY_SECONDS
        # Every session sees every reply, so each knows at once how much credit a bet at another table has left.
        for controls in self.tables.values():
            controls.session.receive(message)
            controls.follow_session()
            self.readiness.follow(controls)
        self._make_way_for_a_decision()
        if isinstance(message, Reply):
            self.devices.receive(message)
            self._follow_sitting()

    def _follow_sitting(self) -> None:
        """When the seat's player changes, drop all that the last one left."""
        if self._sitting.has_changed([controls.session for controls in self.tables.values()]):
            for controls in self.tables.values():
                controls.forget_player()
            self._menu_is_stale = not self.menu.has_voucher_business
            self._settings_are_stale = True
            self.follow_menu()

    def follow_menu(self) -> None:
        """Call after a touch. A menu that has closed guards the table against the second half of a double tap.

        After a sitting, this closes the menu and resets the settings. A page about a voucher stays, in its language.
        """
        if self._menu_is_stale and self.menu.can_close:
            self._menu_is_stale = False
            self.menu.close()
        if self._settings_are_stale and not self.menu.has_voucher_business:
            self._settings_are_stale = False
            self._sitting.reset_settings()
        is_covered = bool(self.overlay.title)
        if self._was_covered and not is_covered:
            self.front.uncover()
        self._was_covered = is_covered

    def _make_way_for_a_decision(self) -> None:
        """Close the menu, as soon as it can be closed, and only once: the player may want the help."""
        self._deciding = any(controls.session.offers() for controls in self.tables.values())
        if not self._deciding:
            self._has_made_way = False
        elif not self._has_made_way and self.menu.can_close:
            self._has_made_way = True
            if self.menu.overlay.title:
                self.menu.close()
                self.front.uncover(SURPRISE_SECONDS)

    def _add_table(self, table: str) -> None:
        self.tables[table] = Controls(SeatSession(self._send, self._clock, table=table), self._clock)
        if not self._front_is_chosen:
            self.front = self.tables[min(self.tables, key=_by_number)]

    def tick(self) -> None:
        """Run the timers of the menu and of every session, and fetch a decision that is about to be missed."""
        self.menu.tick()
        self.readiness.tick()
        for controls in self.tables.values():
            controls.session.tick()
        self.devices.session = self.front.session
        self.devices.tick()
        if self.menu.is_about_a_printed_ticket and not self.devices.has_ticket_news:
            self.menu.close()  # its player has taken the ticket and gone
        waiting = self.waiting_elsewhere
        is_busy = self._clock() - self._touched_at < _HANDS_OFF_SECONDS or self.front.session.offers()
        if waiting and not is_busy and (waiting.session.seconds_left or 0) <= FETCH_SECONDS:
            self.menu.close()
            self.front = waiting
            waiting.uncover(SURPRISE_SECONDS)

    def bring_to_front(self, table: str) -> None:
        """Put one of `tables` on the screen."""
        self.menu.close()  # its page is about the table that was in front
        self.front = self.tables[table]

    def wake(self) -> bool:
        """Note that the screen has been touched. Returns whether that put the attract screen away."""
        was_attracting = self._attracting
        self._touched_at = self._clock()
        self._front_is_chosen = bool(self.tables)
        if was_attracting:
            self.menu.close()
            self.front.uncover()
        return was_attracting

    @property
    def _attracting(self) -> bool:
        account = self.front.session.account
        if not account or account.credit_cents or account.hand_pay_cents:
            return False
        has_bets = any(controls.session.bets for controls in self.tables.values())
        return not has_bets and self.menu.can_close and self._clock() - self._touched_at > ATTRACT_SECONDS

    @property
    def _is_identifying(self) -> bool:
        return self._clock() < self._identify_until and not self._deciding

    @property
    def overlay(self) -> OverlayView:
        """The seat's number while an operator is identifying it, or else the menu, unless the seat is attracting."""
        account = self.front.session.account
        if account and self._is_identifying:
            return OverlayView(say("Seat {n}", n=account.seat), figure=str(account.seat))
        return OverlayView() if self._attracting else self.menu.overlay

    @property
    def attract(self) -> AttractView:
        """The attract screen, once an empty seat has been left alone."""
        session = self.front.session
        if session.game and self._attracting and not self._is_identifying:
            return attract_view(session.game, session.notice, takes_notes=self.devices.is_open)
        return AttractView()

    @property
    def waiting_elsewhere(self) -> Controls | None:
        """Of the tables that are not in front, the one whose decision has least time left."""
        waiting = [each for each in self.tables.values() if each is not self.front and each.session.offers()]
        return min(waiting, key=lambda controls: controls.session.seconds_left or 0, default=None)

    def tabs(self) -> tuple[TabView, ...]:
        """A tab for each table, or none if there is only one."""
        if len(self.tables) < 2:
            return ()
        in_order = (self.tables[table] for table in sorted(self.tables, key=_by_number))
        return tuple(tab_view(controls, front=controls is self.front) for controls in in_order)


def _by_number(table: str) -> tuple[int, str]:
    """A sort key that puts table 2 before 10, and also takes a later station's id that is not a number."""
    return len(table), table
