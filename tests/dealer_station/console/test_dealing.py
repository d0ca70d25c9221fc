"""A dealer's keys, and the felt of each kind of game."""

from PySide6.QtCore import QPoint

from protocol import requests
from tests.dealer_station.console.operating import Operator


def test_a_key_is_enabled_only_while_the_table_would_accept_its_command(operator, bank):
    operator.reads("WAIT: betting")
    assert operator.disabled == {"Confirm result", "Card not read"}
    greyed = []
    operator.console.feed.changed.connect(lambda: greyed.append(operator.disabled))
    operator.touch("Pause")
    operator.reads("PAUSED")
    operator.until(lambda: operator.disabled == {"Confirm result", "Card not read", "Close betting"})
    assert any("Resume" in keys for keys in greyed)  # at first, against a double touch
    operator.touch("Resume", "Close betting")
    operator.reads("DRAW: player's card")
    assert operator.disabled == {"Confirm result", "Close betting", "New shoe"}
    operator.touch("Cut card")
    operator.until(lambda: operator.disabled == {"Confirm result", "Close betting", "New shoe", "Cut card"})


def test_a_shoe_in_play_is_not_discarded_by_one_touch_or_by_two(operator, bank):
    operator.touch("New shoe", "New shoe")
    assert "still in play" in operator.review.lead
    assert bank.look().status.phase == "betting"
    operator.touch("Discard this shoe")
    operator.reads("BURN: 1 card")


def test_a_key_works_while_a_hand_rests_on_the_panel_and_not_if_the_finger_slides_off(operator, bank):
    operator.console.resize(1920, 1200)  # and on a larger screen, of another shape
    operator.until(lambda: operator.console.stage.size().toTuple() == (1920, 1080))
    place = operator.place_of(operator.key("Pause"))
    operator.finger("press", place)
    operator.finger("release", QPoint(300, 400))
    assert not operator.console.feed.busy and not bank.look().status.paused
    operator.finger("press", QPoint(300, 400))
    operator.finger("press", place, 1, resting=[0])
    operator.finger("release", place, 1, resting=[0])
    operator.finger("release", QPoint(300, 400))
    operator.reads("PAUSED")


def test_roulette_is_dealt_and_a_number_entered_by_touch(qtbot, make_bank):
    bank = make_bank(game="mystery-card-roulette", timing={"confirm_results": True})
    terminal, operator = bank.start_terminal(1, 100_00), Operator(qtbot, bank)
    bank.command(requests.SignIn(), supervised=True)
    bank.new_shoe()
    bank.settle()
    terminal.place_bets({"red": 10_00})
    bank.close_betting()
    operator.touch("Card not read", "Enter the card")
    assert len({operator.key(number).look.ink for number in ("00", "17", "32")}) == 3
    operator.touch("32", "Enter")
    operator.reads("CONFIRM the result")
    assert operator.console.announce.text() == "Say: “32 red.”"
    assert operator.console.felt.rows[0][0].cards == ("32",)
    operator.touch("Confirm result", "Supervisor", "Change limits", "All wagers", "$5", "$200")
    operator.approve()
    assert len(operator.review.rows) == 15
    operator.touch("Change the limits")
    assert {limit.min_cents for limit in bank.look().spec.limits.values()} == {5_00}
    assert bank.credit(1) == 110_00
