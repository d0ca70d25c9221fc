"""What a seat's validator takes, what it gives back, and what the player and the attendant are told."""

from functools import partial

import pytest

from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._devices.validator_twin import EUROS
from protocol import requests
from terminal_client._devices import notices
from terminal_client._devices.id003 import State
from tests import sql
from tests.terminal_client.devices.cash_seat import CashSeat

POUNDS = bytes.fromhex("612A0500 622A0A00")


def bring_to(seat, state, paper=None):
    seat.until(partial(seat.validator.insert, paper or Banknote(20_00)))
    seat.until(lambda: seat.validator.state == state)


def test_a_note_is_credited_and_counts_as_drop():
    seat = CashSeat()
    seat.feed(Banknote(20_00))
    assert (seat.validator.box, seat.session.credit_cents) == ([Banknote(20_00)], 1020_00)
    assert seat.notices == [notices.READING.text, "Note accepted: $20.00"]
    assert seat.table.day_report()["seats"]["1"]["drop"] == "1020.00"
    seat.wait(6)
    assert seat.devices.notice is None


def test_a_ticket_is_stacked_once_and_a_copy_comes_back_with_the_reason():
    seat = CashSeat()
    ticket = seat.new_ticket(7_50)  # on top of what seat 2 began with
    seat.feed(ticket)
    assert seat.notices[-1] == "Ticket accepted: $1,007.50"
    seat.feed(ticket)
    assert seat.notices[-1] == "That ticket has been redeemed, or its number is wrong"
    assert (seat.validator.box, seat.validator.returned, seat.table.credit()) == ([ticket], [ticket], 2007_50)


def test_a_ticket_that_is_on_its_way_in_pays_no_other_seat_and_its_number_is_not_stored():
    seat = CashSeat()
    ticket = seat.new_ticket()
    bring_to(seat, State.STACKING, ticket)
    assert seat.table.ask(1, requests.Redeem(ticket.number)).refusal.message.endswith("validator of seat 1")
    seat.validator.cause_fault(State.STACKER_JAM)
    seat.until(lambda: seat.row.devices.intent.doubt)
    assert "escrow (ticket)" in seat.row.devices.intent.doubt
    assert ticket.number.encode() not in sql.snapshot(seat.table)


def test_an_expired_ticket_comes_back_with_its_date():
    seat = CashSeat(table={"cage": {"voucher_days": 1}})
    ticket = seat.new_ticket()
    seat.table.skip(2 * 86_400)
    seat.feed(ticket)
    assert "expired" in seat.notices[-1]
    assert (seat.validator.returned, seat.table.credit()) == ([ticket], 1000_00)


@pytest.mark.parametrize(
    ("options", "paper", "told"),
    [
        ({}, Banknote(2_00), notices.NOT_READ.text),
        ({}, PaperTicket("1234"), notices.NOT_OUR_TICKET.text),
        ({"notes": EUROS}, Banknote(10_00), "Only notes in USD are taken"),
        ({"notes": POUNDS}, Banknote(10_00), notices.UNKNOWN_NOTE.text),
    ],
)
def test_what_is_not_the_stations_money_comes_back_with_the_reason(options, paper, told):
    seat = CashSeat(**options)
    seat.feed(paper)
    assert (seat.validator.returned, seat.notices[-1], seat.table.credit()) == ([paper], told, 1000_00)


def test_staff_are_told_of_a_unit_for_another_country_and_its_code_can_be_set():
    seat = CashSeat(notes=POUNDS, table={"currency": "GBP"})
    seat.until(lambda: "the unknown country code 2A, and not GBP" in seat.row.devices.validator_detail)
    seat = CashSeat(notes=POUNDS, table={"currency": "GBP"}, currencies={0x2A: "GBP"})
    seat.feed(Banknote(10_00))
    assert seat.table.credit() == 1010_00


def test_a_note_above_a_limit_comes_back_and_none_is_drawn_in_once_the_day_is_used_up():
    seat = CashSeat()
    seat.command(requests.FitValidator(1, 20_00, 25_00))
    told = []
    for cents in (50_00, 20_00, 10_00, 5_00):
        seat.feed(Banknote(cents))
        told.append(seat.notices[-1])
    assert told == [
        "The largest note that is taken is $20.00",
        "Note accepted: $20.00",
        "This seat can take no more notes today; please call an attendant",
        "Note accepted: $5.00",
    ]
    assert not seat.validator.insert(Banknote(1_00))
    assert (seat.devices.is_open, seat.devices.warnings) == (False, (notices.PAST_LIMIT,))
    seat.table.skip(86_400)
    seat.until(lambda: seat.devices.takes_money)


