"""A day of notes, tickets, two cashiers and a box count, with a twin of each device, read through the commands."""

import csv
import io
import json
import shutil
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import PostgresUrl, copy_database
from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._faults.virtual import key_of
from protocol import requests
from protocol._client import request_ids
from tests.stored.frozen import printed_now
from tests.terminal_client.devices.cash_seat import CashSeat

HOUR = 3600
EVE, DAY, MORROW = "2026-02-28", "2026-03-01", "2026-03-02"
CAGE = {"drawers": True, "second_for_buy_in_above": 2000, "large_cash_above": 3000, "voucher_days": 1}
RANGE = ("--from", EVE, "--to", MORROW)


def bet_and_deal(table, ask, seat, dollars, cards):
    status = table.look().status
    ask(seat, requests.PlaceBets(status.round, {"main": dollars * 100}, status.rules))
    table.command(requests.CloseBetting(status.round))
    for card in cards.split():
        table.shoe.draw(card)
    table.run(1)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Real cash is followed by hand, in `till` and in the twin's box, and never asked of the station."""
    epoch = datetime(2026, 2, 28, 12, tzinfo=UTC).timestamp()
    keys = {"credit_cents": 0, "epoch": epoch, "cage": CAGE, "timing": {"result_seconds": 0}}
    seat = CashSeat("tcl", table=keys | {"money": {"hand_pay_above": 500}})
    table = seat.table.hire("Ada", "Ben", "Dee", "Sue")
    ids = request_ids()
    till = Counter()

    def ask(number, body):
        [reply] = table.replies_to(key_of(number), requests.Request(1, next(ids), body))
        assert not reply.refusal, reply.refusal
        return reply.answer

    def desk(name, body, cash_in=0, second=None):
        answer = table.by(name, body, second)
        assert not isinstance(answer, str), answer
        till[name] += cash_in
        return answer

    # On the eve a player leaves 12.34 behind. Its voucher is good for one more day.
    desk("Ada", requests.OpenDrawer(0))
    desk("Ada", requests.BuyIn(3, 12_34))
    desk("Ada", requests.CashOut(3, 12_34, "abandoned"))
    desk("Ada", requests.CloseDrawer(12_34))
    table.skip(24 * HOUR)

    desk("Dee", requests.SignIn())
    desk("Ada", requests.OpenDrawer(1000_00), +1000_00)
    desk("Ben", requests.OpenDrawer(500_00), +500_00)
    for cents in (100_00, 20_00, 20_00, 5_00):
        seat.feed(Banknote(cents))
    desk("Ada", requests.BuyIn(2, 2500_00), +2500_00, second="Ben")
    desk("Ben", requests.BuyIn(2, 600_00), +600_00)
    desk("Ben", requests.BuyIn(3, 75_50), +75_50)
    bet_and_deal(table, ask, 2, 400, "As 9h Ks 9c")  # a hand pay of 600.00
    desk("Sue", requests.FillDrawer("Ben", 300_00))
    till["Ben"] += 300_00
    desk("Ben", requests.HandPay(2, 600_00), -600_00)
    table.skip(2 * HOUR)
    bet_and_deal(table, ask, 1, 25, "Ts Kd 6h Ac")
    bet_and_deal(table, ask, 2, 500, "Th Kc 6d Ad")
    ask(2, requests.Tip(7_00))

    # Seat 3's voucher goes into seat 1's validator, and the ticket that seat 1 prints goes to the cage.
    voucher = ask(3, requests.CashOut(3, 75_50, "voucher"))
    seat.feed(PaperTicket(voucher.number))
    seat.cash_out()
    seat.until(lambda: seat.printer.printed)
    assert desk("Ada", requests.Redeem(seat.printer.printed[0].number), -195_50).cents == 195_50
    desk("Ada", requests.CashOut(2, 2593_00), -2593_00)
    desk("Ben", requests.PayTips("Dee", 7_00), -7_00)
    seat.feed(Banknote(10_00))  # this credit is still on the seat at the cut-off

    notes = Counter(paper.cents for paper in seat.validator.box if isinstance(paper, Banknote))
    desk("Ben", requests.PullBox(1))
    desk("Ada", requests.CountBox(1, list(notes.items()), tickets=len(seat.validator.box) - notes.total()))
    desk("Sue", requests.FillDrawer("Ada", -200_00))
    till["Ada"] -= 200_00
    desk("Ada", requests.CloseDrawer(till["Ada"]))
    desk("Ben", requests.CloseDrawer(till["Ben"] - 25))  # a coin has rolled away
    before = json.loads(printed_now(table.saved_in(tmp_path_factory.mktemp("open")), "report", "--json"))

    table.skip(24 * HOUR)
    desk("Sue", requests.CloseDay(DAY))
    desk("Sue", requests.Adjust(2, 1, 25_00, '=HYPERLINK("x") <b>upheld</b>'))
    assert "needs a supervisor" in table.by("Ada", requests.CloseDay(EVE))
    cash_kept = till.total() - (1000_00 + 500_00 + 300_00 - 200_00) + sum(cents * n for cents, n in notes.items())
    return SimpleNamespace(data=table.saved_in(tmp_path_factory.mktemp("closed")), before=before, cash_kept=cash_kept)


