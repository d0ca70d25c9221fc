"""A backup that says OK restores a working station, and is private."""

import os
import resource
import shutil
import tempfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from _livebank.cards import STANDARD_DECK
from dealer_station._cli import app
from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import keep_as_last_good, load_to_run
from dealer_station._setup.table_file import load_tables
from dealer_station._upkeep.auditing import audit
from dealer_station._upkeep.backup import copy_station
from dealer_station._upkeep.first_run import init
from shoe_reader._code_map import format_codes
from tests.accounts import give_away, start_unprivileged
from tests.commands import run
from tests.folders import contents

FIRST_USE = """
from tests.dealer_station.upkeep.test_backup import *
original, disc, new = (DataFolder(Path(name)) for name in sys.argv[1:])
load_tables(original.table_files())
audit(original, max)
"""
COPY_AND_AUDIT = """
copy_station(disc, new)
print(audit(disc, max).records, audit(new, max).records)
"""


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path / "data")
    init(folder, "casino-war", str(tmp_path / "shoe"), "Sue", "1234")
    return folder


def station(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def use_code_map(folder, codes):
    path = folder.path / codes
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(format_codes({f"x{card}": card for card in STANDARD_DECK}))
    keys = f'game = "casino-war"\n[Reader]\nport = "shoe"\nprotocol = "line"\nCodes = "{codes}"\n'
    (folder.path / "table.toml").write_text(keys)
    return path


def card_read_by(config):
    return config.reader.decoder().feed(b"xAs\n")[0].card


@pytest.mark.parametrize("codes", ["red.toml", "red.map", "decks/red.toml", "../red.toml", "{data}/decks/red.toml"])
def test_a_code_map_is_restored_wherever_it_was(folder, tmp_path, codes):
    code_map = use_code_map(folder, codes.format(data=folder.path))
    assert station("backup", tmp_path / "friday", "--data", folder.path).stdout.startswith("OK")
    code_map.unlink()
    assert station("restore", tmp_path / "friday", "--data", tmp_path / "new").stdout.startswith("OK")
    assert card_read_by(*load_tables(DataFolder(tmp_path / "new").table_files())) == "As"


def test_a_table_file_with_a_slip_is_restored_with_what_last_ran(folder, tmp_path):
    use_code_map(folder, "decks/red.toml")
    keep_as_last_good(folder, load_tables(folder.table_files()))
    (folder.path / "table.toml").write_text("game = ")
    copy_station(folder, copy := DataFolder(tmp_path / "friday"))
    shutil.rmtree(folder.path)
    assert card_read_by(*load_to_run(copy, copy.table_files())) == "As"


def test_a_copy_that_would_not_start_is_kept_and_is_not_called_ok(folder, tmp_path):
    use_code_map(folder, "decks/red.toml").unlink()
    done = station("backup", tmp_path / "friday", "--data", folder.path)
    assert (done.exit_code, done.stdout) == (2, "")
    assert "would not start" in done.stderr
    assert station("verify", "--data", tmp_path / "friday").exit_code == 0


def test_all_of_a_backup_is_flushed_and_private(folder, tmp_path, monkeypatch):
    use_code_map(folder, "decks/red.toml")
    folder.key_file("seal").chmod(0o644)
    flushed = set()
    fsync = os.fsync
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino) or fsync(descriptor))
    copy_station(folder, DataFolder(tmp_path / "backups/friday"))
    made = [tmp_path / "backups", *(tmp_path / "backups").rglob("*")]
    assert [path for path in (tmp_path, *made) if path.stat().st_ino not in flushed] == []
    assert [path for path in made if path.stat().st_mode & 0o077] == []


@pytest.mark.sqlite_only("it is about the modes of SQLite's files")
def test_a_new_database_is_private_and_an_older_one_is_closed_to_all_but_its_group(folder):
    def modes():
        with open_station(load_tables(folder.table_files()), folder):
            return [path.stat().st_mode & 0o777 for path in folder.path.glob("station.db*")]

    assert modes() == [0o600] * 3
    folder.database.chmod(0o644)
    assert modes() == [0o640] * 3


@pytest.mark.parametrize("most_bytes", [100, 50_000])
def test_a_backup_with_no_room_says_so_in_a_line_and_leaves_nothing(folder, tmp_path, most_bytes):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    done = run("dealer-station", "backup", tmp_path / "friday", "--data", folder.path, preexec_fn=limit)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.endswith("; no copy was made\n")
    assert contents(tmp_path / "friday") == {}


@pytest.mark.parametrize("beside", [(), ("wal",), ("wal", "shm")])
@pytest.mark.sqlite_only("it puts SQLite's files on read-only media")
def test_read_only_media_can_be_verified_and_restored_from(folder, beside):
    with tempfile.TemporaryDirectory() as name:
        disc = Path(name, "disc")
        with open_station(load_tables(folder.table_files()), folder):
            records = audit(folder, print).records
            if beside:
                shutil.copytree(folder.path, disc, ignore=lambda *_: [] if "shm" in beside else ["station.db-shm"])
        if not beside:
            shutil.copytree(folder.path, disc, ignore=shutil.ignore_patterns("station.db-*"))
        give_away(Path(name))
        for path in (disc, *disc.rglob("*")):
            path.chmod(0o500)
        with start_unprivileged(FIRST_USE, COPY_AND_AUDIT, folder.path, disc, Path(name, "new")) as child:
            assert child.stdout.read() == f"{records} {records}\n"
