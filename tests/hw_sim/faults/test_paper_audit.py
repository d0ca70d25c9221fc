"""Notes and tickets under faults, and faults planted in their handling, each of which the auditor must find."""

from dataclasses import replace

import pytest

from dealer_station._money.ledger import Ledger
from dealer_station._record.accounts import TransferKind
from dealer_station._service import cash_controls
from dealer_station._service.handlers import validators, vouchers
from dealer_station._service.handlers.kinds import Decision
from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._devices.printer_twins import PrinterTwin
from hw_sim._devices.validator_twin import ValidatorTwin
from hw_sim._faults.cashier import Cashier
from hw_sim._faults.shift import Shift
from hw_sim._faults.simulate import play_shift
from hw_sim._faults.terminal import order_for
from hw_sim._faults.testimony import vouchers_told
from hw_sim._faults.totals import RunTotals
from protocol import requests
from terminal_client._devices import id003
from terminal_client._devices.escpos import EscPos
from terminal_client._devices.printer_host import JobEnd, Outcome, PrinterHost
from terminal_client._devices.tcl import Tcl
from terminal_client._devices.ticket import Ticket
from terminal_client._devices.ticket_issue import TicketIssue


def shift():
    """No round, and no fault but the planted one: a ticket printed, another fed in twice, a note, and the counts."""
    totals = RunTotals()
    play_shift("casino-war", "paper", 0, totals, crash_at=[], devices=True)
    return totals


def has_finding(totals, text):
    return any(text in finding for finding in totals.findings)


def test_the_shortest_shift_matches_a_note_and_two_tickets():
    totals = shift()
    assert (totals.notes, totals.tickets, totals.printed_tickets, totals.findings) == (1, 1, 1, [])
    assert [totals.transactions[kind] for kind in ("CountBox", "CloseDrawer", "NoteStacked")] == [3, 1, 2]


def test_the_auditor_catches_a_note_that_the_station_credits_twice(plant):
    def credit_twice(decide, context, request):
        decision = decide(context, request)
        again = [transfer for transfer in decision.transfers if transfer.kind is TransferKind.NOTE]
        return replace(decision, transfers=[*decision.transfers, *again])

    plant(requests.NoteStacked, credit_twice)
    totals = shift()
    assert has_finding(totals, "from cash to seat:2: 2000 cents are due, and the ledger has 4000")
    assert has_finding(totals, "in notes of 2000 cents: 2000 cents are due, and the ledger has 4000")


def test_the_box_alone_shows_a_note_that_is_credited_and_kept_by_the_player(monkeypatch):
    def give_it_back_once(twin, place, put=ValidatorTwin._put_paper):
        if place is twin.box and twin._paper == Banknote(20_00) and not twin.returned.count(twin._paper):
            twin.returned.append(twin._paper)  # and it says vend valid all the same, as if drawn back on a string
            place = []
        put(twin, place)

    monkeypatch.setattr(ValidatorTwin, "_put_paper", give_it_back_once)
    totals = shift()
    assert totals.cents_lost == 20_00
    assert has_finding(totals, "in notes of 2000 cents: 0 cents are due, and the ledger has 2000")
    assert has_finding(totals, "a box of seat 2 held ({}, 1), and metered ({2000: 1}, 1)")


def test_the_auditor_catches_a_note_that_the_terminal_reads_as_another(monkeypatch):
    def twice_the_value(table):
        return {code: replace(note, cents=2 * note.cents) for code, note in id003.denominations(table).items()}

    monkeypatch.setattr("terminal_client._devices.validator_host.denominations", twice_the_value)
    assert has_finding(shift(), "in notes of 4000 cents: 0 cents are due, and the ledger has 4000")


def test_the_auditor_catches_paper_that_is_stacked_and_never_credited(monkeypatch):
    def only_close(context, validator, cents):
        return Decision(rows=[validators.with_intent_closed(validator, cents, "")])

    monkeypatch.setattr(validators, "_credit", only_close)
    totals = shift()
    assert has_finding(totals, "in notes of 2000 cents: 2000 cents are due, and the ledger has 0")
    assert has_finding(totals, "pulled, in voucher:")


