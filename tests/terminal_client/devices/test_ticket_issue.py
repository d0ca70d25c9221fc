"""A cash-out at a seat that has a printer."""

from dataclasses import replace

import pytest

from hw_sim._devices.printer_twins import PrinterBehaviour
from protocol import requests
from terminal_client._devices import notices
from tests.terminal_client.devices.cash_seat import CashSeat

CAGE = {"venue": "Café | Royal", "street": "1 Quay Street", "town": "Exeter", "voucher_days": 30}


def printing_seat(language="tcl", **options):
    seat = CashSeat(language, **options)
    seat.until(lambda: seat.row.devices.printer == "ready")
    return seat


@pytest.mark.parametrize("language", ["tcl", "escpos"])
def test_a_ticket_has_the_stations_own_details_and_can_be_fed_back_in(language):
    seat = printing_seat(language, table={"cage": CAGE})
    voucher = seat.cash_out()
    seat.until(lambda: seat.devices.notice == notices.PRINTED)
    [ticket] = seat.printer.printed
    text = " ".join(ticket.lines)
    date, time = voucher.issued[:19].split()
    for field in ("Cafe Royal", "1 Quay Street", "Exeter", "Seat 1", date, time, voucher.expires, "$1,000.00"):
        assert field in text
    assert f"TICKET # {voucher.serial:04}" in text
    assert "ONE THOUSAND US DOLLARS AND 00/100" in text
    assert (ticket.number, ticket.is_duplicate) == (voucher.number, False)
    seat.ticket_values[ticket.number] = voucher.cents
    seat.feed(ticket)
    assert (seat.table.credit(), seat.row.calling) == (1000_00, False)


def test_with_no_paper_an_attendant_is_called_and_only_a_supervisor_prints_it_as_a_duplicate():
    seat = printing_seat()
    seat.printer.cause_fault("paper out")
    seat.until(lambda: seat.devices.warnings == (notices.PRINTER_FAULT,))
    voucher = seat.cash_out()
    seat.until(lambda: seat.row.devices.unprinted_serial == voucher.serial)
    seat.table.skip(300)
    assert (seat.row.calling, seat.devices.notice) == (True, notices.not_printed(voucher.serial))
    seat.printer.clear_faults()
    seat.wait(5)
    assert seat.printer.printed == []
    seat.command(requests.Reprint(voucher.serial, 1), supervised=True)
    seat.until(lambda: seat.devices.notice == notices.PRINTED)
    [ticket] = seat.printer.printed
    assert (ticket.number, ticket.is_duplicate) == (voucher.number, True)


def test_a_second_cash_out_cannot_displace_a_ticket_that_is_still_owed():
    seat = printing_seat()
    first = seat.cash_out()
    seat.command(requests.BuyIn(1, 5_00))
    assert seat.cash_out() is None
    seat.until(lambda: seat.session.account.devices.ticket is None)
    second = seat.cash_out()
    seat.until(lambda: len(seat.printer.printed) == 2)
    assert [ticket.number for ticket in seat.printer.printed] == [first.number, second.number]


def test_a_terminal_that_comes_back_without_its_printer_calls_an_attendant_for_the_ticket():
    seat = printing_seat()
    voucher = seat.cash_out()
    seat.fittings = replace(seat.fittings, printer=None)
    seat.start_terminal()
    seat.until(lambda: seat.row.devices.printer == "none")
    assert (seat.row.calling, seat.row.devices.unprinted_serial) == (True, voucher.serial)


def test_a_terminal_that_comes_back_much_later_prints_nothing_for_the_next_player():
    seat = printing_seat()
    voucher = seat.cash_out()
    seat.kill_terminal()
    seat.table.skip(600)
    seat.start_terminal()
    seat.until(lambda: seat.row.calling)
    assert (seat.printer.printed, seat.row.devices.unprinted_serial) == ([], voucher.serial)


@pytest.mark.parametrize("is_taken", [True, False])
def test_a_ticket_waits_a_while_for_the_last_one_to_be_taken(is_taken):
    seat = printing_seat(printer=PrinterBehaviour(printing_seconds=0.6, senses_ticket_in_chute=True))
    seat.cash_out()
    seat.wait(3)
    seat.command(requests.BuyIn(1, 5_00))
    voucher = seat.cash_out()
    seat.until(lambda: seat.devices.notice == notices.TAKE_LAST_TICKET)
    if is_taken:
        seat.printer.take_ticket()
    else:
        seat.table.skip(90)
    seat.until(lambda: seat.session.account.devices.ticket is None)
    assert len(seat.printer.printed) == (2 if is_taken else 1)
    assert seat.row.devices.unprinted_serial == (0 if is_taken else voucher.serial)
