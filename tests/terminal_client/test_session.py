"""A session against the station's own code, with the messages between them in the test's hands."""

import pytest
from msgspec.structs import replace

from protocol import requests
from table_games import Turned
from table_games._engine import spec
from terminal_client._session.bet_slip import BetSlip
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._views.menu import Menu
from terminal_client._views.status_line import status_line
from tests.virtual import Table


@pytest.fixture
def floor():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_autoplay_fires_in_the_terminal_shortly_before_the_deadline(floor):
    floor.deal("5s 7d 6h Tc")
    floor.run(9.4)
    assert floor.session.seat.actions == []
    floor.run(0.3)
    assert floor.session.seat.actions == ["hit"]
    assert floor.testimony[1][-2].body.autoplay


def test_news_that_overtakes_a_reply_waits_for_it(floor):
    floor.deal("5s 7d 6h Tc")
    floor.plan_message_fault("delayed reply", 1)
    floor.session.decide("double")
    floor.run()
    floor.deal("9c")
    assert floor.session.seat.actions == []
    floor.run(1)
    assert floor.session.last_round.wagers == floor.session.last_round.confirmed == {"main": 20_00}


def test_a_lost_broadcast_is_made_good_by_a_snapshot(floor):
    floor.deal("5s 7d 6h")
    floor.plan_message_fault("dropped update", 1)
    floor.deal("Tc")
    assert not floor.session.offers()
    floor.run(1.2)
    assert floor.session.offers()


def test_a_turned_card_that_breaks_its_commitment_is_not_believed(floor, caplog):
    floor.deal("Ts 7d 9h Tc")
    receive = floor.session.receive

    def forged(message):
        events = [replace(e, card="2c") if isinstance(e, Turned) else e for e in getattr(message, "events", [])]
        receive(replace(message, events=events) if events else message)

    floor.session.receive = forged
    floor.session.decide("stand")
    floor.run()
    assert "not the one that was dealt face down" in caplog.text
    assert (floor.session.in_step, floor.session.credit_cents) == (True, 110_00)


def test_a_terminal_with_another_version_of_the_rules_cannot_bet(floor, monkeypatch):
    monkeypatch.setattr(spec, "_FINGERPRINT_FORMAT", spec._FINGERPRINT_FORMAT + 1)
    floor.cause_fault("kill_terminal", 1)
    floor.terminals[1].bot = None
    floor.run(2)
    assert "needs updating" in floor.terminals[1].session.why_no_bets()


def test_a_double_tap_cannot_answer_the_next_prompt(floor):
    controls = Controls(floor.session, floor.seconds)
    floor.deal("2s 7d 3h Tc")
    controls.act("hit")
    floor.run()
    floor.deal("4c")
    controls.act("hit")
    floor.run()
    assert floor.session.seat.actions == ["hit"]
    floor.run(0.5)
    controls.act("hit")
    floor.run()
    assert floor.session.seat.actions == ["hit", "hit"]


def test_a_terminal_that_missed_a_round_does_not_repeat_older_news(floor):
    floor.bet(main=10)
    floor.command(requests.Void(1, "test"), supervised=True)
    floor.run()
    floor.bet(main=10)
    away = floor.terminals.pop(1)
    floor.command(requests.CloseBetting(2))
    floor.deal("Ts Kd 6h Ac")
    floor.terminals[1] = away
    floor.run(2)
    assert (floor.session.last_round, floor.session.credit_cents) == (None, 90_00)


def test_a_void_and_an_adjustment_are_each_told_in_one_line(floor):
    slip = BetSlip(floor.session)
    floor.deal("Ts Kd 6h Ac")
    floor.command(requests.Adjust(1, 1, 10_00, "why"), supervised=True)
    floor.run()
    assert status_line(floor.session, slip).text == "A supervisor adjusted your credit by +$10.00"
    floor.deal("Ts")
    floor.command(requests.Void(2, "why"), supervised=True)
    floor.run()
    assert status_line(floor.session, slip).text == "The last round was void"


def test_a_double_tap_in_the_menu_does_not_tip(floor):
    sent = []
    menu = Menu(sent.append, floor.seconds, Preferences(), None)
    for key in ("menu", "tip", "tip 1000"):
        menu.touch(key, floor.session)
    assert sent == []
    floor.run(0.5)
    menu.touch("tip 1000", floor.session)
    assert [request.body for request in sent] == [requests.Tip(10_00)]
