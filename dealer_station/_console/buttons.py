"""The console's buttons and menus, and when each is shown and enabled."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from protocol import requests
from protocol._client import wire_tag
from protocol.replies import ConsoleView

from . import floor_forms, money_forms, round_forms
from .desk import Desk
from .forms import Form, button

Command = Callable[[ConsoleView], requests.Body]
Dialog = Callable[[Desk], Form]


class Button(Enum):
    """The buttons along the bottom of the console. The last three open menus."""

    SIGN_IN = auto()
    OPEN_TABLE = auto()
    PAUSE = auto()
    CLOSE_BETTING = auto()
    CONFIRM_RESULT = auto()
    CARD_NOT_READ = auto()
    CUT_CARD = auto()
    NEW_SHOE = auto()
    BUY_IN = auto()
    TABLE = auto()
    CASHIER = auto()
    SUPERVISOR = auto()


_TITLES = {
    Button.SIGN_IN: "Sign in",
    Button.OPEN_TABLE: "Open table",
    Button.PAUSE: "Pause",
    Button.CLOSE_BETTING: "Close betting",
    Button.CONFIRM_RESULT: "Confirm result",
    Button.CARD_NOT_READ: "Card not read",
    Button.CUT_CARD: "Cut card",
    Button.NEW_SHOE: "New shoe",
    Button.BUY_IN: "Buy-in",
    Button.TABLE: "Table",
    Button.CASHIER: "Cashier",
    Button.SUPERVISOR: "Supervisor",
}
_ALWAYS_SHOWN = (Button.BUY_IN, Button.TABLE, Button.CASHIER, Button.SUPERVISOR)
# The other buttons stay enabled, so that a refusal can tell the dealer why.
_ENABLED_BY: dict[Button, type[requests.Body]] = {
    Button.CLOSE_BETTING: requests.CloseBetting,
    Button.CONFIRM_RESULT: requests.ConfirmResult,
    Button.CARD_NOT_READ: requests.NotRead,
    Button.CUT_CARD: requests.CutCard,
    Button.NEW_SHOE: requests.NewShoe,
}


def make_buttons(
    parent: QWidget, send: Callable[[Command], None], open_form: Callable[[Dialog], None]
) -> dict[Button, QPushButton]:
    """Make the buttons, from left to right. Each sends a command, opens a form, or opens a menu of those."""

    def command(make: Command) -> Callable[[], None]:
        return partial(send, make)

    def form(make: Dialog) -> Callable[[], None]:
        return partial(open_form, make)

    actions = {
        Button.SIGN_IN: form(floor_forms.sign_in),
        Button.OPEN_TABLE: command(lambda _: requests.Open()),
        Button.PAUSE: command(lambda view: requests.Resume() if view.status.paused else requests.Pause()),
        Button.CLOSE_BETTING: command(lambda view: requests.CloseBetting(view.status.round)),
        Button.CONFIRM_RESULT: command(lambda view: requests.ConfirmResult(view.status.round)),
        Button.CARD_NOT_READ: command(lambda view: requests.NotRead(view.status.draws)),
        Button.CUT_CARD: command(lambda _: requests.CutCard()),
        Button.NEW_SHOE: command(lambda _: requests.NewShoe()),
        Button.BUY_IN: form(money_forms.buy_in),
    }
    menus = {
        Button.TABLE: {
            "Hand over to another dealer": form(floor_forms.sign_in),
            "Close after this round": command(lambda _: requests.Close()),
            "Stay open": command(lambda _: requests.Open()),
            "Sign out": command(lambda _: requests.SignOut()),
            "The shoe is empty": command(lambda _: requests.ShoeEmpty()),
        },
        Button.CASHIER: {
            "Cash-out": form(money_forms.cash_out),
            "Redeem a voucher": form(money_forms.redeem),
            "Hand pay": form(money_forms.hand_pay),
        },
        Button.SUPERVISOR: {
            "Recall a round": form(round_forms.recall),
            "Chart the shift": command(lambda _: requests.Chart()),
            "Correct a misread card": form(round_forms.correct),
            "Void this round": form(round_forms.void),
            "Adjust a final round": form(money_forms.adjust),
            "Reverse a buy-in": form(money_forms.reverse_buy_in),
            "Show a voucher again": form(money_forms.reprint),
            "Change the game or limits": form(floor_forms.reload),
            "Override the house edge check": form(floor_forms.override),
            "Pair a terminal": form(floor_forms.pair),
            "Identify a terminal": form(floor_forms.identify),
            "Revoke a terminal": form(floor_forms.revoke),
            "Unlock a terminal": form(floor_forms.unlock),
            "Add staff": form(floor_forms.add_staff),
        },
    }
    buttons = {which: button(_TITLES[which], action) for which, action in actions.items()}
    for which, widget in buttons.items():
        if which not in _ALWAYS_SHOWN:
            widget.hide()
    for which, entries in menus.items():
        menu = QMenu(parent)
        for title, action in entries.items():
            menu.addAction(title, action)
        buttons[which] = button(_TITLES[which], menu.show)
        buttons[which].setMenu(menu)
    return buttons


def update_buttons(buttons: dict[Button, QPushButton], view: ConsoleView | None) -> None:
    """Show and enable the buttons that fit the table. With no view, all are disabled and keep their places."""
    for which, widget in buttons.items():
        widget.setEnabled(view is not None and _is_enabled(which, view))
        if view:
            widget.setVisible(_is_shown(which, view))
    if view:
        buttons[Button.PAUSE].setText("Resume" if view.status.paused else _TITLES[Button.PAUSE])


def _is_enabled(which: Button, view: ConsoleView) -> bool:
    """The station says which commands it would accept. An earlier one does not, and refuses what it must."""
    if view.allowed is None or which not in _ENABLED_BY:
        return True
    if which is Button.CUT_CARD and view.status.last_hand:
        return False  # a second report would be accepted and change nothing; the grey button shows the first was taken
    if which is Button.CARD_NOT_READ and view.status.paused:
        return False  # nobody draws at a paused table
    return wire_tag(_ENABLED_BY[which]) in view.allowed


def _is_shown(which: Button, view: ConsoleView) -> bool:
    """Nothing here changes during play, so the buttons keep their places for as long as the table is open."""
    is_open = view.status.phase != "closed"
    match which:
        case Button.SIGN_IN:
            return not view.status.dealer
        case Button.OPEN_TABLE:
            return bool(view.status.dealer) and not is_open
        case Button.CONFIRM_RESULT:
            return is_open and view.confirm_results
        case Button.CUT_CARD:
            return is_open and view.cut_card_shoe
    return is_open or which in _ALWAYS_SHOWN
