"""What a cashier is told when the station is silent, and where a voucher's page goes."""

from PySide6.QtCore import QStandardPaths
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QDialog, QPushButton

from _livebank.wording import Voice
from dealer_station._console.viewers import VoucherViewer
from protocol import Link
from protocol.replies import Voucher


def test_a_form_with_no_answer_says_that_it_may_have_gone_through_and_pays_once(operator, bank, monkeypatch):
    credit_cents = bank.credit(2)
    operator.touch("Buy-in")
    operator.fill(Seat=1, Amount="25")
    form = operator.form
    receive = Link.receive
    with monkeypatch.context() as patch:
        patch.setattr(Link, "receive", lambda link: receive(link)[:0])
        form.submit.click()
        operator.until(lambda: "may have gone through" in form.problem.text())
        assert form.problem.height() >= form.problem.heightForWidth(form.problem.width())
        form.reject()
        assert form.isVisible() and not form.submit.isEnabled()
    operator.until(lambda: operator.console.notice.text() == "Seat 2 bought in for $25.00")
    assert bank.credit(2) == credit_cents + 25_00


def test_saving_and_printing_open_no_dialog_and_the_page_is_private(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(QPrinterInfo, "availablePrinters", list)
    viewer = VoucherViewer(None, Voucher(7, 25_00, "2026-03-01 21:40:00", "123456789012345678"), Voice())
    qtbot.addWidget(viewer)
    viewer.findChild(QPushButton, "Save as a page to print").click()
    page = tmp_path / "Livebank" / "voucher-7.svg"
    assert viewer.heading.text() == f"Saved as {page}"
    assert "123 456 789" in page.read_text() and not page.stat().st_mode & 0o077
    viewer.findChild(QPushButton, "Print").click()
    assert "no printer" in viewer.heading.text()
    assert not viewer.findChildren(QDialog)
