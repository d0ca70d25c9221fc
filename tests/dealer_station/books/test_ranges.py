"""A range is the sum of its days, whichever of them are closed, and no report reads more than it must."""

import json
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from dealer_station._books.charts import bar_chart
from dealer_station._books.checked import CheckedArchive
from dealer_station._books.report import day_report, range_report
from dealer_station._books.report_page import report_as_html
from dealer_station._books.spreadsheets import report_as_csv
from protocol import requests
from table_games import Refused
from tests import sql
from tests.stored.frozen import copy_of, printed_now
from tests.virtual import Table

HOUR = 3600
DAYS = [date(1970, 1, 1) + timedelta(days=number) for number in range(8)]
IDLE = DAYS[4]
CLOSED = (DAYS[1], DAYS[2], DAYS[6])
ROUNDS = ("As 9h Ks 9c", "Ts Kd 6h Ac")
AT_THE_END = ("credit", "progressive_liability", "tips_owed", "vouchers_owed", "open_vouchers")
NOT_SUMS = ("day", "days", "from", "to", "closed", "closing", "chain", "software")


def do_something(table, random):
    seat = random.randint(1, 3)
    match random.choice(("round", "round", "buy-in", "voucher", "tip", "drawer")):
        case "round" if table.credit(seat) > 50_00:
            table.bet(seat, main=random.randrange(5, 50))
            table.deal(random.choice(ROUNDS))
        case "voucher" if table.credit(seat):
            table.ask(seat, requests.CashOut(seat, table.credit(seat), "voucher"))
        case "tip":
            table.ask(seat, requests.Tip(random.randrange(1, 500)))
        case "drawer":
            table.command(requests.OpenDrawer(100), supervised=True)
            table.command(requests.CloseDrawer(random.randrange(200)), supervised=True)
        case _:
            table.command(requests.BuyIn(seat, random.randrange(100_00, 900_00)))
    table.run(1)


@pytest.fixture(scope="module")
def week():
    """The table, and each day's report as it stood at the day's end."""
    random = Random(18)
    keys = {"shoe": {"shuffle": "continuous"}, "timing": {"result_seconds": 0}, "risk": {"check_edge": True}}
    table = Table(cage={"voucher_days": 2}, **keys)
    table.skip(7 * HOUR)
    reports = {}
    for day in DAYS:
        if day - timedelta(days=1) in CLOSED:
            table.command(requests.CloseDay(str(day - timedelta(days=1))), supervised=True)
        for _ in range(0 if day == IDLE else 10):
            do_something(table, random)
        reports[day] = table.day_report(day)
        table.skip(24 * HOUR)
    return table, reports


