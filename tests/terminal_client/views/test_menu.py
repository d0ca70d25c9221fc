import pytest

from protocol import requests
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._views.menu import Menu
from tests.terminal_client.seated import Seated
from tests.virtual import Table


@pytest.fixture
def table():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_a_double_tap_in_the_menu_does_not_tip(table):
    sent = []
    menu = Menu(sent.append, table.seconds, Preferences(), None)
    controls = Controls(table.session, table.seconds)
    menu.open(controls)
    for key in ("tip", "tip 1000"):
        menu.press(key, controls)
    assert sent == []
    table.run(0.5)
    menu.press("tip 1000", controls)
    assert [request.body for request in sent] == [requests.Tip(10_00)]


def test_the_history_has_each_rounds_cards_newest_first_and_tells_breaking_even_from_a_push():
    player = Seated()
    player.touch("spot main")
    player.table.deal("Ks Kh Qd Tc")
    player.touch("action stand", "spot main", "spot lucky_lucky")
    player.table.deal("Th 9h Ts Kc")
    player.touch("action stand", "shortcut menu", "overlay history")
    view = player.view.overlay
    assert [section[1:3] for section in view.sections] == [
        ("Table 1, round 2", "Broke even"),
        ("Table 1, round 1", "Push"),
    ]
    assert {section.detail for section in view.sections} == {"GameAce Live Blackjack"}
    assert [(hand.name, hand.arts) for hand in view.hands] == [("19", ("9h", "Kc")), ("20", ("Th", "Ts"))]
    player.touch("overlay section 1")
    assert [hand.arts for hand in player.view.overlay.hands] == [("Kh", "Tc"), ("Ks", "Qd")]


def test_a_history_that_is_still_on_its_way_can_be_closed_and_does_not_open_later():
    player = Seated()
    player.touch("shortcut menu")
    for key in ("history", "close"):
        player.seating.menu.press(key, player.controls)
    player.table.run(1)
    assert player.view.overlay.title == ""


def test_one_touch_calls_an_attendant_and_its_button_says_so_until_one_has_come():
    player = Seated()
    player.touch("shortcut attendant")
    assert player.table.look().seats[0].calling
    assert [shortcut.title for shortcut in player.view.header.shortcuts if shortcut.lit] == ["Called"]
    player.table.command(requests.Attended(1), supervised=True)
    player.table.run()
    assert not any(shortcut.lit for shortcut in player.view.header.shortcuts)


def test_cash_out_says_beforehand_why_it_cannot_be_done():
    player = Seated(credit_cents=10_00)
    player.touch("spot main", "shortcut cash-out", "overlay take")
    assert player.view.overlay.text.startswith("You have a bet in play")
    player.touch("overlay close", "clear", "shortcut cash-out", "overlay take", "overlay close", "shortcut cash-out")
    assert (player.view.overlay.text, player.table.credit()) == ("There is no credit to cash out.", 0)


def test_a_page_that_a_new_player_opens_straight_after_redeeming_stays_open():
    player = Seated(credit_cents=5_00)
    number = player.table.command(requests.CashOut(2, 5_00, "voucher"), supervised=True).answer.number
    player.touch("spot main")
    player.table.deal("9s Kh 9d Ac")
    player.touch("shortcut menu", "overlay redeem")
    for digit in number:
        player.seating.menu.type_key(digit)
    player.touch("overlay enter")
    assert (player.view.overlay.text, player.controls.slip.previous) == ("$5.00 was added to your credit.", {})
    player.touch("shortcut help")
    assert player.view.overlay.title == "How to play"
