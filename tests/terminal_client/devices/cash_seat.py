"""Seat 1 of a station in memory, with a twin of each device, and an attendant who looks in the box."""

from functools import partial
from itertools import count

from hw_sim._devices.cash_lines import MemoryLine
from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._devices.printer_twins import PRINTER_TWINS, PrinterBehaviour
from hw_sim._devices.validator_twin import US_DOLLARS, ValidatorBehaviour, ValidatorTwin
from hw_sim._faults.virtual import key_of
from protocol import requests
from terminal_client import SeatSession
from terminal_client._devices.cash_devices import CashDevices, Fittings
from terminal_client._devices.id003 import CURRENCY_OF_COUNTRY
from tests import sql
from tests.virtual import Table


class CashSeat:
    """It takes the place of the table's own terminals. With `language` it has a printer too."""

    def __init__(
        self, language="", notes=US_DOLLARS, currencies=CURRENCY_OF_COUNTRY, table=None, printer=None, **behaviour
    ):
        self.table = Table(**table or {})
        self.devices = None
        self.table.terminals = {1: self}
        self.command = self.table.command
        self.command(requests.FitValidator(1, 100_00, 1_000_000_00))
        self.validator = ValidatorTwin(
            self.table.seconds, notes, ValidatorBehaviour(**{"stacking_seconds": 0.6} | behaviour)
        )
        self.validator_line = MemoryLine(self.validator)
        self.printer = PRINTER_TWINS[language or "tcl"](
            self.table.seconds, printer or PrinterBehaviour(printing_seconds=0.6)
        )
        self.printer_line = MemoryLine(self.printer)
        self.fittings = Fittings(
            validator=self.validator_line,
            currencies=currencies,
            printer=self.printer_line if language else None,
            printer_language=language or "tcl",
        )
        self.is_connected = True
        self.notices = []
        self.ticket_values = {}
        self.cases = []
        self._ids = (f"device {number}" for number in count())
        self.start_terminal()
        self.until(lambda: self.devices.takes_money)

    def start_terminal(self):
        self.fittings.close()
        self.session = SeatSession(self._send, self.table.seconds)
        self.devices = CashDevices(self.fittings, self.session, self._send, *[self.table.seconds] * 2, self._ids)

    def kill_terminal(self):
        self.devices = None

    def _send(self, request):
        if self.is_connected:
            self.table.send(key_of(1), request)

    def run(self, arrivals):
        if not self.devices:
            return
        for message in arrivals if self.is_connected else ():
            self.session.receive(message)
            self.devices.receive(message)
        self.session.tick()
        self.devices.tick()
        notice = self.devices.notice
        if notice and [notice.text] != self.notices[-1:]:
            self.notices.append(notice.text)

    def step(self):
        self.table.pass_time()
        self.table.turn()

    def wait(self, seconds):
        until = self.table.seconds() + seconds
        self.until(lambda: self.table.seconds() >= until, seconds + 1)

    def until(self, condition, seconds=120):
        deadline = self.table.seconds() + seconds
        while not condition():
            assert self.table.seconds() < deadline, (self.validator.state, self.row, self.notices[-3:])
            self.step()

    def feed(self, paper):
        """Insert it, and wait until the validator has done with it."""
        self.until(partial(self.validator.insert, paper))
        self.until(lambda: self.validator.is_empty)
        self.wait(1.5)

    @property
    def row(self):
        return self.table.look().seats[0]

    def new_ticket(self, cents=7_00):
        """A voucher from seat 2."""
        self.command(requests.BuyIn(2, cents), supervised=self.table._has_supervisor)
        voucher = self.command(requests.CashOut(2, self.table.credit(2), "voucher")).answer
        self.ticket_values[voucher.number] = voucher.cents
        return PaperTicket(voucher.number)

    def cash_out(self):
        return self.table.ask(1, requests.CashOut(1, self.table.credit(), "voucher")).answer

    def redeem_elsewhere(self, number):
        """What another seat gets for a ticket."""
        [reply] = self.table.replies_to(key_of(3), requests.Request(1, next(self._ids), requests.Redeem(number)))
        assert reply.answer or "redeemed" in reply.refusal.message
        return reply.answer.cents if reply.answer else 0

    def in_box(self):
        """The cents in notes, and those in tickets."""
        box = self.validator.box
        notes = sum(paper.cents for paper in box if isinstance(paper, Banknote))
        return notes, sum(self.ticket_values[paper.number] for paper in box if isinstance(paper, PaperTicket))

    def in_ledger(self):
        moved = sql.select(self.table, "SELECT kind, cents FROM transfers")
        return tuple(sum(cents for kind, cents in moved if kind == wanted) for wanted in ("note", "voucher-in"))

    def attend(self):
        """Clear a fault that the console shows, and rule on a case by comparing the box with the meters."""
        row = self.row.devices
        if row.validator_detail.startswith(self.validator.state.words):
            self.validator.clear_fault()
        if row.intent and row.intent.doubt and self.validator.is_empty:
            self.cases.append(row.intent)
            cents = sum(self.in_box()) - sum(self.in_ledger())
            self.command(requests.SettleNote(1, row.intent.id, cents, "Looked in the box"), supervised=True)
