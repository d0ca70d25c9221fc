"""The release's folder that has both real money and test money. `writer/mixed_folder.py` has the play behind it."""

import csv
import json
from decimal import Decimal

import pytest

from tests.stored.frozen import commands_of, copy_of, printed_now, printed_then, without_new_keys

COMMANDS = commands_of("mixed")
ONLY_TEST = "2025-04-01"
BOTH = "2025-04-02"
TOTALS = ("rounds", "drop", "handle", "win", "void_rounds", "progressive_liability")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return copy_of("mixed", tmp_path_factory.mktemp("release"))


def report_on(data, day):
    return json.loads(printed_now(data, "report", "--day", day, "--json"))


def totals(figures):
    return [figures[name] for name in TOTALS]


@pytest.mark.parametrize("file", ["verify.txt", f"events-{ONLY_TEST}.txt", f"events-{BOTH}.txt"])
def test_it_verifies_and_has_the_same_events(data, file):
    assert printed_now(data, *COMMANDS[file]) == printed_then("mixed", file)


def test_the_usual_figures_are_the_real_moneys(data):
    real = report_on(data, BOTH)
    assert real["test_data"] is False
    assert totals(real) == [1, "500.00", "40.00", "40.00", 1, "0.00"]
    assert (list(real["tables"]), list(real["wagers"]), real["tips"]) == (["1"], ["main"], {"Dealer": "2.00"})
    assert {seat: meters["credit"] for seat, meters in real["seats"].items()} == {"1": "190.00", "3": "0.00"}
    assert [voucher["amount"] for voucher in real["open_vouchers"].values()] == ["268.00"]
    assert real["employees"] == {"Supervisor": {"voids": 1, "corrections": 0, "adjustments": 0, "reversals": 0}}


def test_the_test_money_stands_apart_with_a_late_adjustment_to_one_of_its_rounds(data):
    test = report_on(data, BOTH)["test_money"]
    assert totals(test) == [2, "5000.00", "56.00", "-51.00", 0, "10000.25"]
    assert (test["wagers"]["adjustments"]["win"], test["tips"]) == ("-7.00", {"Dealer": "3.00"})
    assert {seat: meters["credit"] for seat, meters in test["seats"].items()} == {"1": "7.00", "2": "4994.00"}
    assert [voucher["amount"] for voucher in test["open_vouchers"].values()] == ["1147.00"]


def test_a_day_of_test_money_has_no_real_figures_and_the_test_figures_that_it_had(data):
    report = report_on(data, ONLY_TEST)
    then = json.loads(printed_then("mixed", f"report-{ONLY_TEST}.json"))
    assert totals(report) == [0, "0.00", "0.00", "0.00", 0, "0.00"]
    shared = report["test_money"].keys() & then.keys()
    assert shared >= {*TOTALS, "seats", "cash"}
    assert without_new_keys(report["test_money"], then) == {key: then[key] for key in shared}


def test_each_kind_balances_and_the_two_add_up_to_what_the_release_reported(data):
    real = report_on(data, BOTH)
    test = real["test_money"]
    then = json.loads(printed_then("mixed", f"report-{BOTH}.json"))
    assert real["cash"]["unaccounted"] == test["cash"]["unaccounted"] == "0.00"
    for name in TOTALS:
        assert Decimal(real[name]) + Decimal(test[name]) == Decimal(then[name])
    for name, amount in then["cash"].items():
        assert Decimal(real["cash"][name]) + Decimal(test["cash"][name]) == Decimal(amount)


def test_the_csv_has_sections_of_its_own_for_the_test_money(data):
    rows = csv.reader(printed_now(data, "report", "--csv").splitlines())
    values = {(section, name, figure): value for section, name, figure, value in rows}
    assert (values["day", "", "win"], values["test_money.day", "", "win"]) == ("40.00", "-51.00")
    assert (values["tables", "1", "handle"], values["test_money.tables", "1", "handle"]) == ("40.00", "50.00")


def test_the_text_gives_the_real_money_and_then_the_test_money(data):
    real, test = " ".join(printed_now(data, "report").split()).split("TEST MONEY")
    assert "REAL MONEY" in real and "TEST DATA" not in real
    assert "drop 500.00" in real and "5000.00" not in real
    assert "drop 5000.00" in test


def test_a_folder_with_one_kind_has_no_such_section(tmp_path):
    assert "test_money" not in json.loads(printed_now(copy_of("long", tmp_path), "report", "--json"))
