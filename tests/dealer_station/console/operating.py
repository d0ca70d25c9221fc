"""A finger on a real console, at a real station."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QPushButton

from dealer_station._console.app import Console
from dealer_station._console.forms import Form


class Operator:
    def __init__(self, qtbot, bank, credentials=None):
        self.qtbot, self.bank = qtbot, bank
        self.console = Console(credentials or bank.folder.credentials("console"))
        qtbot.addWidget(self.console)
        self.console.show()

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def reads(self, headline):
        self.until(lambda: self.console.banner.instruction.headline == headline and not self.console.feed.busy)
        self.console.grab()

    @property
    def form(self):
        return next((form for form in self.console.findChildren(Form) if form.isVisible()), None)

    @property
    def disabled(self):
        return {b.text() for b in self.console.findChildren(QPushButton) if b.isVisible() and not b.isEnabled()}

    def touch(self, *titles):
        for title in titles:

            def found(title=title):
                buttons = (self.form or self.console).findChildren(QPushButton)
                return next((b for b in buttons if b.text() == title and b.isVisible() and b.isEnabled()), None)

            self.until(lambda: found() and not self.console.feed.busy)
            self.qtbot.mouseClick(found(), Qt.MouseButton.LeftButton)
            self.until(lambda: not self.console.feed.busy)

    def choose(self, title):
        self.until(lambda: self.console.feed.view and self.console.feed.view.status == self.bank.look().status)
        next(a for menu in self.console.findChildren(QMenu) for a in menu.actions() if a.text() == title).trigger()

    def fill(self, **fields):
        for label, value in fields.items():
            if field := self.form.findChild(QLineEdit, label):
                field.setText(value)
            else:
                self.form.findChild(QComboBox, label).setCurrentIndex(value)

    def approve(self):
        self.fill(Supervisor=self.bank.supervisor.name, PIN=self.bank.supervisor.pin)
