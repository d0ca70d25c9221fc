"""What the menu's buttons do, and a page that is made of them. QML knows a button only by its key's `str`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from _livebank.wording import say

from .overlay import COSTLY_ROW, ButtonView, OverlayView, SectionView
from .rows import RowView
from .small_hands import HandView
from .tone import Tone


class Key(StrEnum):
    """A button that opens the page of its name, or does one fixed thing."""

    MENU = auto()
    CLOSE = auto()
    HELP = auto()
    RECENT = auto()
    HISTORY = auto()
    FAVOURITES = auto()
    SAVE = auto()
    CALL = "attendant"
    SETTINGS = auto()
    CASH_OUT = "cash-out"
    TAKE = auto()
    REDEEM = auto()
    TIP = auto()
    LIMITS = auto()
    LOSS = auto()
    TIME = auto()
    ENTER = auto()


@dataclass(frozen=True)
class GiveTip:
    """Tips the dealer."""

    cents: int

    def __str__(self) -> str:
        return f"tip {self.cents}"


@dataclass(frozen=True)
class ChangeSetting:
    """Changes a setting, named as `Preferences.change` takes it."""

    setting: str

    def __str__(self) -> str:
        return f"settings {self.setting}"


@dataclass(frozen=True)
class ReadSection:
    """Turns to a section of the open page, counted from 0."""

    number: int

    def __str__(self) -> str:
        return f"section {self.number}"


@dataclass(frozen=True)
class UseFavourite:
    """Places a saved bet, counted from 0, or forgets it."""

    number: int
    forget: bool = False

    def __str__(self) -> str:
        return f"{'forget' if self.forget else 'favourite'} {self.number}"


MenuKey = Key | GiveTip | ChangeSetting | ReadSection | UseFavourite


class Button(NamedTuple):
    """A `ButtonView` that has its typed key, and no place yet."""

    key: MenuKey
    title: str
    icon: str = ""
    detail: str = ""
    costly: bool = False
    lit: bool = False
    available: bool = True


class Section(NamedTuple):
    """A part of a page that is read by itself. `value` is beside its title in the contents, and `detail` under it."""

    title: str
    rows: tuple[RowView, ...]
    hands: tuple[HandView, ...] = ()
    value: str = ""
    tone: Tone = "plain"
    detail: str = ""


@dataclass(frozen=True)
class Page:
    """What a page shows, and what each of its buttons does, by the button's name."""

    view: OverlayView = field(default_factory=OverlayView)
    keys: Mapping[str, MenuKey] = field(default_factory=dict)
    sections: Sequence[Section] = ()

    def turned_to(self, number: int) -> "Page":
        """The page with one of its `sections` open."""
        contents = tuple(
            SectionView(str(ReadSection(at)), section.title, section.value, section.tone, at == number, section.detail)
            for at, section in enumerate(self.sections)
        )
        section = self.sections[number]
        view = self.view._replace(
            sections=contents, section_title=section.title, rows=section.rows, hands=section.hands
        )
        return Page(view, self.keys, self.sections)


def _placed(button: Button, column: int, row: int) -> ButtonView:
    return ButtonView(
        key=str(button.key),
        title=button.title,
        detail=button.detail,
        icon=button.icon,
        column=column,
        row=row,
        costly=button.costly,
        lit=button.lit,
        available=button.available,
    )


def make_page(
    view: OverlayView,
    *columns: Sequence[Button],
    sections: Sequence[Section] = (),
    back: bool = True,
    first_row: int = 0,
) -> Page:
    """`view` with these columns of buttons, a Close button, and unless told otherwise a Back button.

    A costly button goes in the last row, where no page has a harmless one.
    """
    buttons = tuple(
        _placed(button, column, COSTLY_ROW if button.costly else first_row + row)
        for column, buttons in enumerate(columns)
        for row, button in enumerate(buttons)
    )
    keys: list[MenuKey] = [button.key for column in columns for button in column if button.available]
    keys += map(ReadSection, range(len(sections)))
    keys += (Key.CLOSE, Key.MENU) if back else (Key.CLOSE,)
    view = view._replace(
        buttons=buttons,
        columns=len(columns),
        first_row=min((button.row for button in buttons), default=0),
        back_title=say("Menu") if back else "",
        close_title=view.close_title or say("Close"),
    )
    page = Page(view, {str(key): key for key in keys}, sections)
    return page.turned_to(0) if sections else page
