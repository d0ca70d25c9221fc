import csv
import io
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from msgspec import structs

from dealer_station._books import pages
from dealer_station._books.history import takings
from dealer_station._books.packing import next_pack
from dealer_station._books.recall import recall
from dealer_station._books.spreadsheets import report_as_csv
from dealer_station._books.verify import BadRecord, verify
from dealer_station._record.seal import Seal
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import END, Unreadable, open_archive, schema
from dealer_station._table.setup import Day
from protocol import requests
from table_games import Refused
from table_games._engine import path
from table_games._engine.stake import ruling_at
from tests import sql
from tests.commands import run
from tests.stores import on_chosen_store
from tests.virtual import Table

HOUR = 3600
NATURAL = "As 9h Ks 9c"


def test_a_gaming_day_runs_from_its_cut_off_in_its_zone():
    # The virtual clock starts at midnight UTC on 1 January 1970, which is 16:00 on 31 December in Los Angeles.
    table = Table(day={"cut_off": "4:00", "zone": "america/los angeles"}, shoe={"shuffle": "continuous"})
    for hours in (0, 11.9, 0.2):
        table.skip(hours * HOUR)
        table.deal(NATURAL)
    first, second = table.day_report(date(1969, 12, 31)), table.day_report()
    assert [(day["day"], day["rounds"], day["drop"], day["win"]) for day in (first, second)] == [
        ("1969-12-31", 2, "3000.00", "-30.00"),
        ("1970-01-01", 1, "0.00", "-15.00"),
    ]
    assert (first["seats"]["1"]["credit"], first["cash"]["unaccounted"]) == ("1030.00", "0.00")
    periods = takings(table.archive, "1", Day(), int(table.seconds() * 1000)).periods
    assert periods[-2:] == [("11:30", 10_00, -15_00), ("12:00", 10_00, -15_00)]


def test_a_new_cut_off_does_not_move_a_past_day():
    table = Table(shoe={"shuffle": "continuous"})
    table.skip(7 * HOUR)
    table.deal(NATURAL)
    before = table.day_report(date(1970, 1, 1))
    table.skip(48 * HOUR)
    table._config = replace(table._config, setup=structs.replace(table._config.setup, day=Day("12:00")))
    table.crash()
    table.run()
    assert (before["rounds"], table.day_report(date(1970, 1, 1))) == (1, before)
    assert table.day_report(date(1970, 1, 5))["from"] == "1970-01-05 12:00:00+00:00"


def test_a_report_on_a_damaged_record_says_so(stored, tmp_path):
    sql.restore(on_chosen_store(tmp_path), stored)
    sql.change(tmp_path, "DELETE FROM setups")
    done = run("dealer-station", "report", "--data", tmp_path)
    assert (done.returncode, "is damaged" in done.stderr) == (2, True)


def test_a_day_on_which_the_clocks_change_has_23_hours():
    day = Day("06:00", "Europe/London")
    assert day.start_ms(date(2026, 3, 29)) - day.start_ms(date(2026, 3, 28)) == 23 * HOUR * 1000


def test_the_hour_that_the_clocks_repeat_has_the_play_of_both():
    half_past_midnight = datetime(2026, 10, 24, 23, 30, tzinfo=UTC).timestamp()
    table = Table(epoch=half_past_midnight, day={"zone": "Europe/London"})
    for cents in (1_00, 20_00, 300_00):
        table.skip(HOUR)
        table.command(requests.BuyIn(1, cents))
    hours = table.day_report()["hours"]
    assert [hours[hour]["drop"] for hour in ("00:00", "01:00", "02:00")] == ["3000.00", "21.00", "300.00"]


