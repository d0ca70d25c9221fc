"""Faults planted in the station's keeping of time and of its tables, each of which the auditor must find."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from dealer_station._money.sittings import with_limits
from dealer_station._record.accounts import Account
from dealer_station._service.live_table import LiveTable
from dealer_station._service.station import Station
from hw_sim._faults import host, shift_table
from hw_sim._faults.cashier import Cashier
from hw_sim._faults.simulate import play_shift
from hw_sim._faults.testbed import fault_run_tables
from hw_sim._faults.totals import RunTotals
from hw_sim._faults.unsteady_station import _on_full_device
from hw_sim._faults.virtual import VirtualTestbed
from protocol import requests
from table_games import game_names


@pytest.fixture
def shift(monkeypatch):
    """Plays a few rounds, in which nearly every fault is of the kinds that are given."""
    monkeypatch.setattr("hw_sim._faults.shift_table._OF_ANY_TABLE", ())

    def shift(*faults, rounds=6):
        monkeypatch.setattr(VirtualTestbed, "own_faults", faults * 100)
        play_shift("gameace-blackjack", "time", rounds, totals := RunTotals(), protocol="line")
        return totals

    return shift


def found(totals, words):
    return any(words in finding for finding in totals.findings)


def test_the_auditor_catches_play_that_is_booked_to_a_wrong_day(shift, monkeypatch):
    monkeypatch.setattr("hw_sim._faults.testbed._CLOCK_JUMPS_SECONDS", [400 * 86_400])
    assert shift("clock_forward", rounds=2).findings == []
    monkeypatch.setattr("dealer_station._service.clock._DAY_SECONDS", 10**12)
    assert found(shift("clock_forward", rounds=2), "is booked at 2028-02-19")


def test_the_auditor_catches_a_record_that_is_dated_before_the_last(shift, monkeypatch):
    monkeypatch.setattr("hw_sim._faults.testbed._CLOCK_JUMPS_SECONDS", [20 * 3600])
    assert shift("clock_back", rounds=2).findings == []
    monkeypatch.setattr("dealer_station._service.decide._journal_ms", lambda _, now_ms: now_ms)
    assert found(shift("clock_back", rounds=2), "is booked at 2027-01-14")


def test_the_auditor_catches_a_time_limit_that_does_not_hold(shift, monkeypatch):
    def set_a_limit_first(cashier):
        cashier._buy_in(2)
        return cashier._have_seat_ask(2, requests.SetLimits(minutes=1))

    def with_an_hour_more(sitting, funds_cents, now_ms, **limits):
        return with_limits(sitting, funds_cents, now_ms + 3600_000, **limits)

    monkeypatch.setattr("hw_sim._faults.testbed._CLOCK_JUMPS_SECONDS", [90])
    monkeypatch.setattr(Cashier, "open_desk", set_a_limit_first)
    assert shift("clock_forward").findings == []
    monkeypatch.setattr("dealer_station._service.handlers.seat.with_limits", with_an_hour_more)
    assert found(shift("clock_forward"), "seat:2 bet past its time limit")


def test_the_auditor_catches_a_countdown_that_starts_short(shift, monkeypatch):
    def start_late(table, now, set_deadline=LiveTable.set_deadline):
        set_deadline(table, now - 0.5)

    monkeypatch.setattr(LiveTable, "set_deadline", start_late)
    assert found(shift("flood", rounds=2), "was cut short by 0.")


@pytest.fixture
def absent_players(monkeypatch):
    """No terminal answers a prompt, so the station closes each."""
    monkeypatch.setattr("terminal_client.SeatSession.offers", lambda _: [])


def test_the_auditor_catches_a_prompt_that_closes_before_its_countdown_ends(shift, monkeypatch, absent_players):
    def due_early(station):
        tables = station.tables.values()
        return [table for table in tables if table.deadline and table.deadline <= station.clock.seconds() + 0.5]

    assert shift("crash", rounds=4).findings == []
    monkeypatch.setattr(Station, "due_tables", due_early)
    assert found(shift("crash", rounds=4), "was cut short by 0.")


def test_the_auditor_catches_a_stall_that_uses_up_a_prompt(shift, monkeypatch, absent_players):
    def only_at_a_prompt(table, fault, view, *more, cause=shift_table.ShiftTable._cause):
        return bool(view.status.prompt and view.remaining_ms) and cause(table, fault, view, *more)

    monkeypatch.setattr("hw_sim._faults.virtual.stall_seconds", lambda _: 4)
    monkeypatch.setattr(shift_table, "_MOST_CHANGES_BEFORE_A_FAULT", 1)
    monkeypatch.setattr(shift_table.ShiftTable, "_cause", only_at_a_prompt)
    assert shift("freeze_station", rounds=4).findings == []
    monkeypatch.setattr(Station, "notice_stall", lambda _: None)
    assert found(shift("freeze_station", rounds=4), "was cut short by 1.")


def test_the_auditor_catches_a_tip_that_does_not_go_to_the_dealer_who_is_signed_in(shift, monkeypatch):
    monkeypatch.setattr(Account, "of_tips", lambda _: Account("tips:Ada"))
    assert found(shift("flood", rounds=2), "from seat:2 to tips:Ben: 100 cents are due")


def test_changes_of_game_and_limits_lose_nothing_and_one_that_is_forgotten_is_found(shift, monkeypatch):
    monkeypatch.setattr(shift_table, "_CHANCE_OF_A_CHANGE", 1)
    totals = shift("crash", rounds=10)
    assert totals.findings == []
    assert totals.transactions["ChangeTable of game"] and totals.transactions["ChangeTable of limits"]
    monkeypatch.setattr(LiveTable, "begin_change", lambda *_: None)
    assert found(shift("crash", rounds=2), "round 2 is not played under ChangeTable")


def test_players_who_are_ready_end_the_betting(shift, monkeypatch):
    def note(table, now, cut=LiveTable.cut_betting_short):
        cut_short.append(table.id)
        cut(table, now)

    cut_short = []
    monkeypatch.setattr(shift_table, "_CHANCE_OF_WAITING", 1)
    monkeypatch.setattr(LiveTable, "cut_betting_short", note)
    assert shift("crash").findings == []
    assert set(cut_short) == {"1", "2"}


@pytest.mark.parametrize("game", game_names())
def test_the_two_tables_play_different_games(game):
    first, second = fault_run_tables(game, Random(game))
    assert game == first["game"] != second["game"]


@pytest.mark.skipif(not host.can_fill_disk(), reason="it needs a device that is always full")
@pytest.mark.sqlite_only("it fills SQLite's log")
def test_a_full_disk_is_a_real_enospc_and_harms_nothing_that_was_committed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode=WAL")
        database.execute("CREATE TABLE kept AS SELECT 1 AS number")
        with _on_full_device((tmp_path / "db-wal").resolve()), pytest.raises(sqlite3.Error, match="disk is full"):
            database.execute("INSERT INTO kept VALUES (2)")
        assert database.execute("SELECT * FROM kept").fetchall() == [(1,)]
