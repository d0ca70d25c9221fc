"""A page over the felt: a title, some text, buttons, and perhaps a keypad, a list or a picture."""

from typing import NamedTuple

from .rows import RowView

BACKSPACE = "←"
_LONGEST_ENTRY = 24


class ButtonView(NamedTuple):
    """One of an overlay's buttons. One that only leaves the page is `quiet`, and is drawn in grey."""

    key: str
    title: str
    quiet: bool = False


class OverlayView(NamedTuple):
    """It is hidden while it has no title."""

    title: str = ""
    text: str = ""
    buttons: tuple[ButtonView, ...] = ()
    keypad: bool = False
    entry: str = ""  # what has been typed on the keypad
    rows: tuple[RowView, ...] = ()
    picture: str = ""  # SVG
    cards: tuple[str, ...] = ()  # drawn as a fan
    huge_title: bool = False

    def after_typing(self, key: str) -> "OverlayView":
        """The overlay once a key of its keypad has been pressed. Without a keypad it is unchanged."""
        if not self.keypad:
            return self
        entry = self.entry[:-1] if key == BACKSPACE else self.entry + key
        return self._replace(entry=entry[:_LONGEST_ENTRY])
