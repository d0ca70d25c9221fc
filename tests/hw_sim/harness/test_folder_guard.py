"""The harness writes its table files only where they belong."""

import shutil
from pathlib import Path

import pytest

from hw_sim import Bank
from table_games import SettingsError
from tests.commands import run
from tests.folders import contents
from tests.stored.frozen import copy_of
from tests.stores import on_chosen_store

TEST = {"game": "casino-war"}
REAL = {"game": "casino-war", "test_data": False}
V1 = Path(__file__).parents[2] / "stored" / "v1"


@pytest.fixture
def installed(tmp_path):
    run("dealer-station", "init", "--supervisor", "Supervisor", "--pin", "1111", "--data", tmp_path, check=True)
    return on_chosen_store(tmp_path)


def refusal(data, *tables):
    before = contents(data)
    with pytest.raises(SettingsError) as refused:
        Bank(*tables, data=data)
    assert contents(data) == before
    return str(refused.value)


def test_it_keeps_out_of_a_folder_that_init_has_just_written(installed):
    expected = f"{installed}: is a real floor's data folder, and the harness would write over its table files; "
    assert refusal(installed, TEST) == refusal(installed, REAL) == expected + "name a new folder"
    (installed / "table.toml").write_text("game = ")
    assert "a real floor's" in refusal(installed, TEST)
    (installed / "table.toml").unlink()  # as on a floor that keeps its table files elsewhere
    assert "a real floor's" in refusal(installed, TEST)


def test_it_looks_again_before_it_writes(tmp_path):
    bank = Bank(TEST, data=tmp_path)
    (tmp_path / "table.toml").write_text('game = "spanish-21"')
    with pytest.raises(SettingsError, match="a real floor's"), bank:
        pass
    assert contents(tmp_path) == {Path("table.toml"): b'game = "spanish-21"'}


@pytest.mark.parametrize("name", ["long", "mixed"])
def test_it_keeps_out_of_a_floor_that_has_played(tmp_path, name):
    assert "a real floor's" in refusal(copy_of(name, tmp_path), TEST)


def test_table_files_that_say_test_do_not_let_it_into_a_real_ledger(tmp_path):
    data = copy_of("long", tmp_path)
    for path in data.glob("table*.toml"):
        path.write_text("test_data = true\n" + path.read_text())
    assert "ledger holds real money" in refusal(data, TEST)


@pytest.mark.parametrize(("table", "other"), [(TEST, REAL), (REAL, TEST)])
def test_it_opens_its_own_folder_again_with_the_same_kind_of_money_once_the_station_has_stopped(tmp_path, table, other):
    with Bank(table, data=tmp_path) as bank:
        bank.enrol(1, 100_00)
        assert "another station is running" in refusal(tmp_path, table)
        assert bank.look().reader.up
    assert "money; name a new folder" in refusal(tmp_path, other)
    with Bank(table, data=tmp_path) as bank:
        assert bank.credit(1) == 100_00


def test_its_own_folder_is_a_real_floors_once_it_has_a_floors_reader(tmp_path):
    with Bank(REAL, data=tmp_path) as bank:
        port = bank.shoe.port
    path = tmp_path / "table.toml"
    path.write_text(path.read_text().replace(port, "/dev/livebank-reader-1"))
    assert "a real floor's" in refusal(tmp_path, REAL)


def test_it_opens_a_folder_that_an_earlier_harness_wrote(tmp_path):
    data = shutil.copytree(V1, tmp_path / "data")
    with Bank({"game": "gameace-blackjack"}, {"game": "ultimate-texas-holdem"}, data=data) as bank:
        assert bank.look().status.round == 3


def test_it_refuses_tables_of_both_kinds(tmp_path):
    with pytest.raises(SettingsError, match="table 2: test_data is false, but table 1 is for test money"):
        Bank(TEST, REAL)
    assert "table 1 is for test money" in refusal(tmp_path, TEST, REAL)


@pytest.mark.parametrize("other_files", [[], ["TEST-DATA"]])
def test_the_demo_leaves_a_real_floors_table_file_alone_and_marks_nothing(hw_sim, tmp_path, other_files):
    for name in ["table-1.toml", *other_files]:
        (tmp_path / name).write_text('game = "spanish-21"')
    before = contents(tmp_path)
    done = hw_sim("demo", "--headless", "--rounds", 1, "--data", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1) and "a real floor's" in done.stderr
    assert contents(tmp_path) == before
