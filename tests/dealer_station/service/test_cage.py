"""Drawers, dual control, large cash, vouchers' terms and the close of a day."""

from datetime import date

import pytest

from dealer_station._books.events import significant_events
from dealer_station._record.accounts import EXPIRED
from dealer_station._record.record import read_outcome
from dealer_station._setup.table_file import table_from
from protocol import requests
from protocol.replies import VoucherValue
from tests.virtual import Table

pytestmark = pytest.mark.both_stores

DAY = 24 * 3600


class Cage(Table):
    def __init__(self, **cage):
        super().__init__(credit_cents=1, cage=cage, timing={"result_seconds": 0}, money={"hand_pay_above": 50})

    def notes(self):
        return [event.event for event in significant_events(self.archive, None)]


def test_a_drawer_follows_all_its_holders_cash_and_is_counted_blind():
    cage = Cage().hire("Ada", "Ben", "Sue")
    cage.by("Ada", requests.OpenDrawer(500_00))
    cage.by("Ada", requests.BuyIn(1, 100_00))
    cage.by("Ada", requests.BuyIn(2, 40_00))
    cage.by("Sue", requests.ReverseBuyIn(2, 40_00, "Wrong seat"))
    cage.by("Ben", requests.BuyIn(2, 7_00))
    cage.ask(1, requests.Tip(5_00))
    cage.by("Ada", requests.PayTips("", 5_00))
    cage.by("Ada", requests.CashOut(2, 7_01))
    cage.by("Sue", requests.FillDrawer("ada", 200_00))
    cage.by("Sue", requests.FillDrawer("Ada", -50_00))
    cage.crash()
    assert cage.command(requests.LookAtCage()).answer.open_drawers == ["Ada"]
    assert "Only a supervisor" in cage.by("Ben", requests.CloseDrawer(0, "Ada"))
    count = cage.by("Ada", requests.CloseDrawer(735_00))
    assert (count.taken_cents, count.paid_cents, count.expected_cents) == (140_00, 52_01, 737_99)
    assert cage.notes()[-1] == "Drawer of Ada counted at $735.00: $2.99 short"
    assert cage.verify() == ""


def test_where_drawers_are_set_no_cash_moves_without_one():
    cage = Cage().hire("Ada", "Sue")
    cage._config = table_from(cage._config.document | {"cage": {"drawers": True}})
    cage.crash()
    assert cage.by("Ada", requests.BuyIn(1, 100_00)) == "Ada must open a drawer first"
    assert "open a drawer" in cage.refusal(requests.CashOut(1, 1), supervised=False)
    cage.by("Sue", requests.OpenDrawer(0))
    assert "their own" in cage.by("Sue", requests.FillDrawer("Sue", 100_00))
    assert cage.by("Sue", requests.BuyIn(1, 100_00)).cents == 100_00


def test_above_the_set_amounts_a_second_person_is_needed_and_nobody_approves_their_own():
    cage = Cage(second_for_buy_in_above=1000, second_for_adjustment_above=10, second_for_hand_pay_above=60)
    cage.hire("Ada", "Dee", "Sue")
    assert cage.by("Ada", requests.BuyIn(1, 1000_00)).cents == 1000_00
    cage.run(2)
    cage.bet(main=100)
    cage.deal("Ts 7d 9s Tc")
    cage.session.decide("stand")
    cage.run()
    for body in (requests.BuyIn(1, 1000_01), requests.HandPay(1, 100_00), requests.Adjust(1, 1, -10_01, "An error")):
        assert "must approve that too" in cage.by("Sue", body)
        assert "their own" in cage.by("Sue", body, second=" sue ")
        assert "Dee is a dealer" in cage.by("Sue", body, second="Dee")
        assert "PIN is wrong" in cage.by("Sue", body, second="Ada", second_pin="4321")
        cage.by("Sue", body, second="Ada")
        assert cage.notes()[-1].endswith("Approved by Ada")
    assert cage.credit() == 1 + 1000_00 + 1000_01 - 10_01


