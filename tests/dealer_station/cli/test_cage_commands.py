"""The cage's commands, at a real station."""

import re

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from hw_sim import Bank
from protocol import Credentials, Link, requests


@pytest.fixture(scope="module")
def cage():
    settings = {"drawers": "yes", "Second for buy-in above": "$1,000", "voucher_days": 30}
    with Bank({"game": "gameace-blackjack", "cage": settings}) as bank:
        for name, role in (("Ada", "cashier"), ("Sue", "supervisor")):
            bank.command(requests.AddStaff(name, role, "1234"))
        yield bank


def typed(cage, staff, *words):
    login = ("--staff", staff, "--pin", "1234") if staff else ()
    return CliRunner().invoke(app, list(map(str, (*words, *login, "--data", cage.folder.path)))).output


def test_a_drawer_from_its_float_to_its_count(cage, tmp_path):
    with Link(Credentials.load(cage.enrol(1)), subscribe=False) as seat:
        assert "Ada must open a drawer" in typed(cage, "Ada", "buy-in", 100, "--seat", 1)
        typed(cage, "Ada", "drawer", "open", 500)
        assert "--second" in typed(cage, "Ada", "buy-in", 2000, "--seat", 1)
        assert "bought in" in typed(cage, "Ada", "buy-in", 2000, "--seat", 1, "--second", "Sue", "--second-pin", 1234)
        typed(cage, "Sue", "drawer", "fill", 300, "--holder", "ada")
        typed(cage, "Sue", "drawer", "credit", 1000, "--holder", "Ada")
        seat.call(requests.Tip(5_00))
    assert typed(cage, "Ada", "pay-tips") == "Pay $5.00\n"
    [serial] = re.findall(r"serial (\d+)", typed(cage, "Ada", "cash-out", "--seat", 1))
    typed(cage, "Sue", "reprint", serial, "--page", tmp_path / "again.svg")
    assert "DUPLICATE" in (tmp_path / "again.svg").read_text()
    new = typed(cage, "Sue", "cancel-voucher", serial, "--reason", "Lost")
    assert "good until the end of" in new
    assert typed(cage, "Ada", "redeem", *re.search(r"Voucher ([\d ]+) for", new)[1].split()) == "Pay $1,995.00\n"
    assert typed(cage, "Ada", "drawer", "close", 0).endswith("The drawer of Ada is $200.00 over\n")


def test_a_validator_from_its_limits_to_its_box(cage):
    with Link(Credentials.load(cage.enrol(2)), subscribe=False) as seat:
        typed(cage, "Sue", "validator", "allow", "--seat", 2, "--note-limit", 50, "--day-limit", "1,000")
        seat.call(requests.OfferNote("a", 20_00, "USD"))
        seat.call(requests.NoteInDoubt("a", "a jam"))
    listed = typed(cage, "", "devices")
    assert "$50.00 a note, $1,000.00 a day" in listed and "note of $20.00 not settled: a jam" in listed
    assert "credited with $20.00" in typed(
        cage, "Ada", "validator", "settle", 20, "--seat", 2, "--reason", "In the box"
    )
    typed(cage, "Ada", "validator", "pull-box", "--seat", 2)
    assert "such as 20=14" in typed(cage, "Ada", "validator", "count-box", "2x20", "--seat", 2)
    assert typed(cage, "Ada", "validator", "count-box", "$20 = 2", "--seat", 2).endswith("is $20.00 over\n")


def test_the_day_that_is_still_running_cannot_be_closed(cage):
    assert "does not end until" in typed(cage, "Sue", "close-day", "--day", "2999-01-01")
