"""A data folder holds real money or test money, never both."""

import shutil
from contextlib import contextmanager

import pytest

from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._service.workers import AtOnce
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._upkeep.doctor import examine
from dealer_station._upkeep.first_run import init
from hw_sim import Bank
from protocol import KeyPair, requests
from protocol._client import encode, request_ids
from shoe_reader import ShoeEvent
from table_games import SettingsError
from tests.commands import run
from tests.folders import contents
from tests.stored.frozen import copy_of

SUPERVISOR = requests.Approval("Supervisor", "1111")
IDS = request_ids()


@pytest.fixture
def folder(tmp_path):
    """As `init` leaves it, but with no drawers: for real money, with a progressive's seed in the ledger."""
    folder = DataFolder(tmp_path / "data")
    init(folder, "ultimate-texas-holdem", "/dev/livebank-reader-1", SUPERVISOR.name, SUPERVISOR.pin)
    table_file = folder.path / "table.toml"
    table_file.write_text(table_file.read_text().replace("drawers = true", ""))
    return folder


@pytest.fixture
def mixed(tmp_path):
    return DataFolder(copy_of("mixed", tmp_path))


def write_table(folder, number, test_data, game="ultimate-texas-holdem", more=""):
    path = folder.path / ("table.toml" if number == 1 else f"table-{number}.toml")
    keys = f'game = "{game}"\nnumber = {number}\ntest_data = {str(test_data).lower()}\n'
    path.write_text(f'{keys}[reader]\nport = "/dev/livebank-reader-{number}"\n{more}')
    return path


@contextmanager
def running(folder, *paths):
    with open_station(load_tables(paths or folder.table_files()), folder) as station:
        for table in station.tables.values():
            station.hear(table, ShoeEvent("connected"))
        station.commit()
        yield station


def ask(station, folder, *bodies, table=""):
    """Send requests that share a commit. Returns the message of the last one's refusal, if it has one."""
    reception = Reception(station, AtOnce(station.journal.store), 100)
    for body in bodies:
        request = requests.Request(requests.VERSION, next(IDS), body, table, SUPERVISOR)
        reception.receive(b"", folder.own_keys("owner").public, encode(request))
    *others, last = (reply.refusal for _, reply in station.commit().replies)
    assert not any(others)
    return last and last.message


def buy_in():
    return requests.Enrol(KeyPair.generate().public, 1), requests.BuyIn(1, 100_00)


def move_money(folder, *paths):
    with running(folder, *paths) as station:
        assert not ask(station, folder, *buy_in())


def refusal_to_start(folder, *paths):
    before = contents(folder.path)
    with pytest.raises(SettingsError) as refusal, running(folder, *paths):
        pass
    assert contents(folder.path) == before
    return str(refusal.value)


def plays_for_test_money(station):
    return {table_id: table.state.setup.test_data for table_id, table in station.tables.items()}


def money_finding(folder):
    return next(found for found in examine(folder, load_tables(folder.table_files())) if found[1].startswith("money"))


def test_a_folder_with_only_a_seed_can_be_switched_either_way(folder):
    with running(folder) as station:
        assert station.state.ledger.balances["meter:1"] == 10_000_00
        write_table(folder, 1, True)
        assert not ask(station, folder, requests.Reload())
        assert plays_for_test_money(station) == {"1": True}
    write_table(folder, 1, False)
    with running(folder) as station:
        assert plays_for_test_money(station) == {"1": False}


@pytest.mark.parametrize(
    ("test_data", "words"),
    [
        (False, "true, but this data folder's ledger holds real money; set test_data = false, or use a new data"),
        (True, "false, but this data folder's ledger holds test money; set test_data = true, or use a new data"),
    ],
)
def test_once_money_has_moved_a_reload_a_start_and_the_doctor_refuse_a_switch_alike(folder, test_data, words):
    write_table(folder, 1, test_data)
    move_money(folder)
    assert money_finding(folder) == (True, f"money: {'test' if test_data else 'real'} money only")
    with running(folder) as station:
        path = write_table(folder, 1, not test_data)
        message = ask(station, folder, requests.Reload())
        assert plays_for_test_money(station) == {"1": test_data}
    assert message.startswith(f"{path}: test_data is {words}")
    assert refusal_to_start(folder) == message
    assert money_finding(folder) == (False, f"money: {message}")
    write_table(folder, 1, test_data)
    with running(folder) as station:
        assert station.state.ledger.credit(1) == 100_00


def test_money_that_has_all_been_cashed_out_still_counts(folder):
    with running(folder) as station:
        assert not ask(station, folder, *buy_in(), requests.CashOut(1, 100_00))
    write_table(folder, 1, True)
    assert "ledger holds real money" in refusal_to_start(folder)


