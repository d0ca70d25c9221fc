"""Fields that are typed, on the screen's keys or a real keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLineEdit

from _livebank.media.theme import FAINT
from _livebank.wording import Voice
from dealer_station._console.key import QUIET, Key, Look
from dealer_station._console.stage import Label, Part, cells, discard, put
from table_games import format_money, parse_money

from .field import KEYS, PAD, Field, T
from .keyboards import Entry, Keyboard, Keypad

LINE = QRectF(0, 0, PAD.width(), 48)
KEYPAD = QRectF(0, KEYS.y(), 400, KEYS.height())
BESIDE_KEYPAD = KEYS.adjusted(KEYPAD.width() + 18, 0, 0, 0)

_MOST_SHOWN = 26
_SUGGESTIONS_A_PAGE = 14
_QUICK_AMOUNT = Look("#173a2b", "#2f6b50", size=24)


class TypedField(Field[T]):
    """A field with a line of text. What it starts with is selected, so that the first key replaces it."""

    def __init__(self, label: str, hint: str, text: str = "") -> None:
        super().__init__(label)
        self.entry = put(Entry(text, hint), self, LINE)
        self.entry.setObjectName(label)
        self.entry.textChanged.connect(self.edited)

    def pick(self, text: str) -> None:
        """Take `text` as the whole value."""
        self.entry.setText(text)
        self.picked.emit()

    def shown(self) -> str:
        text = self.entry.text()
        return text if len(text) <= _MOST_SHOWN else f"{text[: _MOST_SHOWN - 1]}…"

    def take_focus(self) -> None:
        self.entry.setFocus()

    def begin(self) -> None:
        self.entry.selectAll()


class DigitsField(TypedField[str]):
    """Text for which a keypad is enough, such as a time or a voucher's number. `advice` stands beside the keypad."""

    def __init__(self, label: str, hint: str, advice: str = "", *, extra: str = "", optional: bool = False) -> None:
        super().__init__(label, hint)
        self._optional = optional
        put(Keypad(self.entry, KEYPAD, extra), self, KEYPAD)
        put(Label(advice, 21, FAINT), self, BESIDE_KEYPAD.adjusted(30, 0, -30, 0))

    def value(self) -> str:
        if not self.entry.text().strip() and not self._optional:
            raise ValueError(self.entry.placeholderText())
        return self.entry.text()


class PinField(DigitsField):
    """A PIN, which is hidden as it is typed."""

    def __init__(self, label: str = "PIN", hint: str = "Enter your PIN", advice: str = "") -> None:
        super().__init__(label, hint, advice or "What you approve is recorded under your name.")
        self.entry.setEchoMode(QLineEdit.EchoMode.Password)

    def shown(self) -> str:
        return "••••" if self.entry.text() else ""


class NumberField(TypedField[int]):
    """A whole number. One that is `optional` and left empty is 0."""

    def __init__(self, label: str, hint: str, advice: str = "", *, start: int = 0, optional: bool = False) -> None:
        super().__init__(label, hint, str(start or ""))
        self._optional = optional
        put(Keypad(self.entry, KEYPAD), self, KEYPAD)
        put(Label(advice, 21, FAINT), self, BESIDE_KEYPAD.adjusted(30, 0, -30, 0))

    def value(self) -> int:
        text = self.entry.text().strip()
        return 0 if self._optional and not text else whole_number(self.label, text)


def whole_number(label: str, text: str) -> int:
    """The number that was typed. Raises `ValueError`, naming the field by its `label`, if it is none."""
    if not (text.isascii() and text.isdigit() and len(text) <= 12):
        raise ValueError(f"{label} is a whole number")
    return int(text)


class AmountField(TypedField[int]):
    """An amount in cents, which is above zero unless it `may_be_zero`. Each of `common` has a key."""

    def __init__(
        self,
        label: str,
        hint: str,
        voice: Voice,
        common: Sequence[int] = (),
        *,
        may_be_zero: bool = False,
        advice: str = "",
    ) -> None:
        super().__init__(label, hint)
        self._least_cents = 0 if may_be_zero else 1
        put(Label(advice, 21, FAINT), self, BESIDE_KEYPAD.adjusted(30, 0, -30, 0))
        self._voice = voice
        put(Keypad(self.entry, KEYPAD, "."), self, KEYPAD)
        for cents, place in zip(common, cells(BESIDE_KEYPAD, 2, 4), strict=False):
            title = voice.money(cents, short=True)
            put(Key(title, partial(self.pick, _as_typed(cents)), _QUICK_AMOUNT), self, place)

    def value(self) -> int:
        if not self.entry.text().strip():
            raise ValueError(self.entry.placeholderText())
        if (cents := parse_money(self.entry.text())) < self._least_cents:
            raise ValueError("Give an amount above zero, with no sign")
        return cents

    def suggest(self, cents: int) -> None:
        """Start from this amount, which the first key replaces."""
        self.entry.setText(_as_typed(cents))

    def shown(self) -> str:
        return super().shown() if self.problem() else self._voice.money(self.value())


def _as_typed(cents: int) -> str:
    return format_money(cents).removesuffix(".00")


class TextField(TypedField[str]):
    """Words. Each of `suggestions` has a key, and one more key, `other`, brings the keyboard."""

    def __init__(
        self,
        label: str,
        hint: str,
        suggestions: Callable[[], Sequence[str]] = tuple,
        *,
        other: str = "Something else…",
        names: bool = False,
    ) -> None:
        super().__init__(label, hint)
        self._suggestions = suggestions
        self._other = other
        self._names = names
        self._listed: Sequence[str] = suggestions()
        self._keys = Part(self)
        self._show_page(0)

    def value(self) -> str:
        if not self.entry.text().strip():
            raise ValueError(self.entry.placeholderText())
        return self.entry.text().strip()

    def refresh(self) -> None:
        if self._suggestions() != self._listed:
            self._listed = self._suggestions()
            if not self.entry.text():
                self._show_page(0)

    def _show_page(self, start: int) -> None:
        if not self._listed:
            self._show_keyboard()
            return
        end = start + _SUGGESTIONS_A_PAGE
        keys = [Key(text, partial(self.pick, text), Look(size=21)) for text in self._listed[start:end]]
        columns, rows = (3, 3) if len(self._listed) < 9 else (4, 4)
        places = list(cells(KEYS.translated(0, -KEYS.y()), columns, rows))
        page = self._replace_keys(Part())
        for key, place in zip(keys, places, strict=False):
            put(key, page, place)
        if len(self._listed) > _SUGGESTIONS_A_PAGE:
            put(Key("More", partial(self._show_page, end if end < len(self._listed) else 0), QUIET), page, places[-2])
        put(Key(self._other, self._show_keyboard, QUIET), page, places[-1])

    def _show_keyboard(self) -> None:
        self._replace_keys(Keyboard(self.entry, KEYS, names=self._names))

    def _replace_keys(self, keys: Part) -> Part:
        discard(self._keys)
        self._keys = put(keys, self, KEYS)
        return keys
