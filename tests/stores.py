"""Runs tests on either database. `--store postgres` runs the whole suite on PostgreSQL.

Without it, a test that is marked `both_stores` runs on each, and the rest run on SQLite.
"""

import pytest

from dealer_station._storage import PostgresUrl
from dealer_station._storage.postgres import PostgresStore, locked
from hw_sim import Bank
from hw_sim._faults import virtual
from hw_sim._faults.auditor import audit
from hw_sim._faults.in_memory import Crashing
from hw_sim._harness.postgres import PostgresServer


class CrashingPostgres(Crashing, PostgresStore):
    def fill_disk(self):
        """Only SQLite has a limit on pages that can stand for that."""


def pytest_addoption(parser):
    parser.addoption("--store", choices=("sqlite", "postgres"), default="sqlite", help="the database to test on")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_stores: run it on SQLite and on PostgreSQL")
    config.addinivalue_line("markers", "sqlite_only: it is about SQLite's file, or reaches into it")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_stores") and metafunc.config.getoption("--store") == "sqlite":
        metafunc.parametrize("store", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    with PostgresServer() as server:
        yield server


@pytest.fixture(autouse=True)
def store(request):
    """Puts each new `Bank`, and each station that runs in this process, on the chosen database."""
    name = getattr(request, "param", request.config.getoption("--store"))
    if name == "sqlite":
        yield name
        return
    if request.node.get_closest_marker("sqlite_only"):
        pytest.skip("it is about SQLite")
    server = request.getfixturevalue("postgres")
    opened = []
    start_bank = Bank.__enter__

    def start_on_postgres(bank):
        if not bank._url and not (bank._data and any(bank._data.glob("station.*"))):
            bank._url = PostgresUrl.parse(server.new_database(), "test")
        return start_bank(bank)

    def new_store():
        lead = locked(PostgresUrl.parse(server.new_database(), "test"))
        lead.begin()
        opened.append(CrashingPostgres(lead))
        return opened[-1]

    def raw_sqlite(_):
        pytest.skip("it reaches into SQLite")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Bank, "__enter__", start_on_postgres)
        patch.setattr(virtual, "CrashingStore", new_store)
        patch.setattr(virtual.VirtualTestbed, "database", property(raw_sqlite))
        patch.setattr(virtual.VirtualTestbed, "audit", lambda bed, evidence: audit(bed.store._lead.session, evidence))
        yield name
    for each in opened:
        each.close()
