"""What the screen tells a player while they bet, and when the betting closes."""

import pytest

from protocol import requests
from tests.terminal_client.seated import Seated


def test_the_accepted_amount_is_the_bet_meters_and_what_is_set_aside_is_named():
    player = Seated("ultimate-texas-holdem")
    player.touch("spot ante", "spot trips")
    assert player.meters()["BET"] == "$15.00"
    assert player.view.status.detail == "$15.00 accepted  ·  $5.00 set aside"


@pytest.mark.parametrize(
    ("game", "touches", "detail"),
    [
        ("baccarat", ["spot player", "chip 100", "spot banker"], "Your bet of $5.00 stands."),
        ("gameace-blackjack", ["spot lucky_lucky"], "No bet is placed."),
    ],
)
def test_chips_that_were_no_bet_when_the_betting_closed_are_reported(game, touches, detail):
    player = Seated(game)
    player.table.bet(2, **{next(iter(player.session.game.limits)): 5})
    player.touch(*touches)
    player.table.command(requests.CloseBetting(1))
    assert player.view.status == ("Your last chips were not placed", detail, "alert")
    player.table.command(requests.Void(1, "A test"), supervised=True)
    assert not player.controls.slip.missed_the_round


@pytest.mark.parametrize(("touches", "urgent"), [([], True), (["ready"], False), (["shortcut cash-out"], False)])
def test_the_countdown_hurries_nobody_who_is_ready_or_in_the_menu(touches, urgent):
    player = Seated(timing={"betting_seconds": 12})
    player.touch("spot main", *touches)
    player.table.run(player.session.seconds_left - 3)
    assert (player.view.countdown.running, player.view.countdown.urgent) == (True, urgent)


def test_the_last_rounds_cards_stay_until_the_next_bet():
    player = Seated()
    player.touch("spot main")
    player.table.deal("Th 9h Ts Kc")
    assert not player.view.table.last_hands.hands
    player.touch("action stand")
    player.table.run(10)
    assert [hand.arts for hand in player.view.table.last_hands.hands] == [("9h", "Kc"), ("Th", "Ts")]
    player.touch("spot main")
    assert not player.view.table.last_hands.hands
