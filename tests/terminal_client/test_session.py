"""A session against the station's own code, with the messages between them in the test's hands."""

from random import Random

import pytest
from msgspec.structs import replace

from hw_sim.trials.virtual import VirtualFloor
from protocol import requests
from table_games import Turned, spec
from terminal_client.controls import Controls


@pytest.fixture
def floor():
    table = {"game": "gameace-blackjack", "shoe": {"shuffle": "continuous"}, "timing": {"decision_seconds": 10}}
    floor = VirtualFloor(table, Random(1))
    for seat, terminal in floor.terminals.items():
        terminal.bot = None
        floor.command(requests.BuyIn(seat, 100_00))
    run(floor, 2)
    floor.session = floor.terminals[1].session
    return floor


def run(floor, seconds=0.0):
    until = floor.seconds() + seconds
    for _ in range(4):
        floor.turn()
    while floor.seconds() < until:
        floor.pass_time()
        floor.turn()


def deal(floor, cards):
    if floor.session.status.phase == "betting":
        floor.session.place_bets({"main": 10_00})
        run(floor)
        floor.command(requests.CloseBetting(floor.session.status.round))
    for card in cards.split():
        floor.shoe.draw(card)
    run(floor)


def test_autoplay_fires_in_the_terminal_shortly_before_the_deadline(floor):
    deal(floor, "5s 7d 6h Tc")
    run(floor, 9.4)
    assert floor.session.seat.actions == []
    run(floor, 0.3)
    assert floor.session.seat.actions == ["hit"]
    assert floor.testimony[1][-2].body.autoplay


def test_news_that_overtakes_a_reply_waits_for_it(floor):
    deal(floor, "5s 7d 6h Tc")
    floor.mishandle("delayed reply", 1)
    floor.session.decide("double")
    run(floor)
    deal(floor, "9c")
    assert floor.session.seat.actions == []
    run(floor, 1)
    assert floor.session.last_round.wagers == floor.session.last_round.confirmed == {"main": 20_00}


def test_a_lost_broadcast_is_made_good_by_a_snapshot(floor):
    deal(floor, "5s 7d 6h")
    floor.mishandle("dropped update", 1)
    deal(floor, "Tc")
    assert not floor.session.offers()
    run(floor, 1.2)
    assert floor.session.offers()


def test_a_turned_card_that_breaks_its_commitment_is_not_believed(floor, caplog):
    deal(floor, "Ts 7d 9h Tc")
    receive = floor.session.receive

    def forged(message):
        events = [replace(e, card="2c") if isinstance(e, Turned) else e for e in getattr(message, "events", [])]
        receive(replace(message, events=events) if events else message)

    floor.session.receive = forged
    floor.session.decide("stand")
    run(floor)
    assert "not the one that was dealt face down" in caplog.text
    assert (floor.session.in_step, floor.session.credit_cents) == (True, 110_00)


def test_a_terminal_with_another_version_of_the_rules_cannot_bet(floor, monkeypatch):
    monkeypatch.setattr(spec, "RULES_VERSION", spec.RULES_VERSION + 1)
    floor.strike("kill_terminal", 1)
    floor.terminals[1].bot = None
    run(floor, 2)
    assert "needs updating" in floor.terminals[1].session.why_no_bets()


def test_a_double_tap_cannot_answer_the_next_prompt(floor):
    controls = Controls(floor.session, floor.seconds)
    deal(floor, "2s 7d 3h Tc")
    controls.act("hit")
    run(floor)
    deal(floor, "4c")
    controls.act("hit")
    run(floor)
    assert floor.session.seat.actions == ["hit"]
    run(floor, 0.5)
    controls.act("hit")
    run(floor)
    assert floor.session.seat.actions == ["hit", "hit"]
