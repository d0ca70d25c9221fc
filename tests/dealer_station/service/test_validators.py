"""A note or a ticket becomes credit once, and only within what a supervisor has allowed the seat."""

import pytest

from protocol import requests
from protocol.requests import NoteInDoubt, NoteReturned, NoteStacked, OfferNote, OfferTicket, SettleNote
from tests import sql
from tests.virtual import Table

pytestmark = pytest.mark.both_stores


@pytest.fixture
def table():
    table = Table()
    table.command(requests.FitValidator(1, 100_00, 250_00), supervised=True)
    table.ask(1, requests.DeviceStates(validator="ready", printer="ready"))
    return table


def refusal(table, body, seat=1):
    return table.ask(seat, body).refusal.message


def take_note(table, intent, cents):
    assert not table.ask(1, OfferNote(intent, cents, "USD")).refusal
    return table.ask(1, NoteStacked(intent))


def devices(table):
    return table.ask(1, requests.Ping()).account.devices


def test_a_note_is_credited_when_it_is_stacked_and_only_once_whatever_restarts(table):
    table.ask(1, OfferNote("a", 20_00, "USD"))
    table.crash()
    assert (devices(table).intent.id, table.credit()) == ("a", 1000_00)
    assert "still in the validator" in table.refusal(requests.CashOut(1, 1000_00))
    for _ in range(2):
        assert table.ask(1, NoteStacked("a")).answer.cents == 20_00
        table.crash()
    assert "closed" in refusal(table, OfferNote("a", 20_00, "USD"))
    assert (devices(table).intent, table.credit(), table.verify()) == (None, 1020_00, "")


def test_a_key_makes_no_money_without_a_validator_or_past_its_limits(table):
    assert "does not take notes" in refusal(table, OfferNote("a", 20_00, "USD"), seat=2)
    assert "never opened" in refusal(table, NoteStacked("a"), seat=2)
    assert "no validator" in refusal(table, NoteInDoubt("a", "made up"), seat=2)
    assert "Only notes in USD" in refusal(table, OfferNote("a", 20_00, "EUR"))
    assert "largest note" in refusal(table, OfferNote("a", 100_01, "USD"))
    assert "at least" in refusal(table, OfferNote("a", -5_00, "USD"))
    take_note(table, "a", 100_00)
    assert take_note(table, "b", 100_00).account.devices.note_room_cents == 50_00
    assert "no more notes today" in refusal(table, OfferNote("c", 100_00, "USD"))
    table.skip(24 * 3600)
    assert take_note(table, "c", 100_00).account.credit_cents == 1300_00


def test_a_player_at_their_loss_limit_can_put_no_more_in(table):
    table.ask(1, requests.SetLimits(loss_cents=0))
    assert (devices(table).note_room_cents, devices(table).takes_tickets) == (0, False)
    assert "loss limit" in refusal(table, OfferNote("a", 20_00, "USD"))


def test_a_ticket_in_escrow_is_nobody_elses_and_is_good_again_if_it_goes_back(table):
    voucher = table.command(requests.CashOut(2, 1000_00, "voucher")).answer
    table.ask(1, OfferTicket("a", voucher.number))
    assert "validator of seat 1" in table.refusal(requests.Redeem(voucher.number))
    assert "validator of seat 1" in table.refusal(requests.CancelVoucher(voucher.serial, "Lost"))
    table.ask(1, NoteReturned("a"))
    table.ask(1, OfferTicket("b", voucher.number))
    assert table.ask(1, NoteStacked("b")).account.credit_cents == 2000_00
    assert "has been redeemed" in refusal(table, OfferTicket("c", voucher.number))
    assert voucher.number.encode() not in sql.snapshot(table)


def test_an_attendant_rules_on_a_doubt_and_a_late_word_from_the_unit_pays_nothing_more(table):
    table.ask(1, OfferNote("a", 20_00, "USD"))
    table.ask(1, NoteInDoubt("a", "jam while stacking"))
    row = table.look().seats[0]
    assert (row.calling, row.devices.intent.doubt) == (True, "jam while stacking")
    assert "read it as $20.00" in table.refusal(SettleNote(1, "a", 50_00, "In the box"))
    table.command(SettleNote(1, "a", 20_00, "In the box"), supervised=True)
    assert "has been settled" in table.refusal(SettleNote(1, "a", 20_00, "In the box"))
    assert table.ask(1, NoteStacked("a")).account.credit_cents == 1020_00


def test_a_note_that_is_stacked_after_a_ruling_against_it_is_a_case_again(table):
    table.ask(1, OfferNote("a", 20_00, "USD"))
    table.command(SettleNote(1, "a", 0, "Not in the box"), supervised=True)
    reply = table.ask(1, NoteStacked("a"))
    assert (reply.answer.cents, reply.account.credit_cents, reply.account.calling) == (0, 1000_00, True)
    assert "stacked" in reply.account.devices.intent.doubt


def test_a_box_is_compared_with_its_meters_by_denomination_while_the_next_one_fills(table):
    for intent, cents in (("a", 20_00), ("b", 20_00), ("c", 10_00)):
        take_note(table, intent, cents)
    table.command(requests.PullBox(1), supervised=True)
    take_note(table, "d", 5_00)
    assert "not been counted" in table.refusal(requests.PullBox(1))
    count = table.command(requests.CountBox(1, [(20_00, 1), (10_00, 1), (5_00, 0)]), supervised=True).answer
    assert (count.metered_notes, count.over_cents) == ({20_00: 2, 10_00: 1}, -20_00)
    table.command(requests.PullBox(1), supervised=True)
    assert table.command(requests.CountBox(1, [(5_00, 1)]), supervised=True).answer.over_cents == 0


def test_a_ticket_is_given_to_the_printer_once_and_again_only_by_a_supervisor(table):
    voucher = table.ask(1, requests.CashOut(1, 1000_00, "voucher")).answer
    fetch = requests.FetchTicket(voucher.serial)
    assert "attendant" in refusal(table, fetch, seat=2)
    assert table.ask(1, fetch).answer == voucher
    assert devices(table).ticket.was_fetched
    assert "attendant" in refusal(table, fetch)
    table.ask(1, requests.TicketPrinted(voucher.serial, "paper jam"))
    row = table.look().seats[0]
    assert (row.calling, row.devices.unprinted_serial, devices(table).ticket) == (True, voucher.serial, None)
    table.command(requests.Reprint(voucher.serial, seat=1), supervised=True)
    assert devices(table).ticket.is_duplicate
    assert table.ask(1, fetch).answer == voucher
    table.ask(1, requests.TicketPrinted(voucher.serial))
    assert table.look().seats[0].devices.unprinted_serial == 0


def test_a_terminal_that_comes_back_much_later_does_not_print_for_the_next_player(table):
    voucher = table.ask(1, requests.CashOut(1, 1000_00, "voucher")).answer
    table.skip(121)
    assert "attendant" in refusal(table, requests.FetchTicket(voucher.serial))
