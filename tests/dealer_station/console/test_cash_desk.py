"""What is read back before money moves, what a cashier is told when the station is silent, and a voucher's page."""

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QPushButton

from _livebank.wording import Voice
from dealer_station._console.strip import News
from dealer_station._console.viewers import VoucherViewer
from protocol import Link, requests
from protocol.replies import Voucher
from tests.dealer_station.console.operating import Operator


def test_only_what_was_read_back_is_sent_and_a_large_or_repeated_amount_stands_out(operator, bank):
    operator.touch("Buy-in", "Seat 2")
    operator.type("1000000")
    assert "Add credit" in operator.disabled
    operator.touch("Next")
    assert (operator.review.figure, operator.review.flag) == ("$1,000,000.00", "LARGE AMOUNT: check it")
    operator.go_to("Amount")
    assert "Add credit" in operator.disabled
    operator.touch("$1,000")
    assert not operator.review.flag and "Is this more cash?" in operator.review.warning
    operator.go_to("Amount")
    operator.touch("$100")
    assert not operator.review.warning
    operator.touch("Add credit")
    assert (bank.credit(2), operator.console.notice.kind) == (1100_00, News.DONE)
    operator.touch("Table", "Sign out")
    assert operator.console.notice.kind == News.REFUSED


def test_a_cash_out_whose_credit_has_changed_is_read_back_again(operator, bank):
    operator.touch("Seat 2", "Cash-out", "Cash")
    bank.command(requests.BuyIn(2, 5_00))
    operator.catch_up()
    assert operator.review.figure == "$1,000.00"
    operator.touch("Pay out")
    assert (operator.form.problem.text(), operator.review.figure) == ("Seat 2's credit is now $1,005.00", "$1,005.00")
    operator.touch("Pay out", "Cashier", "Close")
    assert (operator.review.lead, operator.review.figure, bank.credit(2)) == ("Pay", "$1,005.00", 0)


def test_a_keyboard_and_a_mouse_still_work(qtbot, operator, bank):
    qtbot.mouseClick(operator.key("Buy-in"), Qt.MouseButton.LeftButton)
    for text in ("2", " 25.50", ""):
        qtbot.keyClicks(operator.console.focusWidget(), text)
        qtbot.keyClick(operator.console.focusWidget(), Qt.Key.Key_Return)
    operator.is_told("Seat 2 bought in for $25.50")


def test_a_form_with_no_answer_says_that_it_may_have_gone_through_and_pays_once(operator, bank, monkeypatch):
    operator.touch("Buy-in", "Seat 2", "$20")
    form = operator.form
    receive = Link.receive
    with monkeypatch.context() as patch:
        patch.setattr(Link, "receive", lambda link: receive(link)[:0])
        operator.tap(form.submit)
        operator.until(lambda: "may have gone through" in form.problem.text())
        assert form.isVisible() and {"Cancel", "Add credit"} <= operator.disabled
    operator.is_told("Seat 2 bought in for $20.00")
    assert bank.credit(2) == 1020_00


def test_saving_and_printing_open_no_dialog_and_the_page_is_private(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(QPrinterInfo, "availablePrinters", list)
    viewer = VoucherViewer(Voucher(7, 25_00, "2026-03-01 21:40:00", "123456789012345678"), Voice())
    qtbot.addWidget(viewer)
    viewer.findChild(QPushButton, "Save as a page to print").click()
    page = tmp_path / "Livebank" / "voucher-7.svg"
    assert viewer.heading.text() == f"Saved as {page}"
    assert "123 456 789" in page.read_text() and not page.stat().st_mode & 0o077
    viewer.findChild(QPushButton, "Print").click()
    assert "no printer" in viewer.heading.text()
    assert not viewer.findChildren(QDialog)
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "voucher.pdf"))
    viewer.print_on(printer)
    assert (tmp_path / "voucher.pdf").stat().st_size > 2000


def test_two_consoles_in_one_process_each_show_their_own_currency(qtbot, operator, make_bank):
    bank = make_bank(currency="EUR")
    bank.enrol(2, 1000_00)
    bank.command(requests.SignIn(), supervised=True)
    for each, sign in ((Operator(qtbot, bank), "€"), (operator, "$")):
        each.touch("Seat 2", "Cash-out", "Voucher", "Pay out")
        assert each.form.heading.text() == f"Voucher for {sign}1,000.00"
        assert each.console.attention.risk.text().startswith(f"Worst case {sign}")
