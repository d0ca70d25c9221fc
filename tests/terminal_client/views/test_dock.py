from protocol import requests
from terminal_client._views.dock import dock_view
from terminal_client._views.seating import Seating
from tests.terminal_client.seated import Seated
from tests.virtual import Table


def test_the_chips_are_dimmed_while_a_card_that_was_drawn_early_holds_the_betting():
    table = Table("baccarat")
    table.bet(banker=10)
    seating = Seating(lambda request: None, table.seconds)
    seating.front.session = table.session
    assert dock_view(seating).can_bet
    table.shoe.draw("9s")
    table.run()
    dock = dock_view(seating)
    assert (table.session.status.phase, dock.can_bet, any(aid.available for aid in dock.aids)) == (
        "betting",
        False,
        False,
    )


def test_the_aids_double_take_back_and_repeat_bets_and_those_that_cost_say_what_the_bet_will_be():
    player = Seated("ultimate-texas-holdem")
    player.touch("spot ante", "spot progressive", "spot trips")
    assert player.aid("double").detail == "$41.00"  # the ante, its blind and the raise; trips; and the fixed dollar
    player.touch("double")
    player.tap("double")
    assert player.session.bets == {"ante": 10_00, "progressive": 1_00, "trips": 10_00}
    assert (player.meters()["BET"], player.view.dock.meters.aside) == ("$31.00", "$10.00 set aside to play on")
    assert player.meters()["CREDIT"] == "$959.00"
    player.touch("remove", "spot trips")
    player.tap("spot trips")
    assert player.session.bets == {"ante": 10_00, "progressive": 1_00}
    player.touch("remove", "spot blind")
    assert player.session.bets == {}
    player.touch("undo")
    assert player.session.bets == {"ante": 10_00, "progressive": 1_00}


def test_doubling_past_the_limit_changes_nothing_and_says_why():
    player = Seated()
    player.touch("chip 50000", "spot main", "double")
    assert (player.session.bets, player.view.status.tone) == ({"main": 500_00}, "alert")


def test_a_saved_bet_is_placed_in_place_of_the_chips_until_it_is_forgotten():
    player = Seated("mystery-card-roulette")
    player.touch("spot red", "spot straight:17", "spot odd", "favourites", "overlay save")
    [bet] = [button for button in player.view.overlay.buttons if button.costly]
    assert (bet.title, bet.detail) == ("Bet $3.00", "Red $1, Straight up 17 $1, 1 more")
    player.touch("overlay close", "clear", "spot black", "favourites", "overlay favourite 0")
    assert (player.session.bets, player.view.overlay.title) == ({"red": 1_00, "straight:17": 1_00, "odd": 1_00}, "")
    player.touch("favourites", "overlay forget 0")
    assert [button.key for button in player.view.overlay.buttons] == ["save"]


def alone(**keys):
    player = Seated(credit_cents=0, timing={"betting_seconds": 30}, **keys)
    player.table.command(requests.BuyIn(1, 100_00))
    return player


def test_ready_cuts_the_betting_short_until_the_bet_is_changed():
    player = alone()
    player.touch("ready")
    assert not player.aid("ready").available
    player.touch("spot main", "ready")
    assert player.aid("ready").lit and player.view.status.text == "Waiting for the other players"
    assert player.view.countdown.seconds == 2
    player.tap("spot main")
    player.tap("undo")
    assert not player.aid("ready").lit and player.view.countdown.seconds > 20
    player.touch("ready")
    player.table.run(2.5)
    assert player.session.status.phase == "dealing"


def test_ready_is_not_shown_as_said_at_a_station_that_does_not_know_it():
    player = alone(earlier_station=True)
    player.touch("spot main", "ready")
    assert not player.aid("ready").lit and player.view.countdown.seconds > 20


def test_the_countdown_is_urgent_only_in_the_last_seconds_and_for_a_player_who_can_act():
    player = Seated(timing={"decision_seconds": 12})
    player.table.bet(2, main=5)
    player.touch("spot main")
    player.table.deal("Th 5h 9s 9c")
    assert player.view.countdown[:2] == (True, 12) and not player.view.countdown.urgent
    player.table.run(7.5)
    assert player.view.countdown.urgent
    player.touch("action stand")
    assert player.view.countdown.running and not player.view.countdown.urgent
    assert player.view.dock.caption == "Your last play: stand"


def test_the_win_meter_shows_a_net_win_until_the_next_bet_and_never_a_loss():
    player = Seated()
    player.touch("spot main")
    player.table.deal("As 9h Ks 9c")
    player.table.run(1)
    assert player.meters() == {"CREDIT": "$1,007.50", "BET": "$0.00", "WIN": "$7.50", "SESSION": "+$7.50"}
    player.touch("rebet")
    assert player.meters()["WIN"] == "$0.00"
    player.table.deal("9s Kh 9d Ac")
    assert (player.meters()["WIN"], player.meters()["SESSION"]) == ("$0.00", "+$2.50")