def flat(figures, path=()):
    for key, value in figures.items():
        if key not in NOT_SUMS and not key.endswith("percent"):
            yield from flat(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def added_up(reports):
    """By the printed figures alone, as someone with a calculator would."""
    total = {}
    for report in reports:
        total = {path: value for path, value in total.items() if not set(path) & set(AT_THE_END)}
        for path, value in flat(report):
            is_number = isinstance(value, int | str) and str(value).lstrip("-").replace(".", "").isdigit()
            if path in total and is_number:
                value = type(value)(Decimal(total[path]) + Decimal(value))
            total[path] = value
    return total


def assert_is_sum(report, days):
    figures = dict(flat(report))
    expected = added_up(days)
    assert figures == {path: "0.00" for path in figures if path[-1] == "credit"} | expected
    assert (report["from"], report["to"], report["chain"]) == (days[0]["from"], days[-1]["to"], days[-1]["chain"])


def test_a_days_report_is_later_as_it_was_at_its_end(week):
    table, reports = week
    assert all(
        any(report[key] for report in reports.values()) for key in ("expired_vouchers", "drawers", "tips", "par")
    )
    for day, then in reports.items():
        now = table.day_report(day)
        assert bool(now.pop("closing", None)) == (day in CLOSED)
        assert now == then | {"closed": day in CLOSED}
        assert then["cash"]["unaccounted"] == "0.00"


@pytest.mark.parametrize(("first", "last"), [(0, 7), (1, 2), (2, 5), (3, 4), (4, 4), (5, 7), (6, 6)])
def test_a_range_is_the_sum_of_its_days(week, first, last):
    table, reports = week
    days = DAYS[first : last + 1]
    report = range_report(CheckedArchive(table.store, table.seal), days[0], days[-1]).as_document()
    assert_is_sum(report, [reports[day] for day in days])
    assert report["closed"] == set(days).issubset(CLOSED)
    assert sum(Decimal(day["win"]) for day in report["days"].values()) == Decimal(report["win"])


def test_a_range_of_one_day_is_that_days_report(week):
    report = range_report(week[0].archive, DAYS[1], DAYS[1]).as_document()
    assert list(report.pop("days")) == [str(DAYS[1])]
    assert report == week[0].day_report(DAYS[1])


def test_a_thousand_years_cost_only_their_days_of_play(week):
    counted = []
    report = range_report(week[0].archive, DAYS[0], date(2970, 1, 1), lambda *done: counted.append(done))
    assert len(counted) < 12
    assert report.money.rounds == sum(day["rounds"] for day in week[1].values())


def test_a_range_keeps_the_two_kinds_of_money_apart(tmp_path):
    data = copy_of("mixed", tmp_path)
    days = [json.loads(printed_now(data, "report", "--json", "--day", f"2025-04-0{day}")) for day in (1, 2)]
    both = ("--from", "2025-04-01", "--to", "2025-04-02", "--page", tmp_path / "page.html")
    assert_is_sum(json.loads(printed_now(data, "report", "--json", *both)), days)
    assert "Test money: it is not real" in (tmp_path / "page.html").read_text(encoding="utf-8")


def report_after(table, statement, reading):
    """A checked archive refuses any span in which a row has been changed, so a report shows that it read none."""
    with sql.changed(table, statement):
        return reading(CheckedArchive(table.store, table.seal)).as_document()


def test_closed_days_are_read_from_the_records_that_closed_them(week):
    table, reports = week
    closed = report_after(table, "DELETE FROM seat_rounds", lambda archive: range_report(archive, DAYS[1], DAYS[2]))
    assert_is_sum(closed, [reports[DAYS[1]], reports[DAYS[2]]])
    with pytest.raises(Refused, match="is damaged"):
        report_after(table, "DELETE FROM seat_rounds", lambda archive: day_report(archive, DAYS[3]))


@pytest.mark.parametrize("number", [3, 7])
def test_an_open_day_after_a_closed_one_reads_no_rounds_of_other_days(week, number):
    table, reports = week
    after, last = (reports[day]["chain"]["records"] for day in DAYS[number - 1 : number + 1])
    start = 64  # every report looks for the first money that moved
    statement = f"DELETE FROM seat_rounds WHERE journal_seq > {start} AND journal_seq NOT BETWEEN {after} AND {last}"
    assert report_after(table, statement, lambda archive: day_report(archive, DAYS[number])) == reports[DAYS[number]]


def test_a_closed_day_cannot_be_swapped_for_another(week):
    table = week[0]
    swap = "UPDATE days SET closed_seq = (SELECT max(closed_seq) FROM days)"
    with sql.changed(table, swap), pytest.raises(Refused, match="The closed day 1970-01-02 is damaged"):
        day_report(table.store, DAYS[1])


def test_a_name_stays_text_on_the_page_and_in_the_spreadsheet():
    table, name = Table(), "=1+<i>1</i>"
    table.command(requests.AddStaff(name, "cashier", "1234"))
    for body in (requests.OpenDrawer(5_00), requests.CloseDrawer(0)):
        table.by(name, body)
    report = table.day_report()
    assert "<i>1" not in report_as_html(report) and "=1+&lt;i&gt;1" in report_as_html(report)
    assert f",holder,'{name}\n" in report_as_csv(report) and ",over_or_short,-5.00\n" in report_as_csv(report)


@pytest.mark.parametrize("amounts", [[0, 0], [0.01, 0], [-5, -2], [1e9, -3.5], [19.99, 20.01], []])
def test_bars_are_in_proportion_and_inside_the_rules(amounts):
    chart = bar_chart("", [str(amount) for amount in amounts], {"Win": amounts})
    (bottom, _), *_, (top, _) = chart.rules
    for bar, amount in zip(chart.bars, amounts, strict=True):
        assert top - 1e-9 <= bar.y <= bar.y + bar.height <= bottom + 1e-9
        assert (bar.y if amount < 0 else bar.y + bar.height) == pytest.approx(chart.zero_y)
        assert bar.height * abs(amounts[0]) == pytest.approx(chart.bars[0].height * abs(amount), rel=1e-3)
