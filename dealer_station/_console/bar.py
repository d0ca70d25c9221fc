"""The keys along the foot of a table's console. Each has one place for good, and is grey while it does not apply."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QTimer

from protocol import requests
from protocol._client import wire_tag
from protocol.replies import ConsoleView

from . import menus
from .desk import Desk, Task
from .icons import Icon
from .key import DUE, Key, Look
from .stage import BAR, Part, cells, put
from .tasks import money, table

_USUAL = Look(size=16)
_DUE = Look(DUE.fill, DUE.edge, DUE.ink, DUE.accent, 16)
_KEYS = 10
_GUARD_MS = 400  # so that a double touch on Pause does not resume


def _sending(make: Callable[[ConsoleView], requests.Body]) -> Task:
    return lambda desk: desk.send(make(desk.view))


def _pause_or_resume(desk: Desk) -> None:
    if not desk.feed.is_waiting_for(requests.Pause) and not desk.feed.is_waiting_for(requests.Resume):
        desk.send(requests.Resume() if desk.view.status.paused else requests.Pause())


class Bar(Part):
    """The row of keys. `starting` gives the action that starts a task."""

    def __init__(self, starting: Callable[[Task], Callable[[], None]]) -> None:
        super().__init__()
        places = cells(QRectF(0, 0, BAR.width(), BAR.height()), _KEYS, 1)

        def key(title: str, icon: Icon, task: Task) -> Key:
            return put(Key(title, starting(task), _USUAL, icon=icon), self, next(places))

        self._guard = QTimer(self, singleShot=True, interval=_GUARD_MS)
        self._was_paused = False
        self._pause = key("Pause", Icon.PAUSE, _pause_or_resume)
        self._close_betting = key(
            "Close betting", Icon.CLOCK, _sending(lambda view: requests.CloseBetting(view.status.round))
        )
        self._confirm = key(
            "Confirm result", Icon.TICK, _sending(lambda view: requests.ConfirmResult(view.status.round))
        )
        self._not_read = key(
            "Card not read", Icon.UNREAD_CARD, _sending(lambda view: requests.NotRead(view.status.draws))
        )
        self._cut_card = key("Cut card", Icon.CUT_CARD, _sending(lambda _: requests.CutCard()))
        self._new_shoe = key("New shoe", Icon.SHOE, table.new_shoe)
        key("Buy-in", Icon.PLUS, money.buy_in)
        key("Table", Icon.TABLE, partial(menus.Menu, "Table", menus.TABLE))
        key("Cashier", Icon.CASH, partial(menus.Menu, "Cashier", menus.CASHIER))
        key("Supervisor", Icon.SHIELD, partial(menus.Menu, "Supervisor", menus.SUPERVISOR))

    def present(self, view: ConsoleView | None, *, is_held: bool) -> None:
        """Enable the keys that fit the table. Play that `is_held` by a supervisor's form cannot be resumed here."""
        self.setEnabled(view is not None)
        if not view:
            return
        status = view.status

        def takes(command: type[requests.Body]) -> bool:
            """The station says which commands it would accept. An earlier one does not, and refuses what it must."""
            return status.phase != "closed" and (view.allowed is None or wire_tag(command) in view.allowed)

        if status.paused and not self._was_paused:
            self._guard.start()
        self._was_paused = status.paused
        may_resume = not is_held and not self._guard.isActive()
        self._pause.setEnabled(may_resume if status.paused else status.phase != "closed")
        if status.paused:
            self._pause.present("Resume", _DUE, icon=Icon.PLAY)
        else:
            self._pause.present("Pause", _USUAL, icon=Icon.PAUSE)
        self._close_betting.setEnabled(takes(requests.CloseBetting))
        self._confirm.setEnabled(view.confirm_results and takes(requests.ConfirmResult))
        self._confirm.present(look=_DUE if status.phase == "result" else _USUAL)
        self._not_read.setEnabled(takes(requests.NotRead) and not status.paused)  # nobody draws at a paused table
        # A second report would be accepted and change nothing. The grey key shows that the first was taken.
        self._cut_card.setEnabled(view.cut_card_shoe and takes(requests.CutCard) and not status.last_hand)
        self._new_shoe.setEnabled(takes(requests.NewShoe))
        self._new_shoe.present(look=_DUE if status.phase == "shuffle" else _USUAL)
