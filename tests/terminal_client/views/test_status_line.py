import pytest

from protocol import requests
from terminal_client._session.bet_slip import BetSlip
from terminal_client._views.status_line import status_line
from tests.virtual import Table


@pytest.fixture
def table():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_a_void_and_an_adjustment_are_each_told_in_one_line(table):
    slip = BetSlip(table.session)
    table.deal("Ts Kd 6h Ac")
    table.command(requests.Adjust(1, 1, 10_00, "why"), supervised=True)
    table.run()
    assert status_line(table.session, slip).text == "A supervisor adjusted your credit by +$10.00"
    table.deal("Ts")
    table.command(requests.Void(2, "why"), supervised=True)
    table.run()
    assert status_line(table.session, slip).text == "The last round was void"
