"""The keys on the screen, and the line that they and a real keyboard type into."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit

from _livebank.media.theme import GOLD, INK, NIGHT
from dealer_station._console.icons import Icon
from dealer_station._console.key import DIGIT, QUIET, Key, Look
from dealer_station._console.painting import font
from dealer_station._console.stage import Part, cells, put, scale_of

_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
_ACCENTS = ("áàâäãåæçéè", "êëíìîïñóòô", "öõøœßúùûüý", "łšž/:()?!#")
_LETTER = Look(size=22)


class Entry(QLineEdit):
    """A line of text, whose type grows with the stage."""

    def __init__(self, text: str, hint: str) -> None:
        super().__init__(text)
        self.setMaxLength(200)
        self.setPlaceholderText(hint)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)  # or a system's keyboard could cover ours
        self.setStyleSheet(
            f"background: {NIGHT}; color: {INK}; placeholder-text-color: #8791a5; border: 2px solid {GOLD};"
            f"border-radius: 10px; padding: 0 12px; selection-background-color: #46546e;"
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFont(font(round(24 * scale_of(self))))
        super().resizeEvent(event)


def _erase_key(entry: Entry) -> Key:
    return Key("Erase", entry.backspace, QUIET, icon=Icon.ERASE, icon_only=True)


class Keypad(Part):
    """Digits, laid out as on a telephone. `extra` is the key left of the zero; with none, that one clears the line."""

    def __init__(self, entry: Entry, area: QRectF, extra: str = "") -> None:
        super().__init__()
        keys = [Key(digit, partial(entry.insert, digit), DIGIT) for digit in "1234567890"]
        keys.insert(9, Key(extra, partial(entry.insert, extra), DIGIT) if extra else Key("Clear", entry.clear, QUIET))
        keys.append(_erase_key(entry))
        for key, place in zip(keys, cells(QRectF(0, 0, area.width(), area.height()), 3, 4), strict=True):
            put(key, self, place)


class Keyboard(Part):
    """Letters, digits and accents. A line starts with a capital, and with `names` so does every word."""

    def __init__(self, entry: Entry, area: QRectF, *, names: bool) -> None:
        super().__init__()
        self._entry = entry
        self._names = names
        self._capital = False
        self._accents = False
        places = list(cells(QRectF(0, 0, area.width(), area.height()), 10, 5, 5))
        self._keys = [put(Key("", partial(self._press, n), _LETTER), self, places[n]) for n in range(40)]
        self._shift = Key("Shift", self._switch_case, QUIET, icon=Icon.SHIFT, icon_only=True)
        self._layer = Key("áéñ", self._switch_layer, QUIET)
        put(self._shift, self, places[40].united(places[41]))
        put(self._layer, self, places[42])
        put(Key("Space", partial(entry.insert, " ")), self, places[43].united(places[47]))
        put(_erase_key(entry), self, places[48].united(places[49]))
        entry.textChanged.connect(self._follow)
        self._follow(entry.text())

    def _press(self, place: int) -> None:
        self._entry.insert(self._keys[place].text())

    def _follow(self, text: str) -> None:
        self._capital = not text or (self._names and text[-1] in " -")
        self._label()

    def _switch_case(self) -> None:
        self._capital = not self._capital
        self._label()

    def _switch_layer(self) -> None:
        self._accents = not self._accents
        self._label()

    def _label(self) -> None:
        for key, letter in zip(self._keys, "".join(_ACCENTS if self._accents else _LETTERS), strict=True):
            key.present(letter.upper() if self._capital and letter != "ß" else letter)
        self._shift.present(chosen=self._capital)
        self._layer.present("abc" if self._accents else "áéñ")
