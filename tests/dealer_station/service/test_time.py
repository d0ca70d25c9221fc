"""A clock that jumps, or a station that stands still, costs nobody a day's books or a decision."""

from datetime import date

import pytest

from dealer_station._books.events import significant_events
from dealer_station._service.clock import Clock
from protocol import requests
from tests.virtual import Table

HOUR = 3600
YEAR = 365 * 24 * HOUR


def notes(table):
    return [event.event for event in significant_events(table.archive, None)]


@pytest.fixture
def table():
    table = Table(timing={"decision_seconds": 6})
    table.error = 0
    table.station.clock = Clock(table.seconds, lambda: table.seconds() + table.error)
    return table


@pytest.mark.parametrize("step", [YEAR, -YEAR])
def test_a_step_of_a_day_or_more_is_not_believed(table, step):
    today = table.day_report()["day"]
    table.error = step
    table.command(requests.BuyIn(1, 1_00))
    table.error = 0
    table.command(requests.BuyIn(1, 1_00))
    assert (table.day_report()["day"], table.day_report()["drop"]) == (today, "3002.00")
    assert sum("by 365 days. The station keeps its own time" in note for note in notes(table)) == 1


def test_a_smaller_step_is_believed_with_a_warning(table):
    table.error = 3 * HOUR
    table.command(requests.BuyIn(1, 1_00))
    assert table.station.state.latest_ms >= 3 * HOUR * 1000
    assert "The computer's clock went forward by 3 hours" in notes(table)
    table.crash()
    table.run()
    assert notes(table)[-2].startswith("The record is 3 hours ahead of the clock")


def test_a_station_that_stood_still_through_a_prompt_gives_it_its_full_time_again(table):
    table.deal("5s 6h 6s 9d")
    table._now += 7
    view = table.look()
    assert (table.look().status.phase, table.look().remaining_ms, view.seats[0].last_action) == ("deciding", 6000, "")
    assert notes(table)[-1] == "The station stood still for 7 s; open windows began again"


def test_a_window_still_ends_on_a_disk_that_stalls_at_every_commit(table, monkeypatch):
    table.deal("5s 6h 6s 9d")
    table.terminals.clear()
    append = table.store.append

    def slowly(rows):
        append(rows)
        table._now += 2.6

    monkeypatch.setattr(table.store, "append", slowly)
    table.command(requests.Attended(1))
    table.run(20)
    assert table.look().status.phase == "dealing"


def start_with_clock_wrong_by(table, seconds):
    table._clock_error_seconds = seconds
    table.crash()
    table.run(2)


def test_a_supervisor_brings_back_a_record_that_a_station_began_under_a_future_clock():
    table = Table()
    start_with_clock_wrong_by(table, YEAR)
    table.command(requests.BuyIn(1, 7_00))
    table.ask(1, requests.SetLimits(minutes=30))
    start_with_clock_wrong_by(table, 24 * HOUR)
    assert "dealer-station redate" in " ".join(notes(table))
    assert "The station's clock says 1970-01-02" in table.refusal(requests.Redate("1970-01-03"))
    table.command(requests.Redate("1970-01-02"), supervised=True)
    table.command(requests.BuyIn(1, 2_00))
    assert (table.day_report()["day"], table.day_report()["drop"]) == ("1970-01-01", "9.00")
    assert table.day_report(date(1969, 12, 31))["drop"] == "3000.00"
    assert "not ahead" in table.refusal(requests.Redate("1970-01-02"))
    table.skip(31 * 60)
    assert "time limit" in table.ask(1, requests.Ping()).account.barred
    # When that day really comes, it has only its own play.
    start_with_clock_wrong_by(table, YEAR - 31 * 60 - 60)
    table.command(requests.BuyIn(1, 3_00))
    assert table.archive.seq_before(YEAR * 1000 + HOUR * 1000) == table.station.state.seq
    assert table.day_report()["drop"] == "3.00"
    assert table.verify() == ""


def test_a_day_that_was_closed_by_a_future_clock_is_open_again_and_takes_more_play():
    table = Table()
    day = date(1969, 12, 31)
    start_with_clock_wrong_by(table, YEAR)
    table.command(requests.CloseDay(str(day)), supervised=True)
    start_with_clock_wrong_by(table, HOUR)
    table.command(requests.Redate("1970-01-01"), supervised=True)
    table.command(requests.BuyIn(1, 2_00))
    assert (table.day_report(day)["closed"], table.day_report(day)["drop"]) == (False, "3002.00")
    table.skip(6 * HOUR)
    table.command(requests.CloseDay(str(day)), supervised=True)
    assert (table.day_report(day)["closed"], table.day_report(day)["drop"]) == (True, "3002.00")