def test_large_cash_is_flagged_by_the_sitting_and_not_by_the_payment():
    cage = Cage(large_cash_above=1000).hire("Ada")
    cage.by("Ada", requests.BuyIn(1, 600_00))
    cage.by("Ada", requests.BuyIn(2, 600_00))
    assert not any("Large" in note for note in cage.notes())
    cage.by("Ada", requests.BuyIn(1, 600_00))
    assert cage.notes()[-1].endswith("Large cash in: $1,200.01 at this sitting")
    cage.by("Ada", requests.CashOut(1, 1200_01))
    assert read_outcome(cage.archive.last_entry()).large_cash.direction == "out"
    cage.by("Ada", requests.BuyIn(1, 600_00))
    assert "Large" not in cage.notes()[-1]


def test_cash_that_follows_a_lost_buy_in_is_counted_with_it_for_a_day_and_a_reversal_is_not():
    cage = Cage(large_cash_above=150).hire("Ada", "Sue")
    cage.by("Ada", requests.CashOut(1, 1))
    cage.by("Ada", requests.BuyIn(1, 120_00))
    cage.by("Sue", requests.ReverseBuyIn(1, 120_00, "A mistake"))
    cage.by("Ada", requests.BuyIn(1, 100_00))
    assert "Large" not in cage.notes()[-1]
    cage.run(2)
    cage.bet(main=100)
    cage.deal("Ts Kd 6h Ac")
    assert cage.credit() == 0
    cage.by("Ada", requests.BuyIn(1, 100_00))
    assert cage.notes()[-1].endswith("Large cash in: $200.00 at this sitting")
    cage.skip(DAY)
    cage.by("Ada", requests.BuyIn(1, 100_00))
    assert "Large" not in cage.notes()[-1]


def test_a_hand_pay_and_the_cash_out_after_it_are_one_sittings_cash_out():
    cage = Cage(large_cash_above=150).hire("Ada")
    cage.by("Ada", requests.BuyIn(1, 100_00))
    cage.run(2)
    cage.bet(main=100)
    cage.deal("As 9h Ks 9c")
    cage.by("Ada", requests.HandPay(1, 150_00))
    assert "Large" not in cage.notes()[-1]
    cage.by("Ada", requests.CashOut(1, 100_01))
    assert cage.notes()[-1].endswith("Large cash out: $250.01 at this sitting")


def test_tips_are_paid_whole_and_by_someone_else_even_after_their_dealer_has_left():
    cage = Cage().hire("Ada", "Sue")
    cage.by("Ada", requests.BuyIn(1, 10_00))
    cage.by("Sue", requests.SignIn())
    cage.ask(1, requests.Tip(5_00))
    assert "their own" in cage.by("Sue", requests.PayTips("sue", 5_00))
    assert cage.by("Ada", requests.PayTips("Sue", 4_00)) == "The tips owed to Sue are $5.00"
    cage.by("Sue", requests.OpenDrawer(0))
    cage.command(requests.RemoveStaff("Sue"), supervised=True)
    assert cage.by("Ada", requests.PayTips(" SUE", 5_00)).cents == 5_00
    assert cage.by("Ada", requests.PayTips("Sue", 5_00)) == "The tips owed to Sue are $0.00"
    assert cage.command(requests.CloseDrawer(0, "sue"), supervised=True).answer.holder == "Sue"


def test_a_dealer_takes_cash_into_a_drawer_of_their_own_and_nobody_has_two():
    cage = Cage().hire("Dee")
    cage.by("Dee", requests.SignIn())
    assert "not below 0" in cage.by("Dee", requests.OpenDrawer(-1))
    cage.by("Dee", requests.OpenDrawer(50_00))
    assert "has a drawer open" in cage.by("Dee", requests.OpenDrawer(0))
    cage.by("Dee", requests.BuyIn(1, 20_00))
    assert cage.by("Dee", requests.CloseDrawer(70_00)).expected_cents == 70_00
    assert cage.by("Dee", requests.CloseDrawer(70_00)) == "Dee has no drawer open"


