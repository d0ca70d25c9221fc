"""The part of a stored folder that has the cage's records: a day that is played, and later closed."""

import os
from datetime import UTC, datetime
from pathlib import Path

from hw_sim import Bank
from protocol import Credentials, Link, requests

CAGE = {
    "drawers": True,
    "second_for_buy_in_above": 500,
    "second_for_adjustment_above": 100,
    "second_for_hand_pay_above": 1000,
    "large_cash_above": 600,
    "voucher_days": 1,
    "venue": "The Test Casino",
    "street": "1 Quay Street",
    "town": "Testing",
}
CASHIER = requests.Approval("Cashier", "1234")
DEALER = requests.Approval("Dealer", "1234")


class ShiftedBank(Bank):
    _station_module = "tests.stored.shifted_station"

    def move_clock_to(self, days):
        os.environ["LIVEBANK_TEST_DAYS"] = str(days)
        self.restart_station()


def write_cage_day(tables, data):
    """It leaves no credit at seats 1 to 3, and a drawer, a box and a doubt open at seat 4."""
    os.environ["LIVEBANK_TEST_DAYS"] = "-4"
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[2])
    first = tables[0] | {"cage": CAGE, "money": {"hand_pay_above": 100}, "timing": {"turn_seconds": 0.01}}
    with ShiftedBank(first, *tables[1:], data=data) as bank:
        with (
            Link(bank.folder.credentials("console"), subscribe=False) as console,
            Link(Credentials.load(bank.enrol(4)), subscribe=False) as seat,
        ):
            play_and_count(bank, console, seat)
        bank.move_clock_to(+2)
        bank.command(requests.Pause())
        bank.command(requests.Resume())
        bank.move_clock_to(0)
        bank.command(requests.Redate(f"{datetime.now(UTC):%Y-%m-%d}"), supervised=True)
        day = bank.command(requests.LookAtCage()).answer.days_to_close[0]
        bank.command(requests.CloseDay(day), supervised=True)
    return day


def play_and_count(bank, console, seat):
    def cashier(body):
        return console.call(body, approval=CASHIER).answer

    def supervisor(body):
        return bank.command(body, supervised=True).answer

    for approval, role in ((CASHIER, "cashier"), (DEALER, "dealer")):
        bank.command(requests.AddStaff(approval.name, role, approval.pin))
    console.call(requests.SignIn(), approval=DEALER)
    cashier(requests.OpenDrawer(1000_00))
    supervisor(requests.FillDrawer(CASHIER.name, 200_00))
    supervisor(requests.FillDrawer(CASHIER.name, -50_00))
    player = bank.start_terminal(5)
    console.call(requests.BuyIn(5, 700_00), approval=CASHIER, second=bank.supervisor)
    bank.new_shoe()
    bank.settle()
    player.place_bets({"main": 100_00})
    bank.close_betting()
    played = bank.look().status.round
    bank.draw("As", "9h", "Ks", "9c")
    bank.wait(lambda: bank.look().status.round > played, "the round's end")
    cashier(requests.HandPay(5, 150_00))
    lost = cashier(requests.CashOut(5, 700_00, "voucher"))
    ticket = supervisor(requests.CancelVoucher(lost.serial, "Lost"))
    use_devices(seat, ticket, cashier, supervisor)
    cashier(requests.PayTips(DEALER.name, 2_00))
    cashier(requests.PullBox(4))
    cashier(requests.CountBox(4, [(20_00, 1), (5_00, 2)], tickets=1))
    cashier(requests.CloseDrawer(1697_75))

    # What the registers are left holding
    cashier(requests.OpenDrawer(300_00))
    cashier(requests.PullBox(4))
    seat.call(requests.OfferNote("open", 10_00, "USD"))
    seat.call(requests.NoteInDoubt("open", "No power while stacking"))
    bank.command(requests.Filmed("1", [requests.Segment(1000, 3000, "ab" * 32)]))
    supervisor(requests.HoldFootage(played, "A dispute"))
    supervisor(requests.ReleaseFootage(played, "It is settled"))
    supervisor(requests.ChangeTable(limits={"main": (5_00, 400_00)}))


def use_devices(seat, ticket, cashier, supervisor):
    """The ticket that is printed at the end is never redeemed, so it expires."""
    seat.call(requests.DeviceStates("ready", printer="warning", printer_detail="paper low"))
    for body in (
        requests.OfferNote("stacked", 20_00, "USD"),
        requests.NoteStacked("stacked"),
        requests.OfferNote("returned", 50_00, "USD"),
        requests.NoteReturned("returned"),
        requests.OfferTicket("ticket", ticket.number),
        requests.NoteStacked("ticket"),
        requests.OfferNote("jammed", 5_00, "USD"),
        requests.NoteInDoubt("jammed", "A jam in the stacker"),
    ):
        seat.call(body)
    cashier(requests.SettleNote(4, "jammed", 5_00, "On top in the box"))
    seat.call(requests.Tip(2_00))
    serial = seat.call(requests.CashOut(4, 723_00, "voucher")).answer.serial
    seat.call(requests.FetchTicket(serial))
    seat.call(requests.TicketPrinted(serial, "paper jam"))
    supervisor(requests.Reprint(serial, seat=4))
    seat.call(requests.FetchTicket(serial))
    seat.call(requests.TicketPrinted(serial))
