"""The books show what a station wrote, or else refuse and say to run `verify`."""

import pytest

from dealer_station._books import checked
from dealer_station._books.checked import CheckedArchive, open_books
from dealer_station._books.events import significant_events
from dealer_station._books.history import last_rounds
from dealer_station._books.recall import recall
from dealer_station._books.report import day_report
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import END, open_archive, schema
from protocol import requests
from table_games import Refused
from tests import sql
from tests.stored.frozen import copy_of
from tests.virtual import Table

# As docs/defences.md lists them. Only a replay of the whole record gives these.
UNCHECKED = ("seat_rounds.credit_cents", "rounds.software")
READINGS = {
    "recall": lambda archive: recall(archive, "1", requests.Recall(1), 0),
    "search": lambda archive: recall(archive, "1", requests.Recall(seat=1), 0),
    "report": lambda archive: day_report(archive, None).as_document(),
    "events": lambda archive: list(significant_events(archive, None)),
}


@pytest.fixture(scope="module")
def table():
    table = Table()
    table.fill_the_cage()
    table.deal("As 9h Ks 9c")
    table.ask(2, requests.CashOut(2, 1000_00, "voucher"))
    table.command(requests.AddStaff("Ann", "dealer", "1234"))
    table.deal("Ah 8h Kh 8c")
    return table


def shown_after(table, statement, reading):
    """What the reading gives once the statement has been run, or `None` if it is refused."""
    with sql.changed(table, statement):
        try:
            return reading(CheckedArchive(table.store, table.seal))
        except Refused as refused:
            assert refused.message.endswith("is damaged; run dealer-station verify"), statement
            return None


def bets_in(table):
    return [row.seq for row in table.store.entries(kinds=["PlaceBets"])]


@pytest.mark.parametrize("stored", schema.TABLES.values(), ids=str)
def test_no_change_to_a_stored_row_changes_what_is_shown(table, stored):
    where = "round = 1 AND kind = 'win'" if stored is schema.transfers else sql.end_row(stored)
    for name in ("recall", "report"):
        true = READINGS[name](table.store)
        for statement in sql.changes_to(stored, where, UNCHECKED):
            assert shown_after(table, statement, READINGS[name]) in (None, true), statement


@pytest.mark.parametrize("reading", READINGS)
def test_a_record_that_is_changed_removed_or_inserted_is_refused(table, reading):
    read = READINGS[reading]
    assert shown_after(table, "UPDATE head SET id = id", read) == read(table.store)
    bet = f"seq = {bets_in(table)[-1 if reading == 'search' else 0]}"
    columns = "at_ms, table_id, round, client, kind, sealed, input, outcome, staff, hash"
    for statement in (
        *sql.changes_to(schema.journal, bet),
        f"INSERT INTO journal (seq, {columns}) SELECT {table.journal_length() + 1}, {columns} FROM journal WHERE {bet}",
        "DELETE FROM journal WHERE seq = (SELECT max(seq) FROM journal)",
    ):
        assert shown_after(table, statement, read) is None, statement


@pytest.mark.sqlite_only("only SQLite stores a value of the wrong type")
@pytest.mark.parametrize("reading", READINGS)
def test_a_record_with_values_of_the_wrong_types_is_refused(table, reading):
    statement = "UPDATE journal SET at_ms = 'x', round = 1.5 WHERE seq = "
    assert (
        shown_after(table, f"{statement}{bets_in(table)[-1 if reading == 'search' else 0]}", READINGS[reading]) is None
    )


def test_a_round_cannot_be_cut_short_or_left_out(table):
    bet = bets_in(table)[0]
    for statement in (f"UPDATE rounds SET opened_seq = {bet} WHERE round = 2", "DELETE FROM rounds WHERE round = 2"):
        assert shown_after(table, statement, READINGS["recall"]) is None


def test_a_players_history_is_checked(table):
    def history(archive):
        return last_rounds(archive, 1, 0, table.station.state.seq)

    assert len(shown_after(table, "UPDATE head SET id = id", history).rounds) == 2
    assert shown_after(table, "UPDATE seat_rounds SET round = 7", history) is None


def test_a_recall_checks_its_own_round_and_not_the_rest(table):
    statement = "UPDATE journal SET staff = 'x' WHERE note LIKE 'Ann made%'"
    assert shown_after(table, statement, READINGS["recall"]) == READINGS["recall"](table.store)


def test_in_a_round_too_long_to_read_whole_each_row_that_is_shown_is_still_checked(table, monkeypatch):
    monkeypatch.setattr(checked, "MOST_RECORDS_FOR_ONE_TABLE", 2)
    assert shown_after(table, "UPDATE head SET id = id", READINGS["recall"]) == READINGS["recall"](table.store)
    assert shown_after(table, "UPDATE journal SET staff = 'x' WHERE kind = 'PlaceBets'", READINGS["recall"]) is None


def test_the_first_releases_books_pass_and_are_read_without_the_key_with_a_warning(tmp_path):
    folder = DataFolder(copy_of("mixed", tmp_path))
    with open_archive(folder.database) as archive:
        true = READINGS["report"](archive), list(archive.transfers(0, END))
    warnings = []
    for _ in range(2):
        with open_books(folder, warnings.append) as archive:
            assert (READINGS["report"](archive), list(archive.transfers(0, END))) == true
        folder.key_file("seal").unlink(missing_ok=True)
    assert len(warnings) == 1