def test_a_buy_in_counts_before_it_is_committed(folder):
    with running(folder) as station:
        write_table(folder, 1, True)
        assert "ledger holds real money" in ask(station, folder, *buy_in(), requests.Reload())


def test_a_buy_in_while_a_switch_waits_for_its_house_edges_stops_the_switch(folder):
    with running(folder) as station:
        write_table(folder, 1, True, "casino-war", "[paytables.tie]\ntie = 9\n")
        assert not ask(station, folder, requests.Reload())
        assert not ask(station, folder, *buy_in())
        table = station.tables["1"]
        station.sheets.assessed(table.config.setup, wait=True)
        station.give_new_setups()
        assert "ledger holds real money" in table.reload_failure
        assert plays_for_test_money(station) == {"1": False}


def test_table_files_of_both_kinds_are_refused_and_no_folder_is_made(folder, tmp_path):
    write_table(folder, 2, True)
    assert "table-2.toml: test_data is true, but table 1 is for real money; start" in refusal_to_start(folder)
    done = run("dealer-station", "serve", *folder.table_files(), "--data", tmp_path / "new")
    assert (done.returncode, done.stderr) == (2, refusal_to_start(folder) + "\n")
    assert not (tmp_path / "new").exists()


def test_a_reload_cannot_switch_one_table_of_two(folder):
    write_table(folder, 2, False)
    with running(folder) as station:
        write_table(folder, 2, True)
        assert "table 1 is for real money" in ask(station, folder, requests.Reload(), table="2")


def test_the_kinds_cannot_be_mixed_by_running_the_tables_in_turn(folder):
    real = folder.path / "table.toml"
    test = write_table(folder, 2, True)
    with running(folder, test):
        pass
    assert "table 1 is for real money" in refusal_to_start(folder)
    move_money(folder, real)
    assert "ledger holds real money" in refusal_to_start(folder, test)
    assert "ledger holds real money" in refusal_to_start(folder)


@pytest.mark.sqlite_only("it is about SQLite's log")
def test_a_refusal_leaves_the_log_of_a_killed_station_as_it_was(tmp_path):
    with Bank({"game": "casino-war", "test_data": False}, data=tmp_path) as bank:
        bank.enrol(1, 100_00)
        bank.station.kill()
    assert (tmp_path / "station.db-wal").stat().st_size
    write_table(bank.folder, 1, True)
    assert "ledger holds real money" in refusal_to_start(bank.folder)


def test_a_folder_that_has_both_opens_and_reloads_with_its_own_table_files(mixed):
    with running(mixed, mixed.path / "table-1.toml"):
        pass
    for _ in range(2):
        with running(mixed) as station:
            assert not ask(station, mixed, requests.Reload(), table="2")
            assert plays_for_test_money(station) == {"1": False, "2": True}
    good, text = money_finding(mixed)
    assert not good and "has both real money and test money" in text


def test_a_folder_that_has_both_can_lose_its_test_table_and_gain_only_real_ones(mixed):
    real = mixed.path / "table-1.toml"
    assert "holds both real money and test money" in refusal_to_start(mixed, write_table(mixed, 3, True))
    with running(mixed, real, write_table(mixed, 3, False)) as station:
        assert plays_for_test_money(station) == {"1": False, "3": False}


def test_a_table_of_a_folder_that_has_both_cannot_be_switched_again(mixed):
    path = mixed.path / "table-1.toml"
    with running(mixed) as station:
        path.write_text(path.read_text().replace("test_data = false", "test_data = true"))
        message = ask(station, mixed, requests.Reload())
    assert "holds both real money and test money; set test_data = false" in message
    assert refusal_to_start(mixed) == message


def test_a_test_table_that_already_ran_beside_a_real_one_still_opens_though_it_moved_no_money(folder, monkeypatch):
    test = write_table(folder, 2, True)
    with monkeypatch.context() as earlier_version:
        earlier_version.setattr("dealer_station._setup.one_kind_of_money.check_tables_agree", lambda configs: None)
        move_money(folder)
    with running(folder) as station:
        assert plays_for_test_money(station) == {"1": False, "2": True}
    assert "ledger holds real money" in refusal_to_start(folder, test)


@pytest.mark.sqlite_only("it is about SQLite's log")
def test_a_log_without_its_index_is_still_read(tmp_path):
    with Bank({"game": "casino-war"}, data=tmp_path / "data") as bank:
        bank.enrol(1, 100_00)
        bank.station.kill()
    copy = DataFolder(shutil.copytree(bank.folder.path, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm")))
    write_table(copy, 1, False)
    with pytest.raises(SettingsError, match="ledger holds test money"), running(copy):
        pass