def go_offline(seat):
    seat.is_connected = False


def take_the_right_away(seat):
    seat.command(requests.FitValidator(1, 0, 0))


def run_out_of_time(seat):
    seat.table.ask(1, requests.SetLimits(minutes=1))
    seat.table.skip(60)


def get_locked(seat):
    for _ in range(2):
        seat.table.ask(1, requests.Report(1, {"main": 1}))


def seat_that_has_played():
    """Only a wrong report of a round can lock a terminal."""
    seat = CashSeat(table={"game": "casino-war"})
    seat.table.deal("Ks 2d")
    seat.until(lambda: seat.session.last_round)
    return seat


@pytest.mark.parametrize("bar", [go_offline, take_the_right_away, run_out_of_time, get_locked])
def test_a_seat_that_is_offline_or_barred_draws_nothing_in(bar):
    seat = seat_that_has_played()
    assert seat.devices.is_open
    bar(seat)
    seat.wait(5)
    assert not seat.validator.insert(Banknote(20_00))
    assert not seat.devices.is_open


@pytest.mark.parametrize("bar", [go_offline, take_the_right_away, get_locked])
def test_a_note_that_is_just_ahead_of_a_bar_comes_back(bar):
    seat = seat_that_has_played()
    bring_to(seat, State.ACCEPTING)
    bar(seat)
    seat.until(lambda: seat.validator.is_empty)
    seat.is_connected = True
    seat.wait(3)
    assert (seat.validator.box, seat.in_ledger(), seat.row.devices.intent) == ([], (0, 0), None)


@pytest.mark.parametrize("loses_power", [False, True])
def test_a_terminal_that_dies_between_the_credit_and_the_ack_needs_no_attendant(loses_power):
    seat = CashSeat()
    seat.validator.acks_to_lose = 1000
    bring_to(seat, State.VEND_VALID)
    seat.until(lambda: seat.session.credit_cents == 1020_00)
    seat.kill_terminal()
    seat.validator.acks_to_lose = 0
    if loses_power:
        seat.validator.power_off()
        seat.validator.power_on()
    seat.start_terminal()
    seat.until(lambda: seat.devices.takes_money)
    assert (seat.table.credit(), seat.row.calling, seat.row.devices.intent) == (1020_00, False, None)


@pytest.mark.parametrize("is_recovered", [True, False])
def test_a_power_cut_in_the_stacker_waits_for_vend_valid_or_else_for_an_attendant(is_recovered):
    seat = CashSeat(recovers_vend_valid=is_recovered)
    bring_to(seat, State.STACKING)
    seat.wait(0.35)
    seat.validator.power_off()
    seat.validator.power_on()
    seat.wait(5)
    if not is_recovered:
        row = seat.row
        assert (row.credit_cents, row.calling, row.devices.intent.cents) == (1000_00, True, 20_00)
        for step in ("escrow", "sent stack-2", "power-up with note in stacker", "sent reset", "inhibited"):
            assert step in row.devices.intent.doubt
        assert (seat.devices.notice, seat.validator.insert(Banknote(1_00))) == (notices.IN_DOUBT, False)
        seat.attend()
    seat.until(lambda: seat.devices.takes_money)
    assert (seat.validator.box, seat.table.credit()) == ([Banknote(20_00)], 1020_00)


def test_vend_valid_for_nothing_that_was_offered_goes_to_an_attendant():
    seat = CashSeat()
    seat.feed(Banknote(5_00))
    bring_to(seat, State.ACCEPTING)
    seat.validator_line.unplug()
    seat.until(lambda: seat.validator.state == State.ESCROW)
    seat.validator.exchange(bytes.fromhex("FC 05 41 A2 04"))  # stack, and not from the terminal
    seat.validator_line.plug()
    seat.wait(3)
    row = seat.row
    assert (row.credit_cents, row.calling, row.devices.intent.cents) == (1005_00, True, 0)
    assert "was not on offer" in row.devices.intent.doubt


def test_a_fault_calls_an_attendant_and_warns_the_player_until_it_is_cleared():
    seat = CashSeat()
    seat.validator.cause_fault(State.STACKER_FULL)
    seat.until(lambda: seat.row.devices.validator_detail == "stacker full")
    assert (seat.row.calling, seat.devices.warnings) == (True, (notices.VALIDATOR_FAULT,))
    seat.validator.clear_fault()
    seat.until(lambda: seat.row.devices.validator == "ready")
    assert seat.devices.warnings == ()