def report_on(played, *days):
    return json.loads(printed_now(played.data, "report", "--json", *days))


def test_a_day_of_notes_tickets_two_cashiers_and_a_box_count_balances_to_the_cent(played):
    report = report_on(played, "--day", DAY)
    assert (report["drop"], report["win"], report["seats"]["1"]["notes_in"]) == ("3330.50", "-75.00", "155.00")
    cash = report["cash"]
    assert 100 * (Decimal(cash["in"]) - Decimal(cash["out"])) == played.cash_kept == -75_00 + 10_00
    assert (cash["change_in_credit"], cash["change_in_vouchers"], cash["unaccounted"]) == ("10.00", "0.00", "0.00")
    drawers = [(each["holder"], each["expected"], each["over_or_short"]) for each in report["drawers"].values()]
    assert drawers == [("Ada", "511.50", "0.00"), ("Ben", "868.50", "-0.25")]
    [box] = report["boxes"].values()
    assert [box[key] for key in ("metered", "counted", "metered_tickets", "counted_tickets")] == ["155.00"] * 2 + [1, 1]
    piles = {name.split()[1]: (pile["metered"], pile["counted"]) for name, pile in report["box_notes"].items()}
    assert piles == {"5.00": (1, 1), "10.00": (1, 1), "20.00": (2, 2), "100.00": (1, 1)}
    assert report["notes"]["20.00"] == {"count": 2, "amount": "40.00"}
    assert report["tips"] == report["tips_paid"] == {"Dee": "7.00"}
    flags = [(flag["seat"], flag["direction"], flag["amount"]) for flag in report["large_cash"].values()]
    assert flags == [("2", "in", "3100.00"), ("2", "out", "3193.00")]
    assert (report["cage"]["drawers_over_or_short"], report["cage"]["vouchers_owed"]) == ("-0.25", "12.34")
    assert {hour: play["handle"] for hour, play in report["hours"].items() if play["rounds"]} == {
        "12:00": "400.00",
        "14:00": "525.00",
    }
    assert printed_now(played.data, "verify").startswith("OK")


def test_closing_fixes_the_report_and_what_comes_later_is_in_the_day_on_which_it_was_done(played):
    closed = report_on(played, "--day", DAY)
    assert (closed.pop("closing")["time"], closed) == (f"{MORROW} 14:00", played.before | {"closed": True})
    morrow = report_on(played)
    assert (morrow["day"], morrow["closed"], morrow["wagers"]["adjustments"]["win"]) == (MORROW, False, "-25.00")
    expired = {"amount": "12.34", "seat": "3", "kind": "abandoned", "expires": DAY}
    assert morrow["expired_vouchers"] == played.before["open_vouchers"] and [*morrow["expired_vouchers"].values()] == [
        expired
    ]
    assert (morrow["open_vouchers"], morrow["cage"]["vouchers_expired"]) == ({}, "12.34")
    assert (morrow["cash"]["change_in_vouchers"], morrow["cash"]["unaccounted"]) == ("-12.34", "0.00")


