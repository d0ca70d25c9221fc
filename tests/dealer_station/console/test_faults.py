"""What the console does when a card, the shoe or the station goes wrong."""

from protocol import requests
from tests.dealer_station.console.operating import Operator


def test_a_shoe_that_disagrees_is_shown_beside_the_rules_until_a_supervisor_decides(qtbot, make_bank):
    bank = make_bank(game="baccarat", reader={"protocol": "angel-eye"}, timing={"confirm_results": True})
    terminal, operator = bank.start_terminal(1, 100_00), Operator(qtbot, bank)
    bank.new_shoe()
    bank.settle()
    terminal.place_bets({"player": 10_00})
    bank.close_betting()
    bank.shoe.twin.misjudges_next_round = True
    bank.draw("9s", "8d", "Kh", "Qc")
    operator.reads("STOP: the shoe disagrees")
    assert operator.console.banner.instruction.detail == "Shoe: Banker. Rules: Player."
    operator.touch("Go by the rules")
    operator.approve()
    operator.touch("Approve")
    operator.reads("CONFIRM the result")
    assert operator.console.announce.text() == "Say: “Player natural 9, Banker natural 8. Player wins.”"


def test_a_fault_takes_over_the_screen_and_sounds_until_it_is_answered(operator, bank):
    operator.touch("Buy-in", "Seat 2", "4")
    bank.draw("2c")
    enabled_at_first = []
    operator.console.panels.changed.connect(lambda: enabled_at_first.append("Card burnt" not in operator.disabled))
    operator.reads("STOP: card drawn early")
    assert enabled_at_first == [False]  # a finger that was on its way to the form answers nothing
    assert operator.console.sounds.alarm.isActive()
    assert not operator.console.seats.isVisible()
    bank.settle()
    assert bank.terminals[1].status.hold == "A card was drawn early. You will get your full time again."
    operator.touch("Card burnt")
    operator.reads("WAIT: betting")
    assert not operator.console.sounds.alarm.isActive()
    operator.touch("0", "Next", "Add credit")  # the form that it covered is as it was left
    assert bank.credit(2) == 1040_00


def test_an_unread_hole_card_is_entered_by_a_supervisor(operator, bank):
    bank.close_betting()
    bank.draw("Ts", "7d", "9h")
    bank.heard(bank.shoe.draw_unread, "Tc")
    operator.touch("Enter the card")
    assert operator.key("10♣").look.ink != operator.key("10♥").look.ink
    operator.touch("10♣")
    operator.sign(requests.Approval(bank.supervisor.name, "1"))
    operator.touch("Enter")
    assert operator.form.problem.text() == "The name or the PIN is wrong"
    operator.type(bank.supervisor.pin)
    operator.touch("Enter")
    operator.reads("WAIT: 1 of 1 deciding")


def test_the_console_rides_out_a_restart_of_the_station(operator, bank):
    bank.close_betting()
    bank.draw("Ts")
    operator.reads("DRAW: dealer's up card")
    bank.station.kill()
    operator.reads("STOP: no station")
    bank.station.start()
    bank.wait(lambda: bank.look().reader.up)
    operator.reads("STOP: check the felt")
    assert [hand.cards for hand in operator.form.felt.rows[0]] == [("Ts",)]
    operator.touch("The felt matches")
    operator.reads("DRAW: dealer's up card")


def test_the_console_says_when_the_readers_bytes_make_no_sense(operator, bank):
    bank.shoe.cable.write(b"what another kind of reader would send; " * 10)
    operator.until(lambda: "NOT UNDERSTOOD" in operator.console.header.trouble)
    assert operator.console.felt.warning and operator.console.sounds.reminder.isActive()
