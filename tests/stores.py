"""Runs tests on either database. `--store postgres` runs the whole suite on PostgreSQL.

Without it, a module that is marked `both_stores` runs on each, and the rest run on SQLite. Each `Bank`, each station in
this process and each `hw-sim` command is then put on the chosen one. `tests/sql.py` reaches the tables of either.
"""

import gc
import weakref

import pytest

from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import PostgresUrl, copy_database
from dealer_station._storage.postgres import PostgresStore, locked
from hw_sim import Bank
from hw_sim._faults import virtual
from hw_sim._faults.in_memory import Crashing
from hw_sim._harness.postgres import PostgresServer

_MOST_OPEN_STORES = 20  # each has two of the server's hundred sessions

_server = None  # while PostgreSQL is the chosen store


def pytest_addoption(parser):
    parser.addoption("--store", choices=("sqlite", "postgres"), default="sqlite", help="the database to test on")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_stores: run this module's tests on SQLite and on PostgreSQL")
    config.addinivalue_line("markers", "sqlite_only(why): --store postgres skips it")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores") and metafunc.config.getoption("--store") == "sqlite":
        metafunc.parametrize("store", ["sqlite", "postgres"], indirect=True, scope="module")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if config.getoption("--store") == "postgres" and (mark := item.get_closest_marker("sqlite_only")):
            item.add_marker(pytest.mark.skip(*mark.args))


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture(scope="session", autouse=True)
def store(request):
    """The chosen database's name. In a `both_stores` module, a shared fixture asks for it so as to be made for each."""
    name = getattr(request, "param", request.config.getoption("--store"))
    with pytest.MonkeyPatch.context() as patch:
        if name == "postgres":
            patch.setitem(globals(), "_server", request.getfixturevalue("postgres"))
            patch.setattr(Bank, "_set_up_table", _after_moving(Bank._set_up_table, lambda bank: bank.folder.path))
            patch.setattr(DataFolder, "make_keys", _after_moving(DataFolder.make_keys, lambda folder: folder.path))
            patch.setattr(virtual, "CrashingStore", CrashingPostgres)
            patch.setattr(virtual.VirtualTestbed, "database", property(lambda testbed: testbed.store.session))
        yield name


def new_database():
    """An empty PostgreSQL database, or `None` if SQLite is the chosen store."""
    return _server and PostgresUrl.parse(_server.new_database(), "test")


def on_chosen_store(data):
    """Put a data folder on the chosen database, with any record that it has, and return it."""
    folder = DataFolder(data)
    if not folder.url_file.exists() and (url := new_database()):
        if folder.sqlite_file.exists():
            copy_database(folder.sqlite_file, url)
        for file in data.glob("station.db*"):
            file.unlink()
        folder.use_postgres(url)
    return data


def _after_moving(method, data_of):
    """For a method that is called when a folder has been found fit for a station, and before its record is opened."""

    def moving_first(self, *arguments):
        on_chosen_store(data_of(self))
        return method(self, *arguments)

    return moving_first


class CrashingPostgres(Crashing, PostgresStore):
    """A new database. Nothing closes a testbed, so its sessions end when it is collected."""

    _open = weakref.WeakSet()

    def __init__(self):
        if len(self._open) >= _MOST_OPEN_STORES:
            gc.collect()
        lead = locked(new_database())
        lead.begin()
        super().__init__(lead)
        self.session = lead.session
        self._open.add(self)
        for session in (self.session, self._reader):
            weakref.finalize(self, session.close)

    def fill_disk(self):
        self.is_disk_full = True
        self.session.execute("SET default_transaction_read_only = on")

    def free_disk(self):
        self.is_disk_full = False
        self.session.execute("SET default_transaction_read_only = off")
