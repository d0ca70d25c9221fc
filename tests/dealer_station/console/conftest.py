import pytest

from protocol import requests
from tests.dealer_station.console.operating import Operator


@pytest.fixture
def operator(qtbot, bank):
    bank.terminals[1].place_bets({"main": 10_00, "lucky_lucky": 1_00})
    bank.settle()
    bank.command(requests.SignIn(), supervised=True)
    return Operator(qtbot, bank)
