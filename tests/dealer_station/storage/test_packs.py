"""Packing changes no answer, and a month in an archive still verifies and is recalled."""

import zipfile
from contextlib import closing
from itertools import islice
from random import Random

import pytest
from typer.testing import CliRunner

from dealer_station._books.packing import next_pack, packs_in_archive
from dealer_station._cli import app
from dealer_station._record.accounts import TransferKind
from dealer_station._record.rows import JournalRow, SeatRoundRow, TransferRow
from dealer_station._service import packer
from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._storage import END, open_archive, open_store, schema
from dealer_station._upkeep.archiving import write_archive
from hw_sim._faults.simulate import play_shift
from hw_sim._faults.totals import RunTotals
from tests import sql
from tests.stored.frozen import copy_of, printed_now


def command(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.output


def pack_up_to(data, last_seq, size=97):
    with closing(open_store(DataFolder(data).database)) as store:
        for seq in range(store.packs.last_seq() + size, last_seq, size):
            store.put_packs(next_pack(store, seq, END))


@pytest.fixture
def data(tmp_path):
    return copy_of("long", tmp_path)


def answers(data, seed, tries):
    random = Random(seed)
    with open_archive(DataFolder(data).database) as archive:
        everything = [list(archive.every(kind)) for kind in (JournalRow, TransferRow, SeatRoundRow)]
        yield everything
        entries = everything[0]
        for _ in range(tries):
            row = random.choice(entries)
            after = random.choice((0, row.seq - 1, row.seq, row.seq))
            last = random.choice((END if after > 3500 else after + 500, after + 1, after + random.randrange(300)))
            table_id = random.choice((None, row.table_id, "%"))
            kinds = random.choice(((), [row.kind], ["BuyIn", "Decide"]))
            seat = random.randrange(1, 7)
            yield archive.entry(row.seq), archive.seq_before(row.at_ms + random.randrange(-1, 2))
            narrowing = {"round_": random.choice((None, row.round)), "latest_first": random.random() < 0.5}
            yield list(archive.entries(after, last, table_id=table_id, kinds=kinds, **narrowing))
            moved = random.choice(((), random.sample(list(TransferKind), 8)))
            yield list(archive.transfers(after, last, table_id=table_id, kinds=moved)), archive.changes(after, last)
            yield list(archive.seat_rounds(after, last)), archive.seat_round(row.table_id, row.round, seat)
            yield archive.latest_played(seat, after, min(last, len(entries)), random.choice((1, 30)), table_id or "")
        yield list(islice(archive.round_endings("1"), 40)), list(archive.added_after(TransferRow, 3000))


@pytest.mark.parametrize(("on_postgres", "tries"), [(False, 25), (True, 5)])
def test_every_query_gives_the_same_once_most_of_the_record_is_packed(data, request, on_postgres, tries):
    before = list(answers(data, on_postgres, tries))
    pack_up_to(data, 3300, size=47)
    if on_postgres:
        printed_now(data, "move", "--database", request.getfixturevalue("postgres").new_database())
    pack_up_to(data, 4000)
    with open_archive(DataFolder(data).database) as archive:
        assert len(list(archive.unpacked(JournalRow))) < 1500
    assert list(answers(data, on_postgres, tries)) == before


def test_an_archive_gives_the_same_books_and_is_named_when_it_is_away(data, tmp_path):
    books = [["report", "--json"], ["recall", "--round", 3], ["verify"]]
    before = [printed_now(data, *arguments) for arguments in books]
    pack_up_to(data, 4400, size=400)
    path = tmp_path / "archive" / "month.zip"
    with closing(open_store(DataFolder(data).database)) as store:
        write_archive(store, list(store.packs.between(0, END)), path, lambda *_: None)
        store.put_packs(packs_in_archive(store, 0, END, str(path)))
        assert any(pack.place for pack in store.packs.between(0, END))
    assert [printed_now(data, *arguments) for arguments in books] == before

    with open_station(load_tables(DataFolder(data).table_files()), DataFolder(data)):
        pass  # the first release's head needs the whole record, this once
    path.rename(tmp_path / "elsewhere")
    for arguments in (["verify"], ["recall", "--round", 3]):
        status, output = command(*arguments, "--data", data)
        assert (status, f"That needs the archive {path}" in output) == (2, True)
    assert f"FAIL archive: {path}" in command("doctor", "--data", data)[1]
    with open_station(load_tables(DataFolder(data).table_files()), DataFolder(data)) as station:
        assert station.state.ledger.balances


def test_a_file_with_other_records_is_not_taken_for_the_archive(data, tmp_path):
    pack_up_to(data, 200)
    with zipfile.ZipFile(path := tmp_path / "month.zip", "w") as file:
        file.writestr("1", b"something else")
    with open_archive(DataFolder(data).database) as archive, pytest.raises(ValueError, match="has other records"):
        packs_in_archive(archive, 0, END, str(path))


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE packs SET data = substr(data, 1, 200) WHERE first_seq = 98",
        "UPDATE packs SET seats = x'01' WHERE first_seq = 98",
        "UPDATE packs SET tables = ',9,' WHERE first_seq = 98",
        "UPDATE packs SET money_seq = 0 WHERE first_seq = 98",
        "UPDATE packs SET first_ms = 1 WHERE first_seq = 98",
        "UPDATE packs SET first_seq = 120 WHERE first_seq = 98",
        pytest.param(
            "UPDATE packs SET seats = 'x', money_seq = 'y', data = 7 WHERE first_seq = 98",
            marks=pytest.mark.sqlite_only("only SQLite stores a value of the wrong type"),
        ),
        "DELETE FROM packs WHERE first_seq = 98",
        "INSERT INTO transfers VALUES (100, 77, '1', 1, 'win', 'house', 'seat:1', 5)",
    ],
)
def test_a_changed_pack_fails_verify(data, change):
    pack_up_to(data, 300)
    sql.change(data, change)
    status, output = command("verify", "--data", data)
    assert (status, output[:4]) == (1, "BAD:")


def test_a_nightly_backup_follows_new_play_and_packing_and_keeps_off_another_floors(data, tmp_path):
    def start():
        with open_station(load_tables(DataFolder(data).table_files()), DataFolder(data)):
            pass

    def stored(folder):
        return [
            set(sql.select(folder, f"SELECT {', '.join(table.columns.keys())} FROM {table}"))
            for table in schema.metadata.sorted_tables
        ]

    start()
    nightly = ("backup", kept := tmp_path / "backup", "--nightly", "--data")
    assert command(*nightly, data)[0] == 0
    pack_up_to(data, 1000)
    start()
    status, output = command(*nightly, data)
    assert (status, "records since the checkpoint" in output, stored(kept)) == (0, True, stored(data))

    rolled_back = copy_of("long", tmp_path / "old")
    status, output = command(*nightly, rolled_back)
    assert (status, "rolled back" in output, stored(kept)) == (2, True, stored(data))


def test_play_under_faults_loses_nothing_while_the_station_packs(monkeypatch):
    monkeypatch.setattr(packer, "RECORDS_A_PACK", 20)
    monkeypatch.setattr(packer, "LATEST_RECORDS_UNPACKED", 200)
    monkeypatch.setattr(packer, "_LATEST_MS_UNPACKED", 0)
    stored = []
    note_progress = packer.Packer._note_progress
    monkeypatch.setattr(
        packer.Packer, "_note_progress", lambda self, packs: stored.extend(packs) or note_progress(self, packs)
    )
    play_shift("casino-war", 1, 40, totals := RunTotals())
    assert (totals.clean, totals.findings) == (True, []) and len(stored) > 10