@pytest.mark.parametrize(
    ("added", "finding"),
    [(lambda ticket: ticket, "more often than was asked"), (lambda _: PaperTicket("1" * 18), "that is no voucher")],
)
def test_the_auditor_catches_a_ticket_too_many(monkeypatch, added, finding):
    def print_another(twin, end=PrinterTwin._end_job):
        twin._printed += [added(twin._job)] if twin._job else []
        end(twin)

    monkeypatch.setattr(PrinterTwin, "_end_job", print_another)
    assert has_finding(shift(), finding)


def test_the_auditor_catches_a_ticket_with_the_wrong_amount(monkeypatch):
    monkeypatch.setattr(Ticket, "figures", "$1.00")
    assert has_finding(shift(), "does not say $9,999.00")


def test_the_auditor_catches_a_ticket_that_is_said_to_be_printed_and_is_not(monkeypatch):
    def skip_the_printing(issue, request, reply, now, answered=TicketIssue.answered):
        if isinstance(request, requests.FetchTicket):
            issue.job_ended(JobEnd(Outcome.PRINTED))
        else:
            answered(issue, request, reply, now)

    monkeypatch.setattr(TicketIssue, "answered", skip_the_printing)
    assert has_finding(shift(), "and no attendant was told")


def test_a_shift_waits_to_hear_of_a_ticket_whose_voucher_is_paid_while_the_printer_is_silent(monkeypatch):
    def lose_the_job_and_pay_at_the_desk(shift, opening=Shift._open):
        yield from opening(shift)
        desk = shift._desk
        monkeypatch.setattr(PrinterHost, "_progress", lambda *_: None)
        monkeypatch.setattr(Tcl, "job", lambda *_: b"")
        monkeypatch.setattr(EscPos, "job", lambda *_: b"")
        desk.look_at_cage()
        desk.testbed.tell(2, order_for(requests.CashOut(2, desk.rows[2].credit_cents, "voucher")))
        yield from desk.pause(3)
        lost = list(vouchers_told({2: desk.testbed.testimony_of(2)}))[-1]
        assert desk.ask(requests.Redeem(lost.number))

    monkeypatch.setattr(Shift, "_open", lose_the_job_and_pay_at_the_desk)
    monkeypatch.setattr(Cashier, "close_desk", lambda _: iter(()))
    assert shift().findings == []


def test_the_auditor_catches_cash_that_passes_its_drawer_by(monkeypatch):
    monkeypatch.setattr(cash_controls, "_through_drawer", lambda context, decision, transfer: decision)
    assert has_finding(shift(), "the drawer of Cal: 501000000 cents are due, and the ledger has 500000000")


@pytest.fixture
def days_later(monkeypatch):
    """A shift in which a voucher is issued, and that many days later is presented, and a day is closed."""

    def days_later(days):
        def open_with_an_old_voucher(shift):
            desk = shift._desk
            desk.ask(requests.BuyIn(1, 5_00))
            desk.ask(requests.CashOut(1, 5_00, "voucher"))
            desk.testbed._now += days * 86_400
            shift._read_clocks()
            desk.ask(requests.CloseDay(desk.look_at_cage().days_to_close[0]))
            desk.ask(requests.Redeem(desk.vouchers[0]))
            yield

        monkeypatch.setattr(Shift, "_open", open_with_an_old_voucher)
        play_shift("casino-war", "expiry", 0, totals := RunTotals(), crash_at=[])
        return totals

    return days_later


def test_the_auditor_catches_a_voucher_that_is_written_off_early_or_paid_late(days_later, monkeypatch):
    totals = days_later(40)
    assert (totals.findings, totals.transactions["CloseDay"], totals.transactions["Redeem to cash"]) == ([], 1, 0)
    monkeypatch.setattr(Ledger, "expired_vouchers", lambda ledger, _, due=Ledger.expired_vouchers: due(ledger, "3000"))
    assert has_finding(days_later(3), "to expired: 0 cents are due, and the ledger has 500")
    monkeypatch.setattr(Ledger, "expired_vouchers", lambda *_: [])
    monkeypatch.setattr(vouchers, "_require_good", lambda *_: None)
    assert has_finding(days_later(40), "the voucher had expired")
