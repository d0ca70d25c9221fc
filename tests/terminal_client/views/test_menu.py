import pytest

from protocol import requests
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._views.menu import Menu
from tests.virtual import Table


@pytest.fixture
def table():
    return Table(credit_cents=100_00, timing={"decision_seconds": 10})


def test_a_double_tap_in_the_menu_does_not_tip(table):
    sent = []
    menu = Menu(sent.append, table.seconds, Preferences(), None)
    controls = Controls(table.session, table.seconds)
    menu.open(controls)
    for key in ("tip", "tip 1000"):
        menu.press(key, controls)
    assert sent == []
    table.run(0.5)
    menu.press("tip 1000", controls)
    assert [request.body for request in sent] == [requests.Tip(10_00)]
