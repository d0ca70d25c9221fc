"""The console's connection to the station: the latest view, and commands with their answers."""

import time
from collections import deque
from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from _livebank.wording import Voice
from protocol import Credentials
from protocol._client import Courier, UnreadableReply
from protocol._client.qt import QtLink
from protocol.replies import CageView, ConsoleView, Reply, SeatRow, Staff, Update
from protocol.requests import Approval, Body, Look, LookAtCage, Roster, StaffRole
from table_games import Game, SettingsError
from table_games._games import build_game

UNREADABLE_ANSWER = "This console needs updating to read the answer. The station may have carried that out."

_LOOK_MS = 200
_LOOK_AGAIN_MS = 1000  # while the console needs updating
_SILENCE_SECONDS = 2.5


class Feed(QObject):
    """Asks for the table's view five times a second, and after each update. It emits `changed` with any news.

    A cashier's feed asks for the cage's view instead. `latest` is None while the station is silent, has stopped, or
    shows what only a later console can follow.
    """

    changed = Signal()

    def __init__(self, credentials: Credentials, table: str, parent: QObject, *, cashier: bool = False) -> None:
        super().__init__(parent)
        self.latest: ConsoleView | CageView | None = None
        self.seats: list[SeatRow] = []  # as last heard of
        self.voice = Voice()  # with the station's currency
        self.halted = ""  # the station's reason, if it has stopped or refuses this console
        self.needs_updating = False
        self._table = table
        self._question = LookAtCage if cashier else Look
        self._staff: list[tuple[str, StaffRole]] = []
        self._game: Game[Any] | None = None
        self._link = QtLink(credentials, self)
        self._courier = Courier(self._link.send, time.monotonic, table)
        self._callbacks: deque[Callable[[Reply], None]] = deque()
        self._heard_at = 0.0
        self._link.received.connect(self._receive)
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @property
    def view(self) -> ConsoleView | None:
        """The latest view, if it is of a table."""
        return self.latest if isinstance(self.latest, ConsoleView) else None

    def seat(self, number: int) -> SeatRow | None:
        """The seat as it was last heard of."""
        return next((row for row in self.seats if row.seat == number), None)

    def ask_for_staff(self) -> None:
        """Have `names_of` brought up to date. An earlier station does not answer this, and names are then typed."""
        self._courier.send_once(Roster())

    def names_of(self, roles: Collection[StaffRole]) -> list[str]:
        """The staff in any of these roles."""
        return [name for name, role in self._staff if role in roles]

    def command(
        self,
        body: Body,
        then: Callable[[Reply], None],
        approval: Approval | None = None,
        second: Approval | None = None,
    ) -> None:
        """Send a command, after any that are waiting, and call `then` with its reply."""
        self._callbacks.append(then)
        self._courier.post(body, approval, second)

    @property
    def busy(self) -> bool:
        """Whether a command is waiting for its reply."""
        return bool(self._callbacks)

    def is_waiting_for(self, kind: type[Body]) -> bool:
        """Whether a command of this kind is waiting for its reply."""
        return any(isinstance(body, kind) for body in self._courier.waiting())

    def close(self) -> None:
        """Stop asking, and close the connection."""
        self._timer.stop()
        self._link.close()

    def _look(self) -> None:
        self._courier.send_once(self._question(self.latest.seats_version if self.latest else ""))

    def _tick(self) -> None:
        self._courier.tick()
        if self.latest or self.needs_updating:
            self._look()
            if time.monotonic() - self._heard_at > _SILENCE_SECONDS:
                self._show(None)
                self.changed.emit()

    def _receive(self, messages: list[Reply | Update]) -> None:
        look = False
        for message in messages:
            if isinstance(message, Update):
                # A console of the station's first table does not know its number, and looks after any update.
                look = not message.halted and (look or self._table in (message.table, ""))
                if message.halted:
                    self._show(None, halted=message.halted)
            elif self._courier.answered_by(message):
                self._callbacks.popleft()(message)
                look = True
            else:
                self._take_view(message)
        if look and not self.needs_updating:
            self._look()
        self.changed.emit()

    def _take_view(self, reply: Reply) -> None:
        """Take a reply that no command is waiting for, which is usually the answer to a `Look`."""
        view = reply.answer if isinstance(reply.answer, ConsoleView | CageView) else None
        if isinstance(reply.answer, Staff):
            self._staff = reply.answer.members
        elif isinstance(view, CageView) or (view and self._knows_the_game(view)):
            self._heard_at = time.monotonic()
            self._show(view)
        elif view or isinstance(reply, UnreadableReply):
            self._heard_at = time.monotonic()
            self._show(None, needs_updating=True)
        elif reply.refusal and not self.latest:
            self._show(None, halted=reply.refusal.message)

    def _knows_the_game(self, view: ConsoleView) -> bool:
        if view.spec.fingerprint() != view.status.rules:
            return False
        if not self._game or self._game.spec != view.spec:
            try:
                self._game = build_game(view.spec)
            except (SettingsError, ValueError):
                return False
        return True

    def _with_changes(self, changed: list[SeatRow]) -> list[SeatRow]:
        if not changed:
            return self.seats
        rows = {row.seat: row for row in (*self.seats, *changed)}
        return [rows[seat] for seat in sorted(rows)]

    def _show(self, view: ConsoleView | CageView | None, *, halted: str = "", needs_updating: bool = False) -> None:
        if view and not self.latest:
            self.ask_for_staff()
        if view and view.only_changed_seats:
            view = replace(view, seats=self._with_changes(view.seats))
        if view:
            self.seats = view.seats
            self.voice = Voice(currency=view.currency)
        self.latest = view
        self.halted = halted
        if needs_updating != self.needs_updating:
            self.needs_updating = needs_updating
            self._timer.setInterval(_LOOK_AGAIN_MS if needs_updating else _LOOK_MS)
