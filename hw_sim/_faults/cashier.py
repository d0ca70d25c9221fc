"""A fault run's cashier, who keeps the seats in credit, pays hand pays, keeps a drawer, and gives players errands.

One errand runs at a time.
"""

from collections.abc import Callable
from random import Random
from typing import Literal

from protocol import requests
from protocol.replies import ConsoleView, Voucher

from .desk import CASHIERS_NAME, Desk, Errand
from .evidence import SECOND_PERSON_ABOVE_CENTS
from .faulty_link import KINDS
from .terminal import SIT_IN, SIT_OUT, order_for
from .testbed import POOR_SEAT, RICH_SEATS, SEATS
from .testimony import Answered, SeatTransaction, Sent

_LIMITED_SEATS = SEATS[:-1]  # the last sets no limits, so that somebody can always bet
_LOW_CREDIT_CENTS = 15_00
_FLOAT_CENTS = 5_000_000_00


class Cashier:
    """Call `act` often. If the testbed's seats have devices it has a cage too, and the cashier a name and a drawer."""

    def __init__(self, desk: Desk, random: Random, *, faults: bool) -> None:
        self._desk = desk
        self._testbed = desk.testbed
        self._random = random
        self._has_faults = faults
        self._has_cage = bool(desk.testbed.hardware)
        self._errand: Errand = iter(())
        self._is_free = True
        self._is_closing = False
        self._errands: list[Callable[[], Errand]] = [
            *[self._cash_out_at_terminal] * 6,
            *[self._tip, self._set_limits, self._cash_out_at_desk, self._redeem_at_terminal] * 3,
            self._redeem_at_desk,
            self._adjust,
            self._reverse_buy_in,
            self._buy_in_for_a_high_roller,
            *[self._do_a_job_in_the_cage] * (5 if self._has_cage else 0),
        ]

    def open_desk(self) -> Errand:
        """Open the drawer, and have one seat run each of a terminal's errands, so that every shift has them."""
        desk = self._desk
        seat = RICH_SEATS[0]
        self._testbed.tell(seat, SIT_OUT)
        if self._has_cage:
            desk.hire_cashier()
            desk.ask(requests.OpenDrawer(_FLOAT_CENTS))
        self._buy_in(seat)
        yield from self._have_seat_ask(seat, requests.Tip(1_00))
        yield from self._have_seat_ask(seat, requests.SetLimits(100_00))
        yield from self._have_seat_ask(seat, requests.CashOut(seat, desk.rows[seat].credit_cents, "voucher"))
        if (yield from desk.wait(lambda: desk.vouchers)):
            redeem = requests.Redeem(desk.vouchers.pop())
            yield from self._have_seat_ask(seat, redeem)
            yield from self._have_seat_ask(seat, redeem)  # which must be refused

    def close_desk(self) -> Errand:
        """Finish the errand that is running, and count the drawer."""
        self._is_closing = True
        yield from self._errand
        if self._has_cage:
            self._desk.ask(requests.CloseDrawer(self._desk.drawer_cents))

    def begin_round(self, view: ConsoleView) -> None:
        """Top up any seat that is short, and perhaps begin an errand."""
        for row in view.seats:
            if row.seat in SEATS and row.credit_cents + row.staked_cents < _LOW_CREDIT_CENTS:
                self._buy_in(row.seat)
        if self._has_faults and self._is_free and self._random.random() < 0.7:
            self._errand = self._random.choice(self._errands)()
            self._is_free = False

    def act(self) -> None:
        """Pay any hand pay that is due, and go on with the errand."""
        for row in self._desk.rows.values():
            if row.hand_pay_cents:
                to: Literal["cash", "credit"] = (
                    "cash" if row.seat == POOR_SEAT else self._random.choice(("cash", "credit"))
                )
                self._desk.ask(requests.HandPay(row.seat, row.hand_pay_cents, to))
        try:
            next(self._errand)
        except StopIteration:
            self._is_free = True

    def _tip(self) -> Errand:
        yield from self._have_seat_ask(self._random.choice(SEATS), requests.Tip(self._random.randint(1, 10_00)))

    def _set_limits(self) -> Errand:
        limits = requests.SetLimits(self._random.randint(5_00, 60_00), self._random.choice((None, 1)))
        yield from self._have_seat_ask(self._random.choice(_LIMITED_SEATS), limits)

    def _cash_out_at_terminal(self) -> Errand:
        seat = self._random.choice(SEATS)
        yield from self._stand_up(seat)
        yield from self._have_seat_ask(seat, requests.CashOut(seat, self._desk.rows[seat].credit_cents, "voucher"))
        self._seat_next_player(seat)

    def _cash_out_at_desk(self) -> Errand:
        seat = self._random.choice(SEATS)
        yield from self._stand_up(seat)
        to: Literal["cash", "voucher", "abandoned"] = self._random.choice(("cash", "cash", "voucher", "abandoned"))
        cash_out = requests.CashOut(seat, self._desk.rows[seat].credit_cents, to)
        self._desk.ask(cash_out)
        self._desk.ask(cash_out)  # a second touch, which must pay nothing
        self._seat_next_player(seat)

    def _stand_up(self, seat: int) -> Errand:
        desk = self._desk
        desk.leaving = seat
        self._testbed.tell(seat, SIT_OUT)
        yield from self._wait_for_play(
            lambda: not any(_has_bet(view, seat) for view in desk.views.values()) and not desk.devices(seat).intent
        )

    def _seat_next_player(self, seat: int) -> None:
        self._desk.leaving = 0
        self._buy_in(seat)
        self._testbed.tell(seat, SIT_IN)

    def _redeem_at_terminal(self) -> Errand:
        """Redeem a voucher at one seat, and then try it at another, which must refuse it."""
        if self._desk.vouchers:
            redeem = requests.Redeem(self._desk.vouchers.pop(0))
            for seat in self._random.sample(RICH_SEATS, 2):
                yield from self._have_seat_ask(seat, redeem)

    def _redeem_at_desk(self) -> Errand:
        """Redeem a voucher for cash, in a race with a terminal that has a copy of it."""
        seat = self._random.choice(RICH_SEATS)
        if not self._desk.vouchers:
            yield from self._cash_out_at_desk()
        if self._desk.vouchers:
            redeem = requests.Redeem(self._desk.vouchers.pop(0))
            is_terminal_first = self._random.random() < 0.3
            if is_terminal_first:
                self._testbed.tell(seat, order_for(redeem))
            self._desk.ask(redeem)
            yield from self._have_seat_ask(seat, redeem)

    def _adjust(self) -> Errand:
        views = self._desk.views
        table = self._random.choice(self._testbed.rigs).id
        seat = self._random.choice(SEATS)
        yield from self._wait_for_play(lambda: _has_bet(views[table], seat))
        round_ = views[table].status.round
        yield from self._wait_for_play(lambda: views[table].status.round != round_)
        cents = self._random.choice((-1, 1)) * self._random.randint(1, 5_00)
        self._desk.ask(requests.Adjust(round_, seat, cents, "trial"), table)

    def _reverse_buy_in(self) -> Errand:
        buy_in = requests.BuyIn(self._random.choice(SEATS), self._random.randint(1, 20_00))
        table = self._random.choice(self._testbed.rigs).id
        self._desk.ask(buy_in, table)
        yield
        self._desk.ask(requests.ReverseBuyIn(buy_in.seat, buy_in.cents, "trial"), table)

    def _buy_in_for_a_high_roller(self) -> Errand:
        """Buy in for about the most that one person may approve."""
        cents = SECOND_PERSON_ABOVE_CENTS["buy_in"] + self._random.choice((0, 1, 500_00))
        yield
        self._desk.ask(requests.BuyIn(self._random.choice(RICH_SEATS), cents))

    def _do_a_job_in_the_cage(self) -> Errand:
        desk = self._desk
        yield
        cage = desk.look_at_cage()
        match self._random.choice(("count", "fill", "tips", "day", "lost voucher")):
            case "count":
                desk.ask(requests.CloseDrawer(desk.drawer_cents))
                desk.ask(requests.OpenDrawer(_FLOAT_CENTS))
            case "fill":
                desk.ask(requests.FillDrawer(CASHIERS_NAME, self._random.randint(-1000_00, 1000_00)))
            case "tips":
                for dealer, cents in [*cage.tips.items()] * 2:  # a second touch must pay nothing
                    desk.ask(requests.PayTips(dealer, cents))
            case "day" if cage.days_to_close:
                desk.ask(requests.CloseDay(cage.days_to_close[0]))
            case "lost voucher" if desk.last_voucher:  # whoever has found it goes on to try it
                desk.ask(requests.CancelVoucher(desk.last_voucher.serial, "trial"))

    def _buy_in(self, seat: int) -> None:
        self._desk.ask(requests.BuyIn(seat, 30_00 if seat == POOR_SEAT else 10_000_00))

    def _have_seat_ask(self, seat: int, body: SeatTransaction) -> Errand:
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
        yield from self._desk.wait(answers)
        yield  # so that the next view shows it
        for answer in answers()[:1]:
            if isinstance(answer.paid, Voucher) and seat not in testbed.hardware:  # else they have only the ticket
                self._desk.vouchers.append(answer.paid.number)

    def _wait_for_play(self, condition: Callable[[], object]) -> Errand:
        yield from self._desk.wait(lambda: self._is_closing or condition())


def _has_bet(view: ConsoleView, seat: int) -> bool:
    return any(row.staked_cents for row in view.seats if row.seat == seat)
