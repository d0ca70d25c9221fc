"""A floor moves to PostgreSQL and back, and is backed up and restored on either."""

from contextlib import closing

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._storage import PostgresUrl, open_archive, open_store, schema
from table_games import SettingsError
from tests import sql
from tests.stored.frozen import commands_of, copy_of, printed_now

pytestmark = pytest.mark.sqlite_only("each moves a floor from SQLite's file, or to it")


def command(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.output


def all_rows(data):
    with open_archive(DataFolder(data).database) as archive:
        return {kind: list(archive.every(kind)) for kind in schema.TABLES}


@pytest.fixture
def new_floor(tmp_path):
    data = tmp_path / "floor"
    assert command("init", "--supervisor", "Ana", "--pin", "1234", "--game", "casino-war", "--data", data)[0] == 0
    return data


def test_the_first_releases_folder_moves_there_and_back_with_the_same_rows_and_books(tmp_path, postgres):
    data = copy_of("long", tmp_path)
    books = [arguments for arguments in commands_of("long").values() if arguments[0] in ("report", "events", "recall")]
    books = books[:: len(books) // 8]
    before = all_rows(data), [printed_now(data, *arguments) for arguments in books]
    head = next(iter(before[0].values()))[-1].hash.hex()

    assert head in printed_now(data, "move", "--database", postgres.new_database())
    assert not (data / "station.db").exists()
    assert (all_rows(data), [printed_now(data, *arguments) for arguments in books]) == before

    left = DataFolder(data).database
    assert head in printed_now(data, "move", "--sqlite")
    assert all_rows(data) == before[0]
    with pytest.raises(SettingsError, match="has been moved to another database"):
        open_store(left)


def test_a_backup_of_postgres_restores_to_either_and_has_no_password(tmp_path, postgres):
    data, kept = tmp_path / "floor", tmp_path / "backup"
    first = ("--supervisor", "Ana", "--pin", "1234", "--game", "casino-war")
    assert command("init", *first, "--data", data, "--database", postgres.new_database())[0] == 0
    assert (data / "database.url").stat().st_mode & 0o077 == 0
    assert command("backup", kept, "--data", data)[0] == 0
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if postgres.password.encode() in path.read_bytes()] == [data / "database.url"]

    assert command("restore", kept, "--data", tmp_path / "file")[0] == 0
    assert command("restore", kept, "--data", tmp_path / "server", "--database", postgres.new_database())[0] == 0
    assert all_rows(tmp_path / "file") == all_rows(tmp_path / "server") == all_rows(data)
    assert not list((tmp_path / "server").glob("*.db*"))


def test_no_command_writes_over_another_record(tmp_path, postgres, new_floor):
    taken = postgres.new_database()
    other = ("init", "--supervisor", "Bo", "--pin", "1234", "--game", "casino-war", "--database", taken, "--data")
    assert command(*other, tmp_path / "other")[0] == 0
    for arguments in (
        (*other, tmp_path / "third"),
        ("move", "--database", taken, "--data", new_floor),
        ("restore", new_floor, "--database", taken, "--data", tmp_path / "fourth"),
    ):
        status, output = command(*arguments)
        assert (status, "holds a record already" in output) == (2, True)
    assert not (new_floor / "database.url").exists()


def test_a_move_that_was_cut_short_can_be_run_again(postgres, new_floor, monkeypatch):
    arguments = ("move", "--database", postgres.new_database(), "--data", new_floor)

    def fail(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(DataFolder, "use_postgres", fail)
        assert command(*arguments)[0] == 2
    assert command(*arguments)[0] == 0


def test_a_damaged_record_is_not_moved(postgres, new_floor):
    sql.change(new_floor, "UPDATE staff SET failures = 1")
    status, output = command("move", "--database", postgres.new_database(), "--data", new_floor)
    assert (status, "BAD: staff" in output, (new_floor / "database.url").exists()) == (1, True, False)


def test_a_row_changed_on_the_server_fails_verify_and_the_start(postgres, new_floor):
    url = postgres.new_database()
    assert command("move", "--database", url, "--data", new_floor)[0] == 0
    sql.change(new_floor, "UPDATE staff SET role = 'dealer'")
    assert command("verify", "--data", new_floor)[0] == 1
    configs = load_tables([new_floor / "table.toml"])
    with pytest.raises(SettingsError, match="has been changed"), open_station(configs, DataFolder(new_floor)):
        pass


def test_a_floor_does_not_move_from_under_a_station(postgres, new_floor):
    url = postgres.new_database()
    assert command("move", "--database", url, "--data", new_floor)[0] == 0
    with closing(open_store(PostgresUrl.parse(url, "test"))):
        status, output = command("move", "--sqlite", "--data", new_floor)
    assert (status, "a station is running" in output) == (2, True)


@pytest.mark.parametrize("name", ["verify", "report", "events", "recall", "doctor"])
def test_a_wrong_password_is_named_and_not_shown(postgres, new_floor, name):
    url = postgres.new_database().replace(postgres.password, "hunter2")
    (new_floor / "database.url").write_text(f"\ufeff {url}\r\n", encoding="utf-8")
    status, output = command(name, "--data", new_floor)
    assert status and "password authentication failed" in output and "hunter2" not in output
