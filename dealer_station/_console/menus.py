"""The menus: each task's title, and the group that it is in."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF

from _livebank.media.theme import FAINT

from .desk import Desk, Task
from .devices_panel import DevicesPanel
from .key import Key
from .painting import LEFT
from .panels import Panel
from .seat_finder import SeatFinder
from .stage import Label, cells, put
from .tasks import cage, floor, money, rounds, table, validators

Groups = Mapping[str, Mapping[str, Task]]

_COLUMNS = QRectF(10, 52, 1236, 282)
_HEADING_HEIGHT = 30
_ROWS = 4

TABLE: Groups = {
    "Dealer": {"Change dealer": table.sign_in, "Sign out": table.sign_out},
    "Table": {"Close after this round": table.close, "Stay open": table.stay_open, "Summary so far": table.summary},
    "Shoe": {"The shoe is empty": table.shoe_is_empty},
    "Seats": {"Find a seat": SeatFinder},
}
CASHIER: Groups = {
    "Players": {"Cash-out": money.cash_out, "Redeem a voucher": money.redeem, "Hand pay": money.hand_pay},
    "Drawers": {
        "Open a drawer": cage.open_drawer,
        "Fill or credit": cage.fill_or_credit,
        "Close a drawer": cage.close_drawer,
        "Pay tips": cage.pay_tips,
    },
    "Validators": {
        "Devices and cases": DevicesPanel,
        "Pull a box": validators.pull_box,
        "Count a box": validators.count_box,
    },
    "Seats": {"Find a seat": SeatFinder},
}
SUPERVISOR_OF_FLOOR: Groups = {
    "Money": {
        "Reverse a buy-in": money.reverse_buy_in,
        "Show a voucher again": money.reprint,
        "Cancel a lost voucher": money.cancel_voucher,
        "Close a day": cage.close_day,
    },
    "Terminals": {
        "Pair a terminal": floor.pair,
        "Unlock a terminal": floor.unlock,
        "Revoke a terminal": floor.revoke,
        "Give a seat a validator": validators.allow,
    },
    "Floor": {"Add staff": floor.add_staff, "Remove staff": floor.remove_staff},
}
SUPERVISOR: Groups = {
    "Put a round right": {
        "Correct a card": rounds.correct,
        "Void this round": rounds.void,
        "Adjust a final round": money.adjust,
    },
    "Look back": {
        "Recall a round": rounds.recall,
        "Chart the shift": table.chart,
        "Hold footage": rounds.hold_footage,
        "Release footage": rounds.release_footage,
    },
    "This table": {
        "Change limits": table.change_limits,
        "Change game": table.change_game,
        "Read the table file": table.reload,
        "Override the edge check": table.override,
    },
    **SUPERVISOR_OF_FLOOR,
    "Floor": {**SUPERVISOR_OF_FLOOR["Floor"], "Hand over to the standby": floor.hand_over},
}


class Menu(Panel):
    """A column of keys for each group. It closes when one is touched."""

    def __init__(self, title: str, groups: Groups, desk: Desk) -> None:
        super().__init__(title, QRectF(18, 6, 860, 46))
        self._desk = desk
        for (name, tasks), column in zip(groups.items(), cells(_COLUMNS, max(4, len(groups)), 1, 10), strict=False):
            heading = QRectF(column.x() + 8, column.y(), column.width() - 8, _HEADING_HEIGHT)
            put(Label(name.upper(), 15, FAINT, bold=True, align=LEFT), self, heading)
            places = cells(column.adjusted(0, _HEADING_HEIGHT, 0, 0), 1, max(_ROWS, len(tasks)))
            for (task_title, task), place in zip(tasks.items(), places, strict=False):
                put(Key(task_title, partial(self._start, task)), self, place)
        self.add_close_key()

    def _start(self, task: Task) -> None:
        self.finish()
        self._desk.start(task)
