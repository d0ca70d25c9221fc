"""A dialog that gathers one command. It stays open, with the reason, until the station accepts it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from protocol._client import UnreadableReply
from protocol.replies import Reply
from protocol.requests import Approval, Body
from table_games import Card

from .feed import UNREADABLE_ANSWER, Feed

_PATIENCE_MS = 3000
_HOW_TO_FIND_OUT = "before you try again, look for it in dealer-station events."
_NO_ANSWER = (
    "No answer yet. It may have gone through. Leave this open: it keeps asking, and cannot be carried out twice. "
    f"If this console is restarted, then {_HOW_TO_FIND_OUT}"
)
_SUIT_SIGNS = str.maketrans("cdhs", "♣♦♥♠")


def card_text(card: Card) -> str:
    """A card as people write it: `10♥` for `Th`."""
    return "Joker" if card == "Jk" else card.replace("T", "10").translate(_SUIT_SIGNS)


def plain_label(text: str = "", name: str = "") -> QLabel:
    """A label whose text is never read as markup. `name` selects its style."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setObjectName(name)
    return label


def button(title: str, action: Callable[[], object], kind: str = "") -> QPushButton:
    """A button that calls `action`, and never takes the focus from a field. `kind` selects its style."""
    widget = QPushButton(title)
    widget.setObjectName(title)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    widget.setAutoDefault(False)
    if kind:
        widget.setProperty(kind, True)
    widget.clicked.connect(lambda: action())
    return widget


class Form(QDialog):
    """A form with a keypad, to which its maker adds fields.

    The maker sets `build`, which returns the command or raises `ValueError` to say what is wrong. `on_accepted` is
    called with the command that was sent and its reply; by default it closes the form.
    """

    def __init__(self, parent: QWidget, feed: Feed, title: str, verb: str) -> None:
        super().__init__(parent)
        self.build: Callable[[], Body]
        self.on_accepted: Callable[[Any, Reply], None] = lambda *_: self.accept()
        self._feed = feed
        self._approver: tuple[QLineEdit, QLineEdit] | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(720)
        self._fields = QFormLayout()
        self.note = plain_label()
        self.problem = plain_label(name="problem")
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self._say_problem(_NO_ANSWER))
        self.submit = button(verb, self._send)
        self.submit.setDefault(True)
        heading = plain_label(title)
        heading.setStyleSheet("font-size: 26px; font-weight: 700")
        self._page = QVBoxLayout(self)
        middle = QHBoxLayout()
        buttons = QHBoxLayout()
        middle.addLayout(self._fields, 1)
        middle.addLayout(self._keypad())
        buttons.addWidget(button("Cancel", self.reject))
        buttons.addWidget(self.submit)
        self._page.addWidget(heading)
        self._page.addLayout(middle)
        for label in (self.note, self.problem):
            label.setWordWrap(True)
            self._page.addWidget(label)
        self._page.addLayout(buttons)

    def _keypad(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        for place, key in enumerate("123456789.0←"):
            grid.addWidget(button(key, partial(self._press, key), "small"), place // 3, place % 3)
        return grid

    def _press(self, key: str) -> None:
        field = self.focusWidget()
        if not isinstance(field, QLineEdit):
            return
        if key == "←":
            field.backspace()
        else:
            field.insert(key)

    def text(self, label: str, value: str = "") -> QLineEdit:
        """Add a line of text, and return it. The first empty one gets the focus."""
        field = QLineEdit(value)
        field.setObjectName(label)
        field.setMaxLength(200)
        self._fields.addRow(label, field)
        if not value and not isinstance(self.focusWidget(), QLineEdit):
            field.setFocus()
        return field

    def choice(self, label: str, options: Sequence[str], chosen: int = 0) -> QComboBox:
        """Add a list to choose from, and return it. With `chosen` at -1 it starts empty."""
        field = QComboBox()
        field.setObjectName(label)
        field.addItems(list(options))
        field.setCurrentIndex(chosen)
        self._fields.addRow(label, field)
        return field

    def card(self, deck: Sequence[Card]) -> Callable[[], Card]:
        """Add a key for each card of the deck. The returned function gives the card, or raises `ValueError`."""
        grid = QGridLayout()
        group = QButtonGroup(self)
        grid.setSpacing(4)
        per_row = 12 if len(deck) == 48 else 13
        for place, card in enumerate(deck):
            key = button(card_text(card), self.problem.clear, "small")
            key.setCheckable(True)
            group.addButton(key, place)
            # A row for each suit. A joker, the 53rd card, goes at the end of the first.
            row, column = divmod(place, per_row) if place < 52 else (0, per_row)
            grid.addWidget(key, row, column)
        self._page.insertLayout(1, grid)

        def chosen() -> Card:
            if group.checkedId() < 0:
                raise ValueError("Touch the card")
            return deck[group.checkedId()]

        return chosen

    def number(self, label: str, value: str = "", *, optional: bool = False) -> Callable[[], int]:
        """Add a field for a whole number. The returned function gives the number, or raises `ValueError`.

        An `optional` field that is left empty gives 0.
        """
        field = self.text(label, value)

        def typed() -> int:
            text = field.text().strip()
            if optional and not text:
                return 0
            if not (text.isascii() and text.isdigit() and len(text) <= 12):
                raise ValueError(f"{label} is a whole number")
            return int(text)

        return typed

    def secret(self, label: str) -> QLineEdit:
        """Add a line of text that is hidden as it is typed, and return it."""
        field = self.text(label)
        field.setEchoMode(QLineEdit.EchoMode.Password)
        return field

    def signed_by(self, who: str) -> None:
        """Add fields for a name, labelled `who`, and a PIN. They are sent as the command's approval."""
        self._approver = self.text(who), self.secret("PIN")

    def reject(self) -> None:
        """Close the form, unless its command is out: only the answer says whether money has moved."""
        if self.isEnabled():
            super().reject()

    def _send(self) -> None:
        try:
            body = self.build()
        except ValueError as error:
            self.problem.setText(str(error)[:1].upper() + str(error)[1:])
            return
        approval = Approval(self._approver[0].text(), self._approver[1].text()) if self._approver else None
        self._wait(True)
        self._feed.command(body, partial(self._answered, body), approval)

    def _wait(self, waiting: bool) -> None:
        self.problem.setText("Waiting for the station…" if waiting else "")
        self.setEnabled(not waiting)
        if waiting:
            self._patience.start()
        else:
            self._patience.stop()

    def _say_problem(self, text: str) -> None:
        """Show a text of several lines. The form grows upwards, since it stands at the foot of the screen."""
        corner = self.geometry().bottomRight()
        self.problem.setText(text)
        self._page.activate()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        self.move(self.pos() + corner - self.geometry().bottomRight())

    def _answered(self, sent: Body, reply: Reply) -> None:
        self._wait(False)
        if reply.refusal:
            self.problem.setText(reply.refusal.message)
        elif isinstance(reply, UnreadableReply):
            self._say_problem(f"{UNREADABLE_ANSWER} So {_HOW_TO_FIND_OUT}")
            self.submit.setEnabled(False)  # sending it again could move the money twice
        else:
            self.on_accepted(sent, reply)
