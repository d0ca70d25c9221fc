"""A cashier's console, which shows no table."""

from functools import partial

from PySide6.QtCore import QRectF

from _livebank.media.theme import GOLD
from protocol import Credentials
from protocol.replies import CageView, Instruction

from . import menus
from .desk import Task
from .devices_panel import DevicesPanel
from .feed import Feed
from .header import Header
from .icons import Icon
from .key import Key
from .needs import need_of, seats_in_need
from .panels import AREA
from .stage import BANNER, BAR, SAY, Label, cells, put
from .tasks import money
from .window import ConsoleWindow

_KEYS: tuple[tuple[str, Icon, Task], ...] = (
    ("Buy-in", Icon.PLUS, money.buy_in),
    ("Cash-out", Icon.CASH, money.cash_out),
    ("Redeem a voucher", Icon.TICKET, money.redeem),
    ("Hand pay", Icon.PERSON, money.hand_pay),
    ("Devices", Icon.WARNING, DevicesPanel),
    ("Cashier", Icon.DRAWER, partial(menus.Menu, "Cashier", menus.CASHIER)),
    ("Supervisor", Icon.SHIELD, partial(menus.Menu, "Supervisor", menus.SUPERVISOR_OF_FLOOR)),
)


class CashierConsole(ConsoleWindow):
    """Every seat of the floor, and the cage's tasks. Its buy-ins count as the drop of `table`, or of the first."""

    def __init__(self, credentials: Credentials, table: str = "") -> None:
        super().__init__(partial(Feed, credentials, table, cashier=True), Header("Cashier"))
        put(self.banner, self.stage, QRectF(BANNER.x(), BANNER.y(), BAR.width(), BANNER.height()))
        put(self.seats, self.work, AREA)
        self.drawers = put(Label(size=21, colour=GOLD), self.stage, SAY)
        self._keys = [
            put(Key(title, self.starting(task), icon=icon), self.stage, place)
            for (title, icon, task), place in zip(_KEYS, cells(BAR, len(_KEYS), 1), strict=True)
        ]
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        cage = self.feed.latest if isinstance(self.feed.latest, CageView) else None
        self.banner.present(self._next_job(cage) if cage else self.why_stopped("Take and pay no cash."))
        self.drawers.present(f"Open drawers: {', '.join(cage.open_drawers)}" if cage and cage.open_drawers else "")
        for key in self._keys:
            key.setEnabled(cage is not None)

    def _next_job(self, cage: CageView) -> Instruction:
        waiting = seats_in_need(cage.seats)
        if waiting and (need := need_of(row := waiting[0])):
            due = f"{self.feed.voice.money(row.hand_pay_cents)} is due. " if row.hand_pay_cents else ""
            more = f"Other seats waiting: {len(waiting) - 1:,}." if len(waiting) > 1 else ""
            return Instruction(f"Seat {row.seat}: {need.brief}", (due + more).strip(), "act")
        if cage.needs_drawers and not cage.open_drawers:
            return Instruction("OPEN a drawer", "Cash is refused until you do. Touch Cashier.", "act")
        day = f"The gaming day {cage.days_to_close[-1]} is waiting to be closed." if cage.days_to_close else ""
        return Instruction("No seat is waiting", day, "wait")
