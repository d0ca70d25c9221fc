"""Install, open, deal, settle a dispute and close the day, through the commands and a real station."""

import json
import socket
import tomllib
from datetime import UTC, datetime, timedelta
from urllib.request import ProxyHandler, build_opener

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app
from dealer_station._setup.table_file import table_from
from hw_sim import Bank
from protocol import Credentials, Link, requests
from table_games import Refused
from tests import sql
from tests.commands import run

SAM, DEE, DAN, CAS = (requests.Approval(name, "2468") for name in ("Sam", "Dée", "Dan", "Cas"))


def station(data, *arguments, status=0):
    done = CliRunner().invoke(app, list(map(str, (*arguments, "--data", data))), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.stdout


def signed(who):
    return "--staff", who.name, "--pin", who.pin


def test_a_whole_day_balances_to_the_cent(tmp_path):
    data = tmp_path / "data"
    # The harness keeps out of a folder that init has written, so the day is played in another.
    station(tmp_path / "installed", "init", "--supervisor", "Sam", "--pin", "2468")
    assert "FAIL reader /dev/ttyUSB0" in station(tmp_path / "installed", "doctor", status=1)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics_port = probe.getsockname()[1]
    cut_off = f"{datetime.now(UTC) + timedelta(hours=12):%H:%M}"
    table = {"game": "gameace-blackjack", "test_data": False, "day": {"cut_off": cut_off}}
    table |= {"money": {"hand_pay_above": 500}, "network": {"metrics_port": metrics_port}}

    with Bank(table, data=data) as bank, Link(bank.folder.credentials("console"), subscribe=False) as console:
        station(data, "add-staff", "Sam", "--role", "supervisor", "--pin", "2468")
        station(data, "enrol", "--seats", "1-39", "--out", data / "keys")
        station(data, "address", "--out", tmp_path / "station.json")
        code = " ".join(station(data, "pair", "--seat", 40, *signed(SAM)).split()[1:3])
        pairing = ("--key", data / "keys/seat-40.key", "--station", tmp_path / "station.json", "--code", code)
        assert run("player-terminal", *pairing).returncode == 0
        station(data, "add-staff", "Dée", "--role", "Dealer", "--pin", "2468")
        for name, role in (("Dan", "dealer"), ("Cas", "cashier")):
            console.call(requests.AddStaff(name, role, "2468"), approval=SAM)
        findings = run("dealer-station", "doctor", "--data", data).stdout.splitlines()
        # On PostgreSQL it also asks for a standby, which this floor has not.
        assert {line[:4] for line in findings if "GiB free" not in line and "takeover" not in line} == {"ok  "}

        bank.command(requests.Close())
        for approval, words in ((None, "Sign in first"), (CAS, "Cas is a cashier")):
            with pytest.raises(Refused, match=words):
                console.call(requests.Open(), approval=approval)
        console.call(requests.SignIn(), approval=requests.Approval(" DE\u0301E ", "2468"))
        console.call(requests.Open())
        bank.new_shoe()
        seats = {seat: bank.start_terminal(seat) for seat in range(1, 41)}
        for seat in seats:
            console.call(requests.BuyIn(seat, 500_00))
        station(data, "buy-in", "$1,000", "--seat", 2, *signed(CAS))
        console.call(requests.ReverseBuyIn(2, 1000_00, "Wrong seat"), approval=SAM)

        def bet(cents, **others):
            bank.settle()
            for seat, session in seats.items():
                session.place_bets({"main": others.get(f"seat_{seat}", cents)})
            bank.close_betting()

        bet(10_00, seat_1=400_00)
        bank.draw("As", "9h", "Ks", "9c")  # 39 seats win 15.00, and seat 1 a hand pay of 600.00
        assert station(data, "hand-pay", "--seat", 1, *signed(CAS)) == "Pay $600.00\n"
        with Link(Credentials.load(bank.enrol(3)), subscribe=False) as three:
            three.call(requests.Tip(5_00))
            voucher = three.call(requests.CashOut(3, 510_00, "voucher")).answer
            three.call(requests.Redeem(voucher.number))

        console.call(requests.SignIn(), approval=DAN)
        bet(20_00)
        bank.draw("Ts", "Kd")
        disputed = bank.look().status.round
        station(data, "backup", tmp_path / "backup")
        station(tmp_path / "backup", "identify", "--seat", 1, status=2)  # a copy does not command the original
        station(data, "buy-in", 5, "--seat", 1, "--staff", "", "--pin", "", status=2)
        bank.restart_station()
        console.call(requests.Remedy(bank.wait(lambda: (view := bank.look()).reader.up and view).fault.id, "confirm"))
        bank.draw("6h", "Ac")  # all lose 20.00
        bet(10_00)
        console.call(requests.Void(disputed + 1, "Dropped card"), approval=SAM)

        page = tmp_path / "round.html"
        assert "dealer blackjack, −$20.00" in station(data, "recall", "--seat", 7, "--page", page)
        assert "<svg" in page.read_text()
        console.call(requests.Adjust(disputed, 7, 20_00, "Dispute upheld"), approval=SAM)
        assert "Dispute upheld (Sam)" in station(data, "recall", "--round", disputed, "--seat", 7)

        (data / "table.toml").write_text((data / "table.toml").read_text().replace("gameace-blackjack", "casino-war"))
        station(data, "reload", *signed(SAM))
        bank.new_shoe()
        bet(5_00)
        console.call(requests.Close())
        bank.draw("2s", "Kd")  # all lose 5.00
        assert bank.settle().status.phase == "closed"

        metrics = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{metrics_port}/metrics").read().decode()
        assert 'livebank_rounds_total{end="final",table="1"} 2.0' in metrics
        number = station(data, "cash-out", "--seat", 4, "--page", tmp_path / "v.svg", *signed(CAS)).split()[1:7]
        assert station(data, "redeem", *number, *signed(CAS)) == "Pay $490.00\n"
        station(data, "redeem", *number, *signed(CAS), status=2)
        console.call(requests.CashOut(5, 490_00, "abandoned"))
        paid = sum(console.call(requests.CashOut(row.seat, row.credit_cents)).answer.cents for row in bank.look().seats)
        console.call(requests.SignOut())

    report = json.loads(station(data, "report", "--json"))
    win = -(39 * 15 + 600) + 40 * 20 - 20 + 40 * 5
    assert (report["rounds"], report["drop"], report["win"], report["test_data"]) == (3, "20000.00", f"{win}.00", False)
    assert report["handle"] == f"{39 * 10 + 400 + 40 * 20 + 40 * 5}.00"
    cash_out = 1000 + 600 + 490 + paid // 100
    assert (report["cash"]["in"], report["cash"]["out"]) == ("21000.00", f"{cash_out}.00")
    assert 21000 - cash_out == win + 490 + 5  # the open voucher and the tip are all that the house still owes
    assert report["cash"]["unaccounted"] == "0.00"
    assert list(report["open_vouchers"].values()) == [{"amount": "490.00", "seat": "5", "kind": "abandoned"}]
    assert report["tips"] == {"Dée": "5.00"}
    assert report["employees"] == {"Sam": {"voids": 1, "corrections": 0, "adjustments": 1, "reversals": 1}}
    assert sorted(report["paytables"].values()) == ["Casino War", "GameAce Live Blackjack"]
    assert "day,,rounds,3\n" in station(data, "report", "--csv")
    assert "Gaming day" in station(data, "report")
    assert "Round voided: Dropped card (Sam)" in station(data, "events")
    assert report["chain"]["head"] in station(data, "verify")

    sql.change(data, "UPDATE transfers SET cents = cents + 1 WHERE kind = 'tip'")
    assert station(data, "verify", status=1).startswith("BAD: transfers: a row of journal record")

    station(restored := tmp_path / "restored", "restore", tmp_path / "backup")
    with Bank(table, data=restored) as bank:
        view = bank.look()
        assert (view.status.round, view.status.dealer, view.fault.kind) == (disputed, "Dan", "check_felt")
        assert [card for _, card in view.cards] == ["Ts", "Kd"]


def test_every_key_that_init_comments_out_is_real_and_shows_its_default(tmp_path):
    station(tmp_path, "init", "--supervisor", "Sam", "--pin", "2468", "--game", "spanish-21")
    lines = (tmp_path / "table.toml").read_text().splitlines()
    switched_on = [
        line.removeprefix("# ") if " = " in line and "no default" not in line and "codes" not in line else line
        for line in lines
    ]
    switched_on[switched_on.index("# [camera]")] = '[camera]\nsource = "/dev/video0"'
    assert len(set(switched_on) - set(lines)) > 35
    as_written, spelt_out = (table_from(tomllib.loads("\n".join(text))) for text in (lines, switched_on))
    cage = as_written.setup.cage
    assert (cage.drawers, len(cage.second_person_above()), as_written.setup.timing.turn_seconds) == (True, 3, 2)
    assert cage.large_cash_above and cage.voucher_days
    assert spelt_out.network == as_written.network
    for part in ("spec", "timing", "cage", "risk", "day", "name", "shuffle"):
        assert getattr(spelt_out.setup, part) == getattr(as_written.setup, part)
