import pytest

from tests.rules.floor import Floor


@pytest.fixture(scope="session")
def one_floor(tmp_path_factory):
    return Floor(tmp_path_factory.mktemp("floor"))


@pytest.fixture
def floor(one_floor):
    return one_floor.start_over()
