"""A page over the felt: a title, some text, and buttons, a keypad, sections to read or a picture."""

from typing import NamedTuple

from _livebank.wording import say

from .rows import RowView
from .small_hands import HandView
from .tone import Tone

BACKSPACE = "←"
COSTLY_ROW = 3
_LONGEST_ENTRY = 24


class ButtonView(NamedTuple):
    """One of a page's buttons, in a grid. One that moves money is `costly`, and a choice that is made is `lit`."""

    key: str
    title: str
    detail: str = ""
    icon: str = ""
    column: int = 0
    row: int = 0
    costly: bool = False
    lit: bool = False
    available: bool = True


class SectionView(NamedTuple):
    """An entry in the list of contents, beside the section that is being read."""

    key: str
    title: str
    value: str
    tone: Tone
    lit: bool
    detail: str


class OverlayView(NamedTuple):
    """One page. It is hidden while it has no title, and so are its Back and Close buttons."""

    title: str = ""
    text: str = ""
    icon: str = ""
    back_title: str = ""
    close_title: str = ""
    headings: tuple[str, ...] = ()  # over the columns of buttons
    buttons: tuple[ButtonView, ...] = ()
    columns: int = 0  # of buttons
    first_row: int = 0  # the highest that has a button
    keypad: bool = False
    entry: str = ""  # what has been typed on the keypad
    figure: str = ""  # an amount or a number, in very large type
    sections: tuple[SectionView, ...] = ()
    section_title: str = ""
    hands: tuple[HandView, ...] = ()
    rows: tuple[RowView, ...] = ()
    picture: str = ""  # SVG
    up_name: str = say("Page up")
    down_name: str = say("Page down")

    def after_typing(self, key: str) -> "OverlayView":
        """The overlay once a key of its keypad has been pressed. Without a keypad it is unchanged."""
        if not self.keypad:
            return self
        entry = self.entry[:-1] if key == BACKSPACE else self.entry + key
        return self._replace(entry=entry[:_LONGEST_ENTRY])
