from contextlib import closing

import pytest

from hw_sim import Bank
from protocol import requests
from tests.protocol.later_station import LaterStation


@pytest.fixture(scope="module")
def two_tables():
    """Two tables with betting open, shared by a file's tests."""
    table = {"game": "casino-war", "shoe": {"shuffle": "continuous"}}
    with Bank(table, table) as bank:
        bank.command(requests.SignIn(), supervised=True)
        yield bank


@pytest.fixture
def later(two_tables):
    with closing(LaterStation(two_tables.folder.credentials("console"))) as station:
        yield station
