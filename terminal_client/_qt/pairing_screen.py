"""The keypad that a terminal shows until it has been paired."""

from pathlib import Path

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from protocol._client import Address
from table_games import Refused, SettingsError
from terminal_client._session.pairing import pair
from terminal_client._views.sheet import Sheet

from .keyed_model import plain

_TITLE = "Pair this terminal"


class PairingScreen(QObject):
    changed = Signal()
    paired = Signal()

    def __init__(self, address: Address, key_file: Path) -> None:
        super().__init__()
        self._address, self._key_file = address, key_file
        self._ask("Enter the code that a supervisor has issued for this seat.")

    def _ask(self, text: str) -> None:
        self._sheet = Sheet(_TITLE, text, {"enter": "Pair"}, keypad=True)
        self.changed.emit()

    sheet = Property("QVariantMap", lambda self: plain(self._sheet.shown()), notify=changed)  # type: ignore[arg-type]

    @Slot(str, "QVariant")
    def touch(self, what: str, value: str) -> None:
        if what == "key":
            self._sheet.press(value)
        elif value == "enter" and self._sheet.keypad:
            code, self._sheet = self._sheet.entry, Sheet(_TITLE, "Pairing…")
            QTimer.singleShot(100, self, lambda: self._pair(code))  # after a frame, for pairing blocks
        self.changed.emit()

    def _pair(self, code: str) -> None:
        try:
            pair(self._address, code, self._key_file)
        except (SettingsError, Refused, OSError) as error:
            self._ask(f"{error}.")
        else:
            self.paired.emit()
