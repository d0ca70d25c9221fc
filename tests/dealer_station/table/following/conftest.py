import pytest

from dealer_station._books.verify import verify
from tests.dealer_station.table.following.angel_eye import (
    Shoe,
)


@pytest.fixture
def table():
    """Seat 1 has 10.00 on Player. Whatever a test does must pass the audit."""
    table = Shoe()
    table.bet(player=10)
    yield table
    verify(table.archive, table.seal)