def test_the_events_have_a_column_for_each_fact_and_add_up_to_the_report(played):
    rows = list(csv.DictReader(io.StringIO(printed_now(played.data, "events", "--csv", *RANGE))))
    drop = sum(Decimal(row["amount"]) for row in rows if row["kind"] in ("buy-in", "note"))
    assert str(drop) == report_on(played, *RANGE)["drop"] == "3342.84"

    def facts(kind, *columns):
        return [tuple(row[column] for column in columns) for row in rows if row["kind"] == kind]

    assert facts("note", "seat", "amount")[0] == ("1", "100.00")
    assert facts("buy-in", "staff", "second", "large_cash")[1:3] == [("Ada", "Ben", ""), ("Ben", "", "in")]
    assert facts("drawer-count", "whose", "amount", "over_or_short")[-1] == ("Ben", "868.25", "-0.25")
    assert facts("fill", "whose", "amount") + facts("credit", "whose", "amount") == [
        ("Ben", "300.00"),
        ("Ada", "200.00"),
    ]
    assert facts("hand-pay-due", "seat", "amount") == facts("hand-pay", "seat", "amount") == [("2", "600.00")]
    assert facts("tips-paid", "whose", "amount") == [("Dee", "7.00")]
    spent = facts("voucher-in", "voucher", "amount") + facts("voucher-paid", "voucher", "amount")
    assert spent == facts("voucher", "record", "amount")
    assert facts("adjustment", "round", "amount", "reason") == [("2", "25.00", '\'=HYPERLINK("x") <b>upheld</b>')]
    assert facts("refused", "amount", "reason") == [("", "That needs a supervisor, and Ada is a cashier")]
    each_day = [printed_now(played.data, "events", "--day", day) for day in (EVE, DAY, MORROW)]
    assert printed_now(played.data, "events", *RANGE) == "".join(each_day)


@pytest.mark.sqlite_only("it compares PostgreSQL with SQLite's file")
def test_the_books_are_the_same_on_postgresql(played, postgres, tmp_path):
    folder = DataFolder(shutil.copytree(played.data, tmp_path / "data", ignore=shutil.ignore_patterns("station.db*")))
    folder.use_postgres(PostgresUrl.parse(postgres.new_database(), "test"))
    copy_database(played.data / "station.db", folder.database)
    for command in (("report", "--json", *RANGE), ("events", "--csv", *RANGE)):
        assert printed_now(folder.path, *command) == printed_now(played.data, *command)
    assert printed_now(folder.path, "verify", "--nightly") == printed_now(played.data, "verify")
    assert printed_now(folder.path, "verify", "--nightly").startswith("OK: 0 records since")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = Counter()
        self.texts = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1

    def handle_data(self, data):
        self.texts.append(data.strip())


@pytest.mark.parametrize(("days", "chart", "drop"), [(("--day", DAY), "hour", "3,330.50"), (RANGE, "day", "3,342.84")])
def test_the_page_has_the_figures_and_its_charts_within_it(played, tmp_path, days, chart, drop):
    assert "over or short" in printed_now(played.data, "report", *days, "--page", tmp_path / "page.html")
    page = Page((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert {f"Win by {chart}", drop, "−0.25", "Boxes against their meters", "Large cash"} <= set(page.texts)
    assert (page.tags["svg"], page.tags["script"], page.tags["link"], page.tags["img"]) == (4, 0, 0, 0)


@pytest.mark.parametrize("command", ["report", "events"])
@pytest.mark.parametrize(
    ("options", "why"),
    [
        (("--from", DAY), "both --from and --to"),
        (("--day", DAY, *RANGE), "--day for one day"),
        (("--from", DAY, "--to", EVE), "must not be before"),
        (("--from", "1/3/2026", "--to", DAY), "--from is"),
        (("--json", "--csv"), "not both"),
    ],
)
def test_a_range_that_makes_no_sense_is_refused_by_name(played, command, options, why):
    done = CliRunner().invoke(app, [command, *options, "--data", str(played.data)])
    assert (done.exit_code, why in done.output) == (2, True)
