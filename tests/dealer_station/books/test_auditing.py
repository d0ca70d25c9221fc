"""The audit from a checkpoint, in parts, and against a report that was kept."""

import json
from datetime import UTC, datetime
from random import Random

import pytest
from typer.testing import CliRunner

from dealer_station._books import verify_in_parts
from dealer_station._books.checkpoint import Checkpoint, claimed_position
from dealer_station._books.verify import BadRecord, finish, follow, verify
from dealer_station._cli import app
from dealer_station._record.seal import Seal
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import open_archive
from dealer_station._upkeep.auditing import audit
from protocol import requests
from tests import sql
from tests.stored.frozen import copy_of, printed_now, printed_then
from tests.virtual import Table

NATURAL = "As 9h Ks 9c"


def verified(data, *options):
    done = CliRunner().invoke(app, ["verify", "--data", str(data), *map(str, options)], catch_exceptions=False)
    return done.exit_code, done.output


@pytest.fixture
def table():
    table = Table(
        epoch=datetime(2026, 3, 2, tzinfo=UTC).timestamp(), shoe={"shuffle": "continuous"}, timing={"result_seconds": 0}
    )
    table.deal(NATURAL)
    return table


def test_an_audit_can_stop_anywhere_and_go_on_from_its_sealed_checkpoint(tmp_path):
    """The first release's long folder has every game, with faults, restarts and corrections."""
    folder = DataFolder(copy_of("long", tmp_path))
    seal = Seal(folder.seal_key())
    checked = Checkpoint()
    with open_archive(folder.database) as archive:
        length = archive.last_entry().seq
        for last in sorted({*Random(20).sample(range(1, length), 12), length}):
            claimed = claimed_position(archive, checked.position, last)
            checked = checked.then(follow(archive, seal, checked.position, last=last))
            checked = Checkpoint.unsealed(checked.sealed(seal), seal)
            assert checked.position == claimed
        found = finish(archive, seal, checked)
    assert f"{found.records} records, {found.rounds} rounds" in printed_then("long", "verify.txt")


@pytest.mark.sqlite_only("only SQLite stores 9.5 in a column of whole numbers")
def test_a_row_between_two_parts_is_in_one_of_them(table):
    sql.change(table, "INSERT INTO transfers SELECT 9.5, 0, '1', 0, 'tip', 'seat:1', 'cash', 1")
    checked = Checkpoint()
    with pytest.raises(BadRecord, match="transfers"):
        for last in (9, 10, table.station.state.seq):
            checked = checked.then(follow(table.store, table.seal, checked.position, last=last))


def test_other_processes_share_the_audit_and_the_first_bad_record_is_still_named(table, tmp_path, monkeypatch):
    table.deal(NATURAL)
    folder = DataFolder(table.saved_in(tmp_path))
    monkeypatch.setattr(verify_in_parts, "RECORDS_A_PART", 5)
    length = table.station.state.seq
    reached = []
    assert audit(folder, lambda done, _: reached.append(done), processes=2) == verify(table.store, table.seal)
    assert reached == [*range(5, length, 5), length, length]  # every part was another process's, and none was redone
    sql.change(tmp_path, "UPDATE journal SET staff = 'x' WHERE seq IN (13, 22)")
    with pytest.raises(BadRecord, match="journal record 13: it has been changed"):
        audit(folder, max, processes=2)


def test_the_nightly_audit_reads_what_is_new_and_the_plain_one_reads_all(table, tmp_path):
    table.bet(main=10)
    table.deal("As 9h")  # the checkpoint falls in mid-round
    first = table.station.state.seq
    assert verified(table.saved_in(tmp_path), "--nightly") == verified(tmp_path)
    table.deal("Ks 9c")
    table.command(requests.BuyIn(2, 5_00))
    table.saved_in(tmp_path)
    sql.change(tmp_path, "UPDATE journal SET staff = 'x' WHERE seq = 2")
    new = table.station.state.seq - first
    assert f"OK: {new} records since the checkpoint at record {first}, 1 rounds" in verified(tmp_path, "--nightly")[1]
    assert verified(tmp_path, "--nightly")[1].startswith("OK: 0 records since")
    assert verified(tmp_path) == (1, "BAD: journal record 2: it has been changed\n")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE journal SET staff = 'x' WHERE seq = (SELECT max(seq) - 1 FROM journal)",
        "UPDATE transfers SET cents = 1 WHERE journal_seq = (SELECT max(journal_seq) FROM transfers)",
        "UPDATE balances SET cents = cents + 1 WHERE account = 'seat:3'",
        "UPDATE clients SET revoked = true WHERE seat = 3",
        "UPDATE setups SET setup = x'80'",
    ],
)
def test_the_nightly_audit_finds_a_change_to_what_is_new_or_in_force_and_keeps_its_checkpoint(
    table, tmp_path, statement
):
    verified(table.saved_in(tmp_path), "--nightly")
    table.deal(NATURAL)
    sql.change(table.saved_in(tmp_path), statement)
    for _ in range(2):
        status, said = verified(tmp_path, "--nightly")
        assert (status, said[:4]) == (1, "BAD:")


@pytest.mark.parametrize(
    "forge", [lambda real: real[:-1], lambda _: b"", lambda _: Checkpoint().sealed(Seal(b"k" * 32))]
)
def test_a_checkpoint_that_this_folders_key_did_not_sign_excuses_nothing(table, tmp_path, forge):
    verified(table.saved_in(tmp_path), "--nightly")
    checkpoint = tmp_path / "verified.checkpoint"
    checkpoint.write_bytes(forge(checkpoint.read_bytes()))
    sql.change(tmp_path, "UPDATE journal SET staff = 'x' WHERE seq = 2")
    status, said = verified(tmp_path, "--nightly")
    assert status == 1 and "the whole record is verified" in said and "journal record 2" in said


def test_a_kept_report_or_a_checkpoint_tells_a_database_that_was_rolled_back(table, tmp_path):
    data = tmp_path / "data"
    table.skip(7 * 3600)
    table.command(requests.AddStaff("records 1", "supervisor", "1234"))
    before_closing = sql.snapshot(table)
    table.by("records 1", requests.CloseDay("2026-03-01"))
    verified(table.saved_in(data), "--nightly")
    day = ("report", "--day", "2026-03-01")
    as_json = printed_now(data, *day, "--json", "--page", tmp_path / "page")
    forms = {
        "json": as_json.encode(),
        "sorted": json.dumps(json.loads(as_json), sort_keys=True, indent=2).encode("utf-16"),
        "csv": printed_now(data, *day, "--csv").replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        "text": printed_now(data, *day).encode(),
    }
    for name, content in forms.items():
        (tmp_path / name).write_bytes(content)
    witnesses = [("--report", tmp_path / name) for name in (*forms, "page")]
    for witness in witnesses:
        assert verified(data, *witness)[1].endswith(f"record {table.station.state.seq} is as {witness[1]} has it\n")

    sql.restore(table, before_closing)
    table.crash()
    sql.restore(data, before_closing)
    assert verified(data)[0] == 0
    for words in ("has been rolled back: it has", "rolled back and played on"):
        for witness in (*witnesses, ("--nightly",)):
            status, said = verified(data, *witness)
            assert (status, words in said) == (1, True), witness
        table.run()
        table.saved_in(data)


def test_a_file_that_is_no_report_is_refused(table, tmp_path):
    (tmp_path / "notes.txt").write_text("records 12")
    status, said = verified(table.saved_in(tmp_path), "--report", tmp_path / "notes.txt")
    assert (status, "has no chain in it" in said) == (2, True)
