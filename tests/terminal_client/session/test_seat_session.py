"""A session against the station's own code, with the messages between them in the test's hands."""

import pytest
from msgspec.structs import replace

from protocol import requests
from table_games import Turned
from table_games._engine import spec
from tests.virtual import Table


@pytest.fixture
def table():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_autoplay_fires_in_the_terminal_shortly_before_the_deadline(table):
    table.deal("5s 7d 6h Tc")
    table.run(9.4)
    assert table.session.seat.actions == []
    table.run(0.3)
    assert table.session.seat.actions == ["hit"]
    assert table.testimony[1][-2].body.autoplay


def test_news_that_overtakes_a_reply_waits_for_it(table):
    table.deal("5s 7d 6h Tc")
    table.terminals[1].obey("delayed reply")
    table.session.decide("double")
    table.run()
    table.deal("9c")
    assert table.session.seat.actions == []
    table.run(1)
    assert table.session.last_round.wagers == table.session.last_round.confirmed == {"main": 20_00}


def test_a_lost_broadcast_is_made_good_by_a_snapshot(table):
    table.deal("5s 7d 6h")
    table.terminals[1].obey("dropped update")
    table.deal("Tc")
    assert not table.session.offers()
    table.run(1.2)
    assert table.session.offers()


def test_a_turned_card_that_breaks_its_commitment_is_not_believed(table, caplog):
    table.deal("Ts 7d 9h Tc")
    receive = table.session.receive

    def forged(message):
        events = [replace(e, card="2c") if isinstance(e, Turned) else e for e in getattr(message, "events", [])]
        receive(replace(message, events=events) if events else message)

    table.session.receive = forged
    table.session.decide("stand")
    table.run()
    assert "not the one that was dealt face down" in caplog.text
    assert (table.session.in_step, table.session.credit_cents) == (True, 110_00)


def test_a_terminal_with_another_version_of_the_rules_cannot_bet(table, monkeypatch):
    monkeypatch.setattr(spec, "_FINGERPRINT_FORMAT", spec._FINGERPRINT_FORMAT + 1)
    table.cause_fault("kill_terminal", 1)
    table.terminals[1].bot = None
    table.run(2)
    assert "needs updating" in table.terminals[1].session.why_no_bets()


def test_a_terminal_that_missed_a_round_does_not_repeat_older_news(table):
    table.bet(main=10)
    table.command(requests.Void(1, "test"), supervised=True)
    table.run()
    table.bet(main=10)
    away = table.terminals.pop(1)
    table.command(requests.CloseBetting(2))
    table.deal("Ts Kd 6h Ac")
    table.terminals[1] = away
    table.run(2)
    assert (table.session.last_round, table.session.credit_cents) == (None, 90_00)


def test_a_restored_stations_credit_replaces_a_figure_from_its_longer_journal(table):
    before = table.ask(1, requests.Ping())
    restored = replace(before, run="restored", account=replace(before.account, as_of=2, credit_cents=5_00))
    table.session.receive(restored)
    assert table.session.credit_cents == 5_00
    table.session.receive(before)
    table.session.receive(replace(restored, account=replace(restored.account, as_of=1, credit_cents=0)))
    assert table.session.credit_cents == 5_00