def test_a_voucher_is_good_through_its_last_date_and_is_written_off_when_a_day_is_closed():
    cage = Cage(voucher_days=2).hire("Sue")
    first, second = (cage.command(requests.CashOut(seat, 1, "voucher")).answer for seat in (1, 2))
    assert first.expires == "1970-01-03"
    cage.skip(3 * DAY - 60)
    cage.crash()
    assert cage.by("Sue", requests.Redeem(first.number)).cents == 1
    cage.skip(60)
    assert cage.by("Sue", requests.Redeem(second.number)) == "That voucher expired on 1970-01-03"
    cage.by("Sue", requests.CloseDay("1970-01-01"))
    assert (cage.station.state.ledger.balance(EXPIRED), cage.verify()) == (1, "")


def test_a_look_at_a_voucher_gives_what_it_would_pay_and_changes_nothing():
    cage = Cage(voucher_days=2).hire("Sue")
    left = cage.command(requests.CashOut(1, 1, "abandoned")).answer
    lost = cage.command(requests.CashOut(2, 1, "voucher")).answer
    new = cage.by("Sue", requests.CancelVoucher(lost.serial, "Lost"))

    def looks_at(voucher):
        bodies = (requests.LookAtVoucher(number=voucher.number), requests.LookAtVoucher(serial=voucher.serial))
        return [cage.by("Sue", body) for body in bodies]

    length = cage.station.state.seq
    assert looks_at(left) == looks_at(new) == [VoucherValue(1, "1970-01-03")] * 2
    assert "has been redeemed" in looks_at(lost)[0]
    for serial in set(range(1, length + 2)) - {left.serial, new.serial}:
        assert cage.by("Sue", requests.LookAtVoucher(serial=serial)) == f"No open voucher has the serial {serial}"
    assert cage.station.state.seq == length
    cage.skip(3 * DAY)
    assert looks_at(left) == ["That voucher expired on 1970-01-03"] * 2


def test_a_cancelled_voucher_is_worthless_and_its_replacement_has_its_terms():
    cage = Cage(voucher_days=2).hire("Sue")
    lost = cage.command(requests.CashOut(1, 1, "voucher")).answer
    cage.skip(DAY)
    new = cage.by("Sue", requests.CancelVoucher(lost.serial, "Lost"))
    assert (new.cents, new.expires) == (lost.cents, lost.expires)
    assert "has been redeemed" in cage.by("Sue", requests.Redeem(lost.number))
    assert "No open voucher" in cage.by("Sue", requests.CancelVoucher(lost.serial, "Lost"))
    assert cage.by("Sue", requests.Redeem(new.number)).cents == 1


@pytest.mark.parametrize(
    ("day", "why"),
    [
        ("1970-01-01", "does not end until"),
        ("1960-01-01", "begins after"),
        ("today", "Write the day"),
        ("9999-12-31", "Check the year"),
        ("0001-01-01", "Check the year"),
    ],
)
def test_only_a_day_that_has_ended_can_be_closed(day, why):
    assert why in Cage().refusal(requests.CloseDay(day))


def test_a_day_is_closed_once_with_its_report_in_the_record():
    cage = Cage().hire("Ada", "Sue")
    report = cage.day_report()
    cage.skip(DAY)
    assert cage.command(requests.LookAtCage()).answer.days_to_close == [report["day"]]
    assert "needs a supervisor" in cage.by("Ada", requests.CloseDay(report["day"]))
    cage.by("Sue", requests.CloseDay(report["day"]))
    closed = cage.day_report(date.fromisoformat(report["day"]))
    assert (closed.pop("closing")["by"], closed) == ("Sue", report | {"closed": True})
    cage.crash()
    assert "has been closed" in cage.by("Sue", requests.CloseDay(report["day"]))
    assert cage.command(requests.LookAtCage()).answer.days_to_close == []
