"""Betting ends early once everyone is ready, and seats see a hidden card only once the dealer has turned it."""

from random import Random

import pytest

from protocol import requests
from table_games import Turned, game_names
from tests.virtual import Table


def all_bet(table):
    for seat in table.terminals:
        table.bet(seat, main=5)


def ready(table, *seats):
    for seat in seats:
        assert not table.ask(seat, requests.Ready(table.session.status.round)).refusal


def test_betting_ends_two_seconds_after_the_last_seat_is_ready():
    table = Table()
    all_bet(table)
    *others, last = table.terminals
    ready(table, *others)
    assert table.look().remaining_ms > 10_000
    ready(table, last)
    assert table.look().remaining_ms <= 2000
    table.run(2.2)
    assert table.session.status.phase == "dealing"


def test_a_seat_that_changes_its_bets_gets_the_rest_of_the_time():
    table = Table()
    all_bet(table)
    ready(table, *table.terminals)
    table.bet(2, main=10)
    assert table.look().remaining_ms > 10_000
    ready(table, 1)
    assert table.look().remaining_ms > 10_000


def test_only_a_seat_with_money_is_waited_for():
    table = Table()
    table.bet(main=5)
    assert table.ask(2, requests.Ready(table.session.status.round)).refusal.reason == "not_now"
    ready(table, 1)
    assert table.look().remaining_ms > 10_000
    for seat in list(table.terminals)[1:]:
        table.command(requests.CashOut(seat, 1000_00))
    ready(table, 1)
    assert table.look().remaining_ms <= 2000


def test_a_seat_that_plays_only_at_another_table_is_not_waited_for_and_one_that_played_here_is():
    table = Table(
        "casino-war", other_tables=[{"game": "baccarat", "shoe": {"burn_cards": 0}}], timing={"result_seconds": 0}
    )
    table.command(requests.NewShoe(), table="2")
    table.bet(1, main=5)
    table.bet(2, main=5)
    ready(table, 1, 2)
    assert table.look().remaining_ms > 10_000  # seat 3 has credit, and plays nowhere
    for seat in (2, 3):
        table.terminals[seat]._sessions[1].place_bets({"banker": 5_00})
    table.run()
    ready(table, 1)
    assert table.look().remaining_ms <= 2000

    table.deal("Ks 2d")
    table.run(1)
    table.bet(1, main=5)
    ready(table, 1)
    assert table.look().remaining_ms > 10_000  # seat 2 played the last round here


def test_the_seats_see_the_hole_card_and_the_result_only_after_the_time_to_turn_it():
    table = Table(timing={"turn_seconds": 2, "result_seconds": 5})
    table.deal("Ts 7d 9s Tc")
    table.session.decide("stand")
    table.run()
    assert table.look().instruction.headline == "Turn the hole card"
    assert (table.session.status.phase, table.session.seat.results) == ("dealing", [])
    snapshot = table.ask(2, requests.Join()).answer
    assert snapshot.status.phase == "dealing"
    assert not any(isinstance(event, Turned) for event in snapshot.events)
    table.run(2)
    assert (table.session.status.phase, table.session.seat.net_cents) == ("result", 10_00)
    assert table.look().instruction.headline == "ROUND OVER"
    assert table.look().remaining_ms > 4500


def test_a_dealer_who_draws_on_has_turned_the_card():
    table = Table(timing={"turn_seconds": 20, "result_seconds": 5})
    table.deal("Ts 7d 9s 5c")
    table.session.decide("stand")
    table.run()
    table.deal("Kh")
    assert table.session.seat.felt.places["dealer"] == ["7d", "5c", "Kh"]


@pytest.mark.parametrize("game", game_names())
def test_whenever_cards_are_turned_a_terminal_ends_each_round_as_the_station_does(game):
    table = Table(game, timing={"turn_seconds": 1, "decision_seconds": 1, "result_seconds": 0.5})
    random = Random(game)
    limit = next(iter(table.game.limits.values()))
    for _ in range(3):
        number = table.look().status.round
        table.session.place_bets({table.game.wagers()[0]: limit.min_cents})
        table.run()
        table.command(requests.CloseBetting(number))
        cards = random.sample(table.game.deck(), len(table.game.deck()))
        while (status := table.look().status).round == number:
            if status.phase == "dealing":
                table.deal(cards.pop())
            table.run(random.choice([0.1, 0.6]))
        table.run(0.3)
        table.command(requests.NewShoe())
    assert table.station.state.keys.latest[1].mismatches == 0
    assert table.day_report()["rounds"] == 3
