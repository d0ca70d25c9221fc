"""The keypad that a terminal shows until it has been paired. It is for an attendant, and is in English."""

from pathlib import Path

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from protocol._client import Address
from table_games import Refused, SettingsError
from terminal_client._session.pairing import pair
from terminal_client._views.menu_keys import Key
from terminal_client._views.overlay import ButtonView, OverlayView

from .translation import voice_for
from .view_models import model_type, register

_TITLE = "Pair this terminal"
_PAIR = ButtonView(Key.ENTER, "Pair", icon="ready", row=2)
_PAINT_MS = 100  # pairing blocks, so the screen is first given time to say so


class PairingScreen(QObject):
    """Emits `paired` once a code has been accepted and the key file written."""

    paired = Signal()

    def __init__(self, address: Address, key_file: Path) -> None:
        super().__init__()
        self._address = address
        self._key_file = key_file
        self._model = model_type(OverlayView)(self)
        self._ask("Enter the code that a supervisor has issued for this seat.")

    view = Property(model_type(OverlayView), lambda self: self._model, constant=True)

    @Slot(str)
    def type_key(self, key: str) -> None:
        """Add a digit to the code, or take one off."""
        self._show(self._view.after_typing(key))

    @Slot()
    def submit(self) -> None:
        """Pair with the code that has been typed. If that fails, say why and ask again."""
        if self._view.keypad:
            code = self._view.entry
            self._show(OverlayView(_TITLE, "Pairing…", "link"))
            QTimer.singleShot(_PAINT_MS, self, lambda: self._pair(code))

    def _show(self, view: OverlayView) -> None:
        self._view = view
        self._model.show(view, voice_for("en", "USD"))

    def _ask(self, text: str) -> None:
        self._show(OverlayView(_TITLE, text, "link", buttons=(_PAIR,), columns=1, first_row=_PAIR.row, keypad=True))

    def _pair(self, code: str) -> None:
        try:
            pair(self._address, code, self._key_file)
        except (SettingsError, Refused, OSError) as error:
            self._ask(f"{error}.")
        else:
            self.paired.emit()


register(PairingScreen)
