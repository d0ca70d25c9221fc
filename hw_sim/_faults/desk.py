"""What a fault run's cashier and attendant share: the desk's commands and their log, its drawer, and the vouchers.

Their work is done as errands. An errand is a generator that yields whenever it has to wait, so the tables play on.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext, suppress
from typing import cast

from protocol import requests
from protocol.replies import CageView, ConsoleView, DevicesRow, Paid, Reply, SeatRow, Voucher
from table_games import Reason, Refused

from .dealing_clock import DealingClock
from .testbed import Testbed
from .testimony import Sent, Testimony, Transaction, answered

CASHIERS_NAME = "Cal"
PATIENCE_SECONDS = 10  # a terminal that is killed forgets its orders

_CASHIER = requests.Approval(CASHIERS_NAME, "0000")
_SHIFT_MANAGER = requests.Approval("Sam", "0000")
_SECOND_CASHIER = requests.Approval("Kim", "0000")
_NO_DEVICES = DevicesRow("none", "", "none", "", 0, 0)
_SUPERVISORS = requests.ReverseBuyIn | requests.Adjust | requests.Reprint | requests.CancelVoucher
_SUPERVISORS_IN_THE_CAGE = requests.FillDrawer | requests.CloseDay

Errand = Iterator[None]


class Desk:
    """Sends the staff's commands, and logs them in `testimony` for the auditor. Show it each view with `see`."""

    def __init__(self, testbed: Testbed) -> None:
        self.testbed = testbed
        self.dealing_clock = DealingClock(testbed)
        self.testimony: list[Testimony] = []
        self.views: dict[str, ConsoleView] = {}
        self.rows: dict[int, SeatRow] = {}  # from the latest view
        self.vouchers: list[str] = []  # the numbers of those that players hold, of which some are spent
        self.last_voucher: Voucher | None = None  # the latest that the desk has issued
        self.drawer_cents = 0  # what has really gone in and out
        self.leaving = 0  # the seat whose player is cashing out, and so feeds in no more
        self._has_cashier = False
        self._has_second_people = False

    def see(self, table: str, view: ConsoleView) -> None:
        self.views[table] = view
        self.rows = {row.seat: row for row in view.seats}

    def devices(self, seat: int) -> DevicesRow:
        return self.rows[seat].devices or _NO_DEVICES

    def look_at_cage(self) -> CageView:
        """What the cashier's console would show now. It also brings `rows` up to date."""
        view = cast(CageView, self.testbed.command(requests.LookAtCage()).answer)
        self.rows = {row.seat: row for row in view.seats}
        return view

    def hire_cashier(self) -> None:
        """Add a cashier to the staff. Until then the desk has only the owner's key and a supervisor."""
        self.testbed.command(requests.AddStaff(_CASHIER.name, "cashier", _CASHIER.pin))
        self._has_cashier = True

    def ask(self, body: Transaction, table: str = "") -> Reply | None:
        """Send a command as whoever may give it, and return its reply, or `None` if it is refused.

        A refusal is not logged: to the auditor, any money that it moved is money that nobody asked for.
        """
        try:
            with self.dealing_clock.stopped() if isinstance(body, requests.CloseDay) else nullcontext():
                reply, has_second_person = self._send_until_approved(body, table)
        except Refused:
            return None
        self.testimony += [Sent(reply.id, body, table, has_second_person), answered(reply)]
        self.drawer_cents += _cash_taken(body, reply)
        if isinstance(reply.answer, Voucher) and not isinstance(body, requests.Reprint):
            self.last_voucher = reply.answer
            self.vouchers.append(reply.answer.number)
        return reply

    def _send_until_approved(self, body: Transaction, table: str) -> tuple[Reply, bool]:
        """Try a command alone, and fetch a second person only if the station insists. Return whether one came."""
        try:
            return self._send(body, table), False
        except Refused as refused:
            if refused.reason != Reason.NEEDS_SECOND_PERSON:
                raise
        self._hire_second_people()
        first = _CASHIER if self._is_for_cashier(body) else _SHIFT_MANAGER
        with suppress(Refused):  # as it must be, since nobody approves their own
            return self.testbed.approved(body, first, table, second=first), False
        return self.testbed.approved(body, first, table, second=_SECOND_CASHIER), True

    def _hire_second_people(self) -> None:
        if not self._has_second_people:
            self.testbed.command(requests.AddStaff(_SHIFT_MANAGER.name, "supervisor", _SHIFT_MANAGER.pin))
            self.testbed.command(requests.AddStaff(_SECOND_CASHIER.name, "cashier", _SECOND_CASHIER.pin))
            self._has_second_people = True

    def _is_for_cashier(self, body: Transaction) -> bool:
        return self._has_cashier and not isinstance(body, _SUPERVISORS | _SUPERVISORS_IN_THE_CAGE)

    def _send(self, body: Transaction, table: str) -> Reply:
        if self._is_for_cashier(body):
            return self.testbed.approved(body, _CASHIER, table)
        needs_no_pin = isinstance(body, requests.BuyIn | requests.CashOut)
        return self.testbed.command(body, supervised=not needs_no_pin, table=table)

    def wait(self, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> Generator[None, None, bool]:
        """An errand that ends when the condition holds, or after that long. It returns whether the condition held."""
        give_up_at = self.testbed.seconds() + seconds
        yield
        while not condition():
            if self.testbed.seconds() >= give_up_at:
                return False
            yield
        return True

    def pause(self, seconds: float) -> Errand:
        yield from self.wait(lambda: False, seconds)


def _cash_taken(body: Transaction, reply: Reply) -> int:
    """What a command that was carried out puts in the drawer, or if negative takes from it."""
    match body:
        case requests.OpenDrawer():
            return body.float_cents
        case requests.BuyIn() | requests.FillDrawer():
            return body.cents
        case requests.ReverseBuyIn() | requests.PayTips() | requests.CashOut(to="cash") | requests.HandPay(to="cash"):
            return -body.cents
        case requests.Redeem() if isinstance(reply.answer, Paid):
            return -reply.answer.cents
        case requests.CloseDrawer():
            return -body.counted_cents
    return 0
