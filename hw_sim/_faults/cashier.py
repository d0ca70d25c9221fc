"""A fault run's cashier, who keeps the seats in credit and pays hand pays, and has the players run errands.

An errand is a generator that yields whenever it has to wait, so the tables play on meanwhile. One runs at a time.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Literal

from protocol import requests
from protocol.replies import ConsoleView, SeatRow, Voucher
from table_games import Refused

from .faulty_link import KINDS
from .terminal import SIT_IN, SIT_OUT, order_for
from .testbed import SEATS, Testbed
from .testimony import Answered, SeatTransaction, Sent, Testimony, Transaction, answered

# The first seat is kept poor, so that it meets offers that it cannot afford. The last sets no limits, so that somebody
# can always bet.
_POOR_SEAT = SEATS[0]
_RICH_SEATS = SEATS[1:]
_LIMITED_SEATS = SEATS[:-1]
_LOW_CREDIT_CENTS = 15_00
_PATIENCE_SECONDS = 10  # a terminal that is killed forgets its orders

_Errand = Iterator[None]


class Cashier:
    """Show it each view of a console with `see`, and call `act` often. `testimony` is its log for the auditor."""

    def __init__(self, testbed: Testbed, random: Random, *, faults: bool) -> None:
        self._testbed = testbed
        self._random = random
        self._has_faults = faults
        self._views: dict[str, ConsoleView] = {}
        self._rows: dict[int, SeatRow] = {}  # from the latest view of any table
        self._vouchers: list[str] = []  # the numbers of those that have not been redeemed
        self._errand: _Errand = iter(())
        self._is_free = True
        self.testimony: list[Testimony] = []
        # Those that need a PIN are rare, since hashing one costs more than a simulated round.
        self._errands: list[Callable[[], _Errand]] = [
            *[self._tip, self._set_limits, self._cash_out_at_terminal, self._cash_out_at_desk] * 6,
            *[self._redeem_at_terminal] * 12,
            self._redeem_at_desk,
            self._adjust,
            self._reverse_buy_in,
        ]

    def open_desk(self) -> None:
        """Buy the seats in. One first runs each of a terminal's errands, so that even the shortest shift has them."""
        seat = _RICH_SEATS[0]
        self._testbed.tell(seat, SIT_OUT)
        self._buy_in(seat)
        for _ in self._first_errands(seat):
            self._testbed.pass_time()
            self._testbed.look()
        self._testbed.tell(seat, SIT_IN)

    def _first_errands(self, seat: int) -> _Errand:
        yield from self._have_seat_ask(seat, requests.Tip(1_00))
        yield from self._have_seat_ask(seat, requests.SetLimits(100_00))
        self.see(self._testbed.rigs[0].id, self._testbed.look())
        yield from self._have_seat_ask(seat, requests.CashOut(seat, self._rows[seat].credit_cents, "voucher"))
        if self._vouchers:
            redeem = requests.Redeem(self._vouchers.pop())
            yield from self._have_seat_ask(seat, redeem)
            yield from self._have_seat_ask(seat, redeem)  # which must be refused

    def see(self, table: str, view: ConsoleView) -> None:
        self._views[table] = view
        self._rows = {row.seat: row for row in view.seats}

    def begin_round(self, view: ConsoleView) -> None:
        """Top up any seat that is short, and perhaps begin an errand."""
        for row in view.seats:
            if row.seat in SEATS and row.credit_cents + row.staked_cents < _LOW_CREDIT_CENTS:
                self._buy_in(row.seat)
        if self._has_faults and self._is_free and self._random.random() < 0.5:
            self._errand = self._random.choice(self._errands)()
            self._is_free = False

    def act(self) -> None:
        """Pay any hand pay that is due, and go on with the errand."""
        for row in self._rows.values():
            if row.hand_pay_cents:
                to: Literal["cash", "credit"] = (
                    "cash" if row.seat == _POOR_SEAT else self._random.choice(("cash", "credit"))
                )
                self._ask(requests.HandPay(row.seat, row.hand_pay_cents, to), supervised=True)
        try:
            next(self._errand)
        except StopIteration:
            self._is_free = True

    def _tip(self) -> _Errand:
        yield from self._have_seat_ask(self._random.choice(SEATS), requests.Tip(self._random.randint(1, 10_00)))

    def _set_limits(self) -> _Errand:
        limits = requests.SetLimits(self._random.randint(5_00, 60_00), self._random.choice((None, 1)))
        yield from self._have_seat_ask(self._random.choice(_LIMITED_SEATS), limits)

    def _cash_out_at_terminal(self) -> _Errand:
        seat = self._random.choice(SEATS)
        yield from self._stand_up(seat)
        yield from self._have_seat_ask(seat, requests.CashOut(seat, self._rows[seat].credit_cents, "voucher"))
        self._seat_next_player(seat)

    def _cash_out_at_desk(self) -> _Errand:
        seat = self._random.choice(SEATS)
        yield from self._stand_up(seat)
        to: Literal["cash", "voucher", "abandoned"] = self._random.choice(("cash", "cash", "voucher", "abandoned"))
        cash_out = requests.CashOut(seat, self._rows[seat].credit_cents, to)
        self._ask(cash_out)
        self._ask(cash_out)  # a second touch, which must pay nothing
        self._seat_next_player(seat)

    def _stand_up(self, seat: int) -> _Errand:
        self._testbed.tell(seat, SIT_OUT)
        yield from self._wait(lambda: not any(_has_bet(view, seat) for view in self._views.values()))

    def _seat_next_player(self, seat: int) -> None:
        self._buy_in(seat)
        self._testbed.tell(seat, SIT_IN)

    def _redeem_at_terminal(self) -> _Errand:
        """The voucher is then tried at another seat, which must refuse it."""
        if self._vouchers:
            redeem = requests.Redeem(self._vouchers.pop(0))
            for seat in self._random.sample(_RICH_SEATS, 2):
                yield from self._have_seat_ask(seat, redeem)

    def _redeem_at_desk(self) -> _Errand:
        """It is a race with a terminal that has a copy of the voucher."""
        seat = self._random.choice(_RICH_SEATS)
        if not self._vouchers:
            yield from self._cash_out_at_desk()
        if self._vouchers:
            redeem = requests.Redeem(self._vouchers.pop(0))
            is_terminal_first = self._random.random() < 0.3
            if is_terminal_first:
                self._testbed.tell(seat, order_for(redeem))
            self._ask(redeem, supervised=True)
            yield from self._have_seat_ask(seat, redeem)

    def _adjust(self) -> _Errand:
        table = self._random.choice(self._testbed.rigs).id
        seat = self._random.choice(SEATS)
        yield from self._wait(lambda: table in self._views and _has_bet(self._views[table], seat))
        round_ = self._views[table].status.round
        yield from self._wait(lambda: self._views[table].status.round != round_)
        cents = self._random.choice((-1, 1)) * self._random.randint(1, 5_00)
        self._ask(requests.Adjust(round_, seat, cents, "trial"), supervised=True, table=table)

    def _reverse_buy_in(self) -> _Errand:
        buy_in = requests.BuyIn(self._random.choice(SEATS), self._random.randint(1, 20_00))
        table = self._random.choice(self._testbed.rigs).id
        self._ask(buy_in, table=table)
        yield
        self._ask(requests.ReverseBuyIn(buy_in.seat, buy_in.cents, "trial"), supervised=True, table=table)

    def _buy_in(self, seat: int) -> None:
        self._ask(requests.BuyIn(seat, 30_00 if seat == _POOR_SEAT else 10_000_00))

    def _ask(self, body: Transaction, *, supervised: bool = False, table: str = "") -> None:
        """A refusal is not logged: to the auditor, any money that it moved is money that nobody asked for."""
        try:
            reply = self._testbed.command(body, supervised=supervised, table=table)
        except Refused:
            return
        answer = answered(reply)
        self.testimony += [Sent(reply.id, body, table), answer]
        self._keep_voucher(answer)

    def _have_seat_ask(self, seat: int, body: SeatTransaction) -> _Errand:
        """Have a terminal send a request, perhaps with a fault on the way, and wait for the answer."""
        testbed = self._testbed
        since = len(testbed.testimony_of(seat))

        def answers() -> list[Answered]:
            log = testbed.testimony_of(seat)[since:]
            ids = {what.id for what in log if isinstance(what, Sent) and what.body == body}
            return [what for what in log if isinstance(what, Answered) and what.id in ids]

        if self._has_faults and self._random.random() < 0.3:
            testbed.tell(seat, f"{self._random.choice(KINDS)} {self._random.choice(('request', 'reply'))}")
        testbed.tell(seat, order_for(body))
        yield from self._wait(answers)
        for answer in answers()[:1]:
            self._keep_voucher(answer)

    def _keep_voucher(self, answer: Answered) -> None:
        if isinstance(answer.paid, Voucher):
            self._vouchers.append(answer.paid.number)

    def _wait(self, condition: Callable[[], object]) -> _Errand:
        give_up_at = self._testbed.seconds() + _PATIENCE_SECONDS
        yield
        while not condition() and self._testbed.seconds() < give_up_at:
            yield


def _has_bet(view: ConsoleView, seat: int) -> bool:
    return any(row.staked_cents for row in view.seats if row.seat == seat)
