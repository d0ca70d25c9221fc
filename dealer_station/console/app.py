"""The console's window."""

import signal
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMenu, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from protocol import Credentials, requests
from protocol.replies import ConsoleView, Fault, Instruction, RemedyOption, Reply
from table_games import show_money

from .banner import Banner
from .dialogs import Dialogs
from .feed import Feed
from .felt_view import FeltView
from .forms import Form, button, plain_label
from .painting import STYLE
from .seat_grid import SeatGrid

_NOTICE_MS = 8000
_ALARM_MS = 2000
_NO_STATION = "Do not draw. Bets stand, and the round goes on when the station is back."


class Console(QWidget):
    def __init__(self, credentials: Credentials) -> None:
        super().__init__()
        self.feed = Feed(credentials, self)
        self.banner, self.felt, self.seats = Banner(), FeltView(), SeatGrid()
        self.heading, self.health, self.notice = plain_label(), plain_label(), plain_label(name="problem")
        self._fault: Fault | None = None
        self._remedies = QHBoxLayout()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.notice.clear)
        self.alarm = QTimer(self, interval=_ALARM_MS)
        self.alarm.timeout.connect(QApplication.beep)
        self._buttons = self._make_buttons()
        self._lay_out()
        self.feed.changed.connect(self._refresh)
        self._refresh()

    def _make_buttons(self) -> dict[str, QPushButton]:
        commands: dict[str, Callable[[ConsoleView], requests.Body]] = {
            "Pause": lambda view: requests.Resume() if view.status.paused else requests.Pause(),
            "Close betting": lambda view: requests.CloseBetting(view.status.round),
            "Confirm result": lambda view: requests.ConfirmResult(view.status.round),
            "Cut card": lambda _: requests.CutCard(),
            "Shoe empty": lambda _: requests.ShoeEmpty(),
            "New shoe": lambda _: requests.NewShoe(),
        }
        buttons = {title: button(title, partial(self._command, make)) for title, make in commands.items()}
        for title, dialog in (("Buy-in", Dialogs.buy_in), ("Cash-out", Dialogs.cash_out)):
            buttons[title] = button(title, partial(self._open, dialog))
        menu = QMenu(self)
        menu.addAction("Correct a misread card", partial(self._open, Dialogs.correct))
        menu.addAction("Void this round", partial(self._open, Dialogs.void))
        menu.addAction("Adjust a final round", partial(self._open, Dialogs.adjust))
        menu.addAction("Unlock a terminal", partial(self._open, Dialogs.unlock))
        buttons["Supervisor"] = button("Supervisor", menu.show)
        buttons["Supervisor"].setMenu(menu)
        return buttons

    def _lay_out(self) -> None:
        self.setWindowTitle("Livebank console")
        self.setStyleSheet(STYLE)
        self.resize(1280, 720)
        top, middle, bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for label in (self.heading, self.health, self.notice):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.health.setAlignment(Qt.AlignmentFlag.AlignRight)
        top.addWidget(self.heading, 3)
        top.addWidget(self.health, 2)
        middle.addWidget(self.felt, 3)
        middle.addWidget(self.seats, 2)
        for made in self._buttons.values():
            bottom.addWidget(made)
        page = QVBoxLayout(self)
        page.addLayout(top)
        page.addWidget(self.banner, 3)
        page.addLayout(self._remedies)
        page.addLayout(middle, 6)
        page.addWidget(self.notice)
        page.addLayout(bottom)

    def _refresh(self) -> None:
        view = self.feed.view
        self.felt.present(view)
        self._show_fault(view.fault if view else None)
        for title, made in self._buttons.items():
            made.setEnabled(_can(title, view))
        if view:
            status = view.status
            self.banner.present(view.instruction, view.remaining_ms, status.window_ms)
            self.seats.present(view.seats)
            meter = "" if status.meter_cents is None else f"  ·  Meter {show_money(status.meter_cents)}"
            self.heading.setText(f"{view.name}  ·  {view.spec.title}  ·  Round {status.round}{meter}")
            self.health.setText(_health(view))
            self._buttons["Pause"].setText("Resume" if status.paused else "Pause")
            self._buttons["Confirm result"].setVisible(view.confirm_results)
            for title in ("Cut card", "Shoe empty"):
                self._buttons[title].setVisible(view.cut_card_shoe)
        else:
            self.banner.present(Instruction("STOP: no station", self.feed.halted or _NO_STATION, "fault"))
            self.health.clear()
        if self.banner.instruction.tone != "fault":
            self.alarm.stop()
        elif not self.alarm.isActive() and self.heading.text():
            QApplication.beep()
            self.alarm.start()

    def _show_fault(self, fault: Fault | None) -> None:
        if fault == self._fault:
            return
        self._fault = fault
        self.seats.setVisible(not fault)
        while item := self._remedies.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        if fault:
            for option in fault.remedies:
                title = option.title + " (supervisor)" * option.supervisor
                self._remedies.addWidget(button(title, partial(self._remedy, fault, option), "remedy"))
            if fault.kind == "impossible_card":
                self._remedies.addWidget(button("Void (supervisor)", partial(self._open, Dialogs.void), "remedy"))

    def _remedy(self, fault: Fault, option: RemedyOption) -> None:
        if option.action == "enter":
            self._open(lambda dialogs: dialogs.enter_card(fault, option))
        else:
            self._command(lambda _: requests.Remedy(fault.id, option.action))

    def _command(self, make: Callable[[ConsoleView], requests.Body]) -> None:
        if self.feed.view and not self.feed.busy:
            self.feed.command(make(self.feed.view), self._answered)

    def _answered(self, reply: Reply) -> None:
        if reply.refusal:
            self._tell(reply.refusal.message)

    def _open(self, dialog: Callable[[Dialogs], Form]) -> None:
        if view := self.feed.view:
            dialog(Dialogs(self, self.feed, view, self.seats.chosen, self._tell)).open()

    def _tell(self, message: str) -> None:
        self.notice.setText(message)
        self._notice_timer.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.alarm.stop()
        self.feed.close()
        super().closeEvent(event)


def _can(title: str, view: ConsoleView | None) -> bool:
    if not view:
        return False
    phase, free = view.status.phase, not view.fault and not view.status.paused
    return {
        "Close betting": free and phase == "betting" and bool(view.status.window_ms),
        "Confirm result": free and phase == "result",
        "Cut card": phase != "shuffle" and not view.status.last_hand,
        "Shoe empty": free and phase == "dealing",
        "New shoe": phase in ("shuffle", "burn", "betting"),
    }.get(title, True)


def _health(view: ConsoleView) -> str:
    reader = view.reader
    shoe = f"{view.shoe_left} cards{', last hand' * view.status.last_hand}  ·  " if view.cut_card_shoe else ""
    return f"{shoe}Reader ({reader.protocol}): {'● connected' if reader.up else '✕ NOT CONNECTED'}"


def run(credentials: Credentials, fullscreen: bool) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["dealer-station"])
    console = Console(credentials)
    (console.showFullScreen if fullscreen else console.show)()
    return app.exec()
