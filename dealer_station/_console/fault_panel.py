"""What a fault puts in place of the felt and the seats: the cards in the order drawn, and its remedies."""

from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QShowEvent

from protocol.replies import Fault

from .desk import Desk, Task
from .felt_view import FeltView, as_drawn
from .key import REMEDY, Key
from .panels import AREA, Panel
from .stage import Part, cells, discard, put
from .tasks import rounds

_FELT = QRectF(0, 0, 850, AREA.height())
_REMEDIES = QRectF(860, 0, AREA.width() - 860, AREA.height())
_MAY_NEED_A_VOID = ("impossible_card", "check_felt", "faces_missing", "result_missing", "shoe_differs", "late_bets")
_GUARD_MS = 400  # so that a touch which was meant for what was here before answers nothing


class FaultPanel(Panel):
    """Shows the table's fault, and any that follows it, and closes when there is none."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("")
        self._desk = desk
        self._fault: Fault | None = None
        self.felt = put(FeltView(), self, _FELT)
        self._remedies = Part(self)
        self._guard = QTimer(self, singleShot=True, interval=_GUARD_MS)
        self._guard.timeout.connect(self.follow)

    @property
    def must_stay(self) -> bool:
        return True

    def start(self) -> None:
        self.follow()

    def follow(self) -> None:
        view = self._desk.feed.view
        if not view or not view.fault:
            self.finish()
            return
        self.felt.present(as_drawn(view.cards))
        if view.fault != self._fault:
            self._fault = view.fault
            self._show_remedies(view.fault)
            self._guard.start()
        self._remedies.setEnabled(not self._guard.isActive())

    def _show_remedies(self, fault: Fault) -> None:
        remedies: list[tuple[str, bool, Task]] = [
            (option.title, option.supervisor, partial(rounds.remedy, fault, option)) for option in fault.remedies
        ]
        if fault.kind == "shoe_differs" or not fault.remedies:
            remedies.append(("Correct a card", True, rounds.correct))
        if fault.kind in _MAY_NEED_A_VOID:
            remedies.append(("Void this round", True, rounds.void))
        discard(self._remedies)
        self._remedies = put(Part(), self, _REMEDIES)
        places = cells(_REMEDIES.translated(-_REMEDIES.x(), 0), 1, max(3, len(remedies)), 10)
        for (title, needs_supervisor, task), place in zip(remedies, places, strict=False):
            caption = "Needs a supervisor" if needs_supervisor else ""
            put(Key(title, partial(self._desk.start, task), REMEDY, caption=caption), self._remedies, place)

    def showEvent(self, _: QShowEvent) -> None:
        self._remedies.setEnabled(False)
        self._guard.start()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """The felt and the keys fill it."""
