"""A dealer's ordinary round."""

from PySide6.QtCore import Qt

from protocol import requests
from tests.dealer_station.console.operating import Operator


def test_the_console_leads_a_dealer_from_the_shuffle_through_a_round(qtbot, make_bank):
    bank = make_bank(timing={"confirm_results": True})
    terminal, operator = bank.start_terminal(7), Operator(qtbot, bank)
    bank.command(requests.Close())
    operator.reads("CLOSED")
    operator.touch("Sign in")
    operator.fill(Dealer=bank.supervisor.name, PIN=bank.supervisor.pin)
    operator.touch("Sign in", "Open table")
    operator.reads("SHUFFLE")
    assert "connected" in operator.console.health.text()
    operator.touch("New shoe")
    operator.reads("BURN: 1 card")
    bank.draw("2c")
    operator.reads("WAIT: betting")
    qtbot.mouseClick(
        operator.console.seats, Qt.MouseButton.LeftButton, pos=operator.console.seats.tiles()[0][1].center().toPoint()
    )
    operator.touch("Buy-in", "5", "0", "9", "←", "Add credit")
    bank.wait(lambda: terminal.credit_cents == 50_00)
    bank.settle()
    terminal.place_bets({"main": 10_00})
    operator.touch("Pause")
    operator.reads("PAUSED")
    operator.touch("Resume", "Close betting")
    for headline, card in [
        ("player's card", "Ts"),
        ("dealer's up card", "6d"),
        ("player's card", "9h"),
        ("hole card", "Tc"),
    ]:
        operator.reads(f"DRAW: {headline}")
        assert operator.console.speaker.last == "draw"
        bank.draw(card)
    operator.reads("WAIT: 1 of 1 deciding")
    assert (operator.console.speaker.last, operator.console.width()) == ("stop", 1280)
    assert operator.console.announce.text() == "Say: “Make your decisions, please.”"
    assert operator.console.felt.rows[0][0].cards == ("6d", None)
    bank.settle()
    terminal.decide("stand")
    operator.reads("Turn the hole card")
    assert operator.console.banner.instruction.detail == "then DRAW: dealer's card"
    bank.draw("Kd")
    operator.touch("Confirm result")
    operator.until(lambda: operator.console.seats.rows[0].credit_cents == 60_00)
    operator.choose("Cash-out")
    operator.fill(To=1)
    operator.touch("Pay out")
    assert bank.credit(7) == 0
    assert "$60.00" in operator.console.notice.text()


def test_a_button_is_enabled_only_while_the_table_would_accept_its_command(operator, bank):
    operator.reads("WAIT: betting")
    assert operator.disabled == {"Card not read"}
    operator.touch("Pause")
    operator.reads("PAUSED")
    assert operator.disabled == {"Card not read", "Close betting"}
    operator.touch("Resume", "Close betting")
    operator.reads("DRAW: player's card")
    assert operator.disabled == {"Close betting", "New shoe"}
    operator.touch("Cut card")
    operator.until(lambda: operator.disabled == {"Close betting", "New shoe", "Cut card"})
