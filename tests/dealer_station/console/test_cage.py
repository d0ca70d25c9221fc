"""A cashier's console: drawers, dual control, validators and vouchers, all by touch."""

from contextlib import closing

import pytest

from dealer_station._console.app import CashierConsole
from hw_sim import Bank
from hw_sim._faults.host import ClockError
from protocol import Credentials, Link, requests
from tests.dealer_station.console.operating import CAS, KIM, Operator, hire


@pytest.fixture
def cage(qtbot, make_bank):
    def open_console(**settings):
        bank = make_bank(cage=settings)
        hire(bank, "cashier", CAS, KIM)
        bank.enrol(1)
        return Operator(qtbot, bank, window=CashierConsole)

    return open_console


def test_a_drawer_is_opened_filled_and_counted_blind_and_a_large_buy_in_takes_two(cage):
    operator = cage(drawers=True, second_for_buy_in_above="400")
    bank, touch = operator.bank, operator.touch
    operator.reads("OPEN a drawer")
    touch("Cashier", "Close a drawer")
    operator.is_told("No drawer is open")
    touch("Cashier", "Open a drawer", "$1,000")
    operator.sign(CAS)
    touch("Open the drawer")
    operator.reads("No seat is waiting")

    touch("Buy-in", "Seat 1", "$500")
    operator.sign(CAS)
    touch("Add credit")
    assert "Above $400.00" in operator.form.problem.text()
    assert CAS.name not in {key.text() for key in operator.keys}
    operator.sign(requests.Approval(KIM.name, "9999"))
    touch("Add credit")
    assert (operator.form.problem.text(), bank.credit(1)) == ("The name or the PIN is wrong", 0)
    operator.enter(KIM.pin)
    touch("Add credit")
    assert bank.credit(1) == 500_00

    for way, amount in (("Fill", "$500"), ("Credit", "$200")):
        touch("Cashier", "Fill or credit", CAS.name, way, amount)
        operator.approve()
        touch("Move the cash")
    with Link(Credentials.load(bank.enrol(1)), subscribe=False) as seat:
        seat.call(requests.Tip(5_00))
    touch("Cashier", "Pay tips", "The pool")
    operator.sign(CAS)
    touch("Pay", "Close")

    touch("Cashier", "Close a drawer", CAS.name)
    operator.enter("1790")
    operator.sign(CAS)
    assert "1,795" not in str(operator.review)
    touch("Record the count")
    assert (operator.review.lead, operator.review.figure) == ("SHORT by", "$5.00")
    assert dict(operator.review.rows)["Expected"] == "$1,795.00"


def test_a_note_in_doubt_is_settled_from_its_evidence_and_the_box_is_counted(cage):
    operator = cage()
    bank, touch = operator.bank, operator.touch
    touch("Supervisor", "Give a seat a validator", "Seat 1", "$100", "$2,000")
    operator.approve()
    touch("Set the limits")
    assert bank.look().seats[0].devices.day_limit_cents == 2000_00
    with Link(Credentials.load(bank.enrol(1)), subscribe=False) as seat:
        seat.call(requests.OfferNote("a", 50_00, "USD"))
        seat.call(requests.NoteStacked("a"))
        seat.call(requests.OfferNote("b", 20_00, "USD"))
        seat.call(requests.DeviceStates("fault", "Jam in the stacker", "warning", "Paper is low"))
        seat.call(requests.NoteInDoubt("b", "The power failed while it was <b>stacking</b>"))
    operator.reads("Seat 1: Note in doubt")
    touch("Devices")
    assert "With a fault or a case: 1" in operator.form.count.text()
    touch("Seat 1")
    assert dict(operator.review.rows)["Validator"] == "STOPPED: Jam in the stacker"
    assert operator.review.warning == "Note of $20.00. The power failed while it was <b>stacking</b>"
    touch("Settle the case")
    assert "The power failed" in operator.form.note.text()
    touch("$20", "Found on top in the box")
    operator.sign(CAS)
    touch("Settle")
    assert bank.credit(1) == 70_00
    operator.reads("Seat 1: Validator fault")

    touch("Cashier", "Pull a box", "Seat 1")
    operator.sign(CAS)
    touch("Box changed")
    operator.catch_up()
    touch("Cashier", "Count a box", "Seat 1", "$50", "1", "$20", "7", "Erase", "1")
    touch("Another value", "2", "5", "Add it", "2", "Next")
    operator.sign(KIM)
    assert operator.review.figure == "$120.00"
    touch("Record the count")
    assert (operator.review.lead, operator.review.figure) == ("OVER by", "$50.00")
    assert dict(operator.review.rows)["$25"] == "2 counted, 0 metered"


def test_a_vouchers_amount_is_read_back_before_it_is_redeemed(cage):
    operator = cage(voucher_days=30)
    bank = operator.bank
    bank.enrol(1, 1234_56)
    voucher = bank.command(requests.CashOut(1, bank.credit(1), "voucher")).answer
    operator.touch("Redeem a voucher")
    operator.enter(voucher.number)
    operator.sign(CAS)
    assert (operator.review.figure, dict(operator.review.rows)["Good until"]) == ("$1,234.56", voucher.expires)
    assert bank.command(requests.LookAtVoucher(voucher.number)).answer.cents == 1234_56  # it has not been paid
    operator.touch("Redeem")
    assert (operator.review.lead, operator.review.figure) == ("Pay", "$1,234.56")


def test_a_ticket_is_printed_again_a_lost_voucher_replaced_and_the_day_closed(cage, monkeypatch):
    monkeypatch.setattr(Bank, "_station_module", "hw_sim._faults.unsteady_station")  # whose clock can be moved
    operator = cage()
    bank, touch = operator.bank, operator.touch
    with Link(Credentials.load(bank.enrol(1, 40_00)), subscribe=False) as seat:
        seat.call(requests.DeviceStates(printer="ready"))
        lost = seat.call(requests.CashOut(1, 40_00, "voucher")).answer
        seat.call(requests.TicketPrinted(lost.serial, "Out of paper"))
    touch("Seat 1: Ticket not printed", "Print the ticket again")
    operator.approve()
    touch("Show")
    assert operator.form.voucher.number == lost.number
    operator.is_told("Seat 1 is printing it")

    touch("Close", "Supervisor", "Cancel a lost voucher")
    operator.enter(str(lost.serial))
    touch("Lost")
    operator.approve()
    assert (operator.review.lead, operator.review.figure) == (f"Voucher {lost.serial} is for", "$40.00")
    touch("Cancel and replace")
    assert operator.form.voucher.cents == 40_00 and operator.form.voucher.number != lost.number
    touch("Close", "Redeem a voucher")
    operator.enter(lost.number)
    operator.sign(CAS)
    assert "has been redeemed" in operator.form.problem.text() and "Redeem" in operator.disabled

    touch("Cancel")
    with closing(ClockError(bank.folder.path)) as clock:
        for _ in range(2):  # a step of a whole day is not believed
            clock.add(12 * 3600)
            bank.look()
    touch("Supervisor", "Close a day")
    day = bank.command(requests.LookAtCage()).answer.days_to_close[0]
    touch(day)
    operator.approve()
    touch("Close the day")
    assert day not in bank.command(requests.LookAtCage()).answer.days_to_close