def test_recall_says_what_was_offered_and_who_chose():
    table = Table(timing={"decision_seconds": 5})
    for seat in (1, 2, 3):
        table.bet(seat, main=10)
    table.deal("Ts 7d 9h Tc")
    assert "Tc" not in pages.round_as_html(recall(table.archive, "1", requests.Recall(1), 0)).split("<h1>")[1]
    table.session.decide("surrender")
    del table.terminals[3]
    table.run(6)
    table.skip(HOUR)
    now_ms = int(table.seconds() * 1000)
    text = pages.round_as_text(recall(table.archive, "1", requests.Recall(time="0:00:04"), now_ms))
    assert "Offered hit, stand, double, surrender, with $990.00 to spend. The player chose surrender" in text
    assert "The terminal's autoplay chose stand" in text
    assert "seat 3    Offered hit, stand, double, surrender. No answer reached the station (disconnected)" in text
    assert "Dealer card turned: Tc" in text
    assert "Main $10.00: 19 against 17, pays 1 to 1, +$10.00" in text
    by_seat = recall(table.archive, "1", requests.Recall(seat=1), now_ms)
    assert {step.seat for step in by_seat.steps} == {0, 1}
    assert by_seat.steps[-1].text == "Net −$5.00. Credit after the round: $995.00"
    with pytest.raises(Refused, match="Write a time"):
        recall(table.archive, "1", requests.Recall(time="teatime"), now_ms)


def test_what_staff_typed_stays_text_in_a_page_and_a_spreadsheet():
    table, name = Table(name="<i>T</i>"), '=cmd|"/c x"!A1,<b>'
    table.command(requests.AddStaff(name, "supervisor", "1234"))
    table.bet(main=10)
    void = requests.Request(
        1, "v", requests.Void(1, "<script>x</script>\x1b[2J"), approval=requests.Approval(name, "1234")
    )
    table.send("owner".ljust(40), void)
    table.run()
    record = recall(table.archive, "1", requests.Recall(1), 0)
    page = pages.round_as_html(record)
    assert "&lt;script&gt;" in page
    assert not [tag for tag in ("<script>", "<i>", "<b>") if tag in page]
    assert "\x1b" not in pages.round_as_text(record)
    rows = list(csv.reader(io.StringIO(report_as_csv(table.day_report()))))
    assert ["employees", f"'{name}", "voids", "1"] in rows


@pytest.fixture(scope="module")
def stored():
    table = Table("ultimate-texas-holdem")
    table.fill_the_cage()
    table.ask(1, requests.SetLimits(minutes=5))
    table.bet(trips=1, progressive=1)
    table.deal("Ah Kh 2d 3c Qh Jh Th 5s 7c")
    table.store.put_packs(next_pack(table.store, table.journal_length() - 3, END))
    table.bet(trips=1)
    table.command(requests.Void(2, "why"), supervised=True)
    return sql.snapshot(table)


def verify_after(stored, data, statement):
    sql.restore(on_chosen_store(data), stored)
    sql.change(data, statement)
    with open_archive(DataFolder(data).database) as archive:
        return verify(archive, Seal(bytes(32)))


def test_an_untouched_record_verifies(stored, tmp_path):
    assert verify_after(stored, tmp_path, "UPDATE head SET id = id").rounds == 1


@pytest.mark.parametrize("table", schema.metadata.sorted_tables, ids=str)
def test_verify_notices_a_change_to_any_column_and_the_loss_of_any_row(stored, tmp_path, table):
    for order in ("ASC", "DESC"):
        for statement in sql.changes_to(table, sql.end_row(table, order)):
            with pytest.raises(
                (BadRecord, Unreadable) if table is schema.packs else BadRecord, match=f"{table}|journal|damaged"
            ):
                verify_after(stored, tmp_path, statement)


def test_verify_names_the_first_bad_record(stored, tmp_path):
    with pytest.raises(BadRecord, match="journal record 7: it has been changed"):
        verify_after(stored, tmp_path, "UPDATE journal SET at_ms = at_ms + 1 WHERE seq IN (7, 12)")


def test_verify_notices_game_code_that_would_now_pay_differently(stored, tmp_path, monkeypatch):
    monkeypatch.setattr(path, "ruling_at", lambda wager, stake, _, line: ruling_at(wager, stake, None, line))
    with pytest.raises(BadRecord, match="round 1 does not replay"):
        verify_after(stored, tmp_path, "UPDATE head SET id = id")
