"""Faults planted in the station's cash handling, each of which the auditor must find, and `verify` at a run's end."""

from dataclasses import replace

from _livebank.money import format_money
from dealer_station._record.accounts import CASH, HOUSE, Account, TransferKind
from dealer_station._record.outcomes import Paid, Transfer
from dealer_station._service.handlers.kinds import Decision
from hw_sim._faults.cash_audit import CashAuditor
from hw_sim._faults.clock_audit import BelievedTime
from hw_sim._faults.desk import Desk
from hw_sim._faults.evidence import CASHIER, SECOND_PERSON_ABOVE_CENTS, Audit
from hw_sim._faults.simulate import play_shift
from hw_sim._faults.stored import read_stored
from hw_sim._faults.terminal import order_for
from hw_sim._faults.totals import RunTotals
from hw_sim._faults.virtual import VirtualTestbed
from protocol import requests
from table_games import Refused
from tests import sql
from tests.virtual import Table


def shift():
    """One round, with no fault but the planted one."""
    totals = RunTotals()
    play_shift("casino-war", "cash", 1, totals, crash_at=[])
    return totals


def cash_audit(table):
    """What the auditor finds, apart from the table's opening buy-ins, which are in nobody's log."""
    found = Audit()
    CashAuditor(table.testimony, {}, BelievedTime([]), found).run(read_stored(table.database), ["1"])
    return [finding for finding in found.findings if "from cash to seat" not in finding]


def have_seat_ask(table, body):
    table.tell(1, order_for(body))
    table.run()


def test_the_auditor_catches_a_doubled_cash_out(plant):
    def pay_cash_as_well(decide, context, request):
        decision = decide(context, request)
        again = Transfer(TransferKind.CASH_OUT, HOUSE, CASH, request.cents)
        return replace(decision, transfers=[*decision.transfers, again])

    plant(requests.CashOut, pay_cash_as_well)
    totals = shift()
    assert totals.cents_lost == 9_999_00
    assert "CashOut to voucher at seat 2, from house to cash: 0 cents are due" in totals.findings[0]


def test_the_auditor_catches_a_cash_out_that_is_acknowledged_twice(plant):
    table = Table()
    cash_out = requests.CashOut(1, 1000_00, "voucher")
    have_seat_ask(table, cash_out)
    have_seat_ask(table, cash_out)
    assert cash_audit(table) == []
    plant(requests.CashOut, lambda *_: Decision("Cash-out", Paid(1000_00)))
    have_seat_ask(table, cash_out)
    assert "from seat:1 to a new voucher: 100000 cents are due, and the ledger has 0" in cash_audit(table)[0]


def test_the_auditor_catches_a_voucher_paid_twice(plant):
    paid = {}

    def honour_a_spent_voucher(decide, context, request):
        try:
            decision = decide(context, request)
        except Refused:
            cents = paid[request.number]
            again = Transfer(TransferKind.VOUCHER_IN, HOUSE, Account.of_seat(context.sender.seat), cents)
            return Decision("Voucher redeemed", Paid(cents), [again])
        paid[request.number] = decision.answer.cents
        return decision

    plant(requests.Redeem, honour_a_spent_voucher)
    totals = shift()
    assert totals.cents_lost == 9_999_00
    assert any("the voucher had been paid already" in finding for finding in totals.findings)


def test_the_auditor_catches_a_tip_that_goes_to_the_house(plant):
    def keep_the_tip(decide, context, request):
        tip = Transfer(TransferKind.TIP, Account.of_seat(context.sender.seat), HOUSE, request.cents)
        return replace(decide(context, request), transfers=[tip])

    plant(requests.Tip, keep_the_tip)
    assert any("Tip at seat 2, from seat:2 to tips:: 100 cents are due" in finding for finding in shift().findings)


def test_the_auditor_catches_a_loss_limit_that_is_forgotten(plant):
    plant(requests.SetLimits, lambda *_: Decision("The player set a limit"))
    table = Table()
    have_seat_ask(table, requests.SetLimits(10_00))
    table.bet(main=10)
    assert cash_audit(table) == []
    table.bet(main=11)
    [finding] = cash_audit(table)
    assert "seat:1 bet past its loss limit" in finding


def large_buy_in_audit():
    """What the auditor finds of a buy-in that is a cent over what one person may approve."""
    most = SECOND_PERSON_ABOVE_CENTS["buy_in"]
    table = Table(cage={"second_for_buy_in_above": format_money(most)})
    desk = Desk(table)
    assert desk.ask(requests.BuyIn(1, most + 1))
    found = Audit()
    CashAuditor({CASHIER: desk.testimony}, {}, BelievedTime([]), found).run(read_stored(table.database), ["1"])
    return [finding for finding in found.findings if "second person" in finding], found.transactions


def test_the_desk_fetches_a_second_person_for_a_large_buy_in():
    assert large_buy_in_audit() == ([], {"BuyIn with a second person": 1})


def test_the_auditor_catches_dual_control_that_is_left_out(monkeypatch):
    monkeypatch.setattr("dealer_station._service.cash_controls._require_second_person", lambda *_: None)
    [finding], _ = large_buy_in_audit()
    assert "1000001 cents moved with no second person" in finding


def test_the_auditor_catches_someone_who_approves_their_own(monkeypatch):
    monkeypatch.setattr("dealer_station._service.decide._second_person", lambda context, *_: context.signer)
    [finding], _ = large_buy_in_audit()
    assert "1000001 cents moved with no second person" in finding


def test_a_run_ends_in_verify(monkeypatch):
    audit = VirtualTestbed.audit

    def change_a_note_first(testbed, evidence):
        sql.change(testbed, "UPDATE journal SET note = 'changed' WHERE seq = 5")
        return audit(testbed, evidence)

    monkeypatch.setattr(VirtualTestbed, "audit", change_a_note_first)
    [finding] = shift().findings
    assert "verify: BAD: journal record 5" in finding
