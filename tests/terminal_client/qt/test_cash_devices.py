"""What a player sees of the validator and the printer, which are worked from the demo's window."""

import pytest

from hw_sim._demo.cash_slots import CashSlots
from hw_sim._demo.cash_window import CashPanel
from hw_sim._devices.cash_lines import MemoryLine
from hw_sim._devices.printer_twins import PrinterBehaviour, TclTwin
from hw_sim._devices.validator_twin import ValidatorBehaviour, ValidatorTwin
from protocol import requests
from terminal_client._devices import cash_devices
from terminal_client._devices.id003 import State


@pytest.fixture
def slots():
    validator = ValidatorTwin(behaviour=ValidatorBehaviour(stacking_seconds=0.4, unpolled_seconds=60))
    return CashSlots(validator, TclTwin(behaviour=PrinterBehaviour(printing_seconds=0.3)))


@pytest.fixture
def player(sit, slots, tmp_path, monkeypatch):
    monkeypatch.setattr(cash_devices, "NOTICE_SECONDS", 600)  # so that a slow machine misses none
    fittings = cash_devices.Fittings(validator=MemoryLine(slots.validator), printer=MemoryLine(slots.printer))
    return sit(credit_cents=0, fittings=fittings, vouchers=tmp_path)


def see(player, text):
    player.until(lambda: text in player.texts())


def put_in(player, slots, window, name):
    player.until(lambda: slots.validator.state == State.IDLE)
    next(child for child in window.children() if child.objectName() == name).click()


def test_a_note_becomes_credit_then_a_ticket_and_then_credit_once_more(player, slots, qtbot, tmp_path):
    window = CashPanel(slots)
    qtbot.addWidget(window)
    see(player, "Insert a note or a ticket")
    put_in(player, slots, window, "$20")
    see(player, "Note accepted: $20.00")
    assert (player.text("CREDIT"), player.terminal.screen.speaker.last) == ("$20.00", "chip")

    player.touch("cash-out", "overlay take")
    see(player, "Please take your ticket")
    assert player.text("overlay figure") == "$20.00"
    assert not player.terminal.screen.seating.menu.overlay.picture
    assert list(tmp_path.iterdir()) == []

    put_in(player, slots, window, "Ticket")
    see(player, "Ticket accepted: $20.00")
    assert not player.find("overlay")
    put_in(player, slots, window, "Ticket")
    see(player, "That ticket has been redeemed, or its number is wrong")
    assert player.bank.credit(1) == 20_00
    assert window.summary.text().endswith("Notes in its box: $20.00  ·  Tickets: 1")
    assert not window.grab().isNull()


def test_faults_stay_on_the_screen_in_the_players_language(player, slots):
    player.bank.command(requests.BuyIn(1, 5_00))
    player.until(lambda: player.session.credit_cents and player.bank.look().seats[0].devices)
    slots.run_out_of_paper()
    slots.validator.cause_fault(State.STACKER_FULL)
    see(player, "The note validator is out of order")
    see(player, "The ticket printer is out of order")
    player.touch("cash-out", "overlay take")
    see(player, "Your ticket may not have printed")
    assert f"ticket {player.bank.look().seats[0].devices.unprinted_serial}." in player.text("device detail")
    player.check_layout()
