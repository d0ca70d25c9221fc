"""The cashier's and the supervisor's menus."""

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QComboBox

from dealer_station._console.viewers import ChartViewer, RecordViewer, VoucherViewer
from protocol import requests
from terminal_client._session.pairing import pair
from tests.dealer_station.console.operating import Operator


def test_a_correction_shows_each_seats_change_before_it_is_made(operator, bank):
    bank.close_betting()
    bank.draw("7s", "7d", "2h", "Tc")
    operator.choose("Correct a misread card")
    operator.fill(Misread=2)
    operator.approve()
    operator.touch("7♥", "Show the changes")
    assert operator.form.note.text() == "Seat 1: −$1.00 becomes +$50.00."
    assert bank.look().cards[2][1] == "2h"
    operator.touch("Correct the card")
    bank.settle()
    assert (bank.terminals[1].corrected, bank.terminals[1].seat.net_cents) == (True, 50_00)


def test_a_void_needs_a_reason_and_an_adjustment_a_final_round(operator, bank):
    operator.choose("Void this round")
    operator.approve()
    operator.touch("Void the round")
    assert operator.form.problem.text() == "A void needs a reason"
    operator.fill(Reason="Spilt drink")
    operator.touch("Void the round")
    assert bank.credit(1) == 1000_00
    operator.choose("Adjust a final round")
    operator.fill(Seat=0, Amount="5", Reason="Goodwill")
    operator.approve()
    operator.touch("Adjust")
    assert operator.form.problem.text() == "Seat 1 has no part in a final round 1"


def test_a_cashier_and_a_supervisor_work_from_the_console(operator, bank, tmp_path):
    operator.choose("Add staff")
    operator.fill(Name="<b>Cas</b>", Role=1, **{"Their PIN": "1357"})
    operator.approve()
    operator.touch("Save")
    assert operator.console.notice.text() == "<b>Cas</b> is a cashier"
    assert operator.console.notice.textFormat() == Qt.TextFormat.PlainText

    operator.choose("Cash-out")
    operator.fill(Seat=1)
    operator.touch("Pay out")
    viewer, printer = operator.console.findChild(VoucherViewer), QPrinter()
    printer.setOutputFileName(str(tmp_path / "voucher.pdf"))
    viewer.print_on(printer)
    assert (tmp_path / "voucher.pdf").stat().st_size > 2000
    number = viewer.voucher.number
    viewer.accept()
    operator.choose("Redeem a voucher")
    operator.fill(Number=number, Cashier="<b>cas</b>", PIN="1357")
    operator.touch("Redeem")
    assert operator.console.notice.text() == "Pay $1,000.00"

    operator.choose("Pair a terminal")
    operator.fill(Seat="12")
    operator.approve()
    operator.touch("Issue a code")
    pair(bank.folder.credentials("console"), operator.form.note.text().splitlines()[0], tmp_path / "key")
    assert bank.credit(12) == 0


def test_a_round_is_recalled_and_the_shift_charted_while_play_goes_on(operator, bank):
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    operator.choose("Recall a round")
    operator.touch("Show")
    steps = operator.console.findChild(RecordViewer).steps
    assert "Seat 1: Net +$17.00" in steps.item(steps.count() - 1).text()
    operator.choose("Chart the shift")
    operator.until(lambda: operator.console.findChild(ChartViewer))
    chart = operator.console.findChild(ChartViewer)
    chart.grab()
    assert "handle $11.00 (wide bars), win −$17.00" in chart.heading.text()
    bank.draw("2c")
    operator.reads("STOP: card drawn early")


def test_a_supervisor_overrides_the_house_edge_check(qtbot, make_bank):
    bank = make_bank(game="casino-war", risk={"check_edge": True})
    with (bank.folder.path / "table.toml").open("a") as file:
        file.write("[paytables.tie]\ntie = 13\n")
    operator = Operator(qtbot, bank)
    bank.command(requests.Reload(), supervised=True)
    operator.reads("CLOSED: call a supervisor")
    operator.choose("Override the house edge check")
    assert "Tie favours the player by 3.54%" in operator.form.note.text()
    operator.fill(Reason="A promotion")
    operator.approve()
    operator.touch("Override")
    operator.reads("CLOSED")


def test_two_consoles_in_one_process_each_show_their_own_currency(qtbot, make_bank):
    operators = []
    for currency in ("EUR", "GBP"):
        bank = make_bank(currency=currency)
        bank.enrol(1, 25_00)
        bank.command(requests.SignIn(), supervised=True)
        operators.append(Operator(qtbot, bank))
    for operator, sign in zip(operators, "€£", strict=True):
        operator.choose("Cash-out")
        operator.fill(Seat=0)
        assert operator.form.findChild(QComboBox, "Seat").currentText() == f"Seat 1: {sign}25.00"
        operator.touch("Pay out")
        assert operator.console.findChild(VoucherViewer).heading.text() == f"Voucher for {sign}25.00"
        assert operator.console.risk.text() == f"Worst case {sign}0.00"
