"""Money commands at a real station, whose answers are lost on the way back."""

import os
import re
import stat
from pathlib import Path

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from dealer_station._cli import app, options
from protocol import Link, requests
from tests.commands import run


@pytest.fixture
def cashier(bank):
    login = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin, "--data", bank.folder.path)

    def command(*words):
        return CliRunner().invoke(app, [str(word) for word in (*words, *login)], catch_exceptions=False)

    return command


def interrupted(cashier, *words):
    """Run a command whose operator presses Ctrl-C just as the station's answer arrives."""
    receive = Link.receive

    def lose(link):
        if receive(link):
            raise KeyboardInterrupt
        return []

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Link, "receive", lose)
        lost = cashier(*words)
    assert lost.exit_code == 3
    assert "may have gone through" in lost.output and "run this same command again" in lost.output


def test_a_buy_in_with_no_answer_is_not_paid_twice_even_across_a_restart(bank, cashier):
    buy_in = ("buy-in", 100, "--seat", 1)
    interrupted(cashier, *buy_in)
    assert bank.credit(1) == 1100_00
    bank.station.kill()
    stopped = cashier(*buy_in)
    assert stopped.exit_code == 3 and "may have gone through" in stopped.output
    bank.station.start()
    bank.look()
    again = cashier(*buy_in)
    assert again.exit_code == 0 and "did go through" in again.output
    assert bank.credit(1) == 1100_00
    assert cashier(*buy_in).output == "Seat 1 bought in for $100.00\n"
    assert bank.credit(1) == 1200_00


def test_a_buy_in_that_never_arrived_is_paid_by_the_second_try(bank, cashier):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Link, "send", lambda *_: None)
        patch.setattr(options, "ANSWER_SECONDS", 0.1)
        assert cashier("buy-in", 100, "--seat", 1).exit_code == 3
    assert cashier("buy-in", 100, "--seat", 1).output == "Seat 1 bought in for $100.00\n"
    assert bank.credit(1) == 1100_00


def test_a_lost_voucher_and_a_lost_redemption_are_given_by_the_second_try(bank, cashier):
    interrupted(cashier, "cash-out", "--seat", 1)
    bank.command(requests.BuyIn(1, 5_00))
    number = re.search(r"Voucher ([\d ]+) for \$1,000.00", cashier("cash-out", "--seat", 1).output)[1]
    assert bank.credit(1) == 5_00
    interrupted(cashier, "redeem", number)
    digits = number.replace(" ", "")
    assert not any(digits in path.read_text() for path in (bank.folder.path / "unanswered").iterdir())
    assert "Pay $1,000.00" in cashier("redeem", f"\x02]I0{digits}\x03\r\n").output
    assert cashier("redeem", number).exit_code == 2


def test_a_page_that_cannot_be_opened_stops_the_cash_out_and_a_good_one_is_private(bank, cashier, tmp_path):
    for bad in (tmp_path / "missing" / "voucher.svg", tmp_path):
        assert cashier("cash-out", "--seat", 1, "--page", bad).exit_code == 2
    page = tmp_path / "voucher.svg"
    assert cashier("cash-out", "--seat", 9, "--page", page).exit_code == 2
    assert not page.exists()
    assert bank.credit(1) == 1000_00
    page.touch(0o644)
    assert cashier("cash-out", "--seat", 1, "--page", page).exit_code == 0
    assert "CASH-OUT TICKET" in page.read_text()
    assert stat.S_IMODE(page.stat().st_mode) == 0o600


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_page_that_fails_after_the_cash_out_does_not_look_like_a_refusal(bank, cashier):
    done = cashier("cash-out", "--seat", 1, "--page", "/dev/full")
    assert (done.exit_code, bank.credit(1)) == (3, 0)
    assert "for $1,000.00, serial" in done.output and "has been cashed out" in done.output


def test_with_no_terminal_a_pin_is_read_from_stdin_or_its_options_are_named(bank):
    words = ("buy-in", 1, "--seat", 1, "--staff", bank.supervisor.name, "--data", bank.folder.path)
    missing = run("dealer-station", *words, input="", start_new_session=True)
    assert "LIVEBANK_PIN" in missing.stderr and "GetPassWarning" not in missing.stderr
    assert run("dealer-station", *words, input=f"{bank.supervisor.pin}\n", start_new_session=True).returncode == 0
    assert bank.credit(1) == 1001_00


def test_an_old_attempts_answer_does_not_pass_for_the_next_customers(bank, cashier, monkeypatch):
    cash_out = ("cash-out", "--seat", 1, "--to", "cash")
    interrupted(cashier, *cash_out)
    cashier("buy-in", 20, "--seat", 1)
    monkeypatch.setattr("dealer_station._cli.pay_once.SAME_CUSTOMER_SECONDS", -1)
    old = cashier(*cash_out)
    assert old.exit_code == 2 and "did go through, for $1,000.00" in old.output and "Pay" not in old.output
    assert cashier(*cash_out).output == "Pay $20.00\n"


def test_a_refusal_that_never_reached_the_journal_does_not_settle_an_earlier_attempt(bank, cashier):
    buy_in = ("buy-in", 50, "--seat", 1)
    interrupted(cashier, *buy_in)
    send = Link.send
    with pytest.MonkeyPatch.context() as patch:  # as if the station now ran without that table
        patch.setattr(Link, "send", lambda link, request: send(link, replace(request, table="7")))
        refused = cashier(*buy_in)
    assert refused.exit_code == 3 and "no such table" in refused.output
    assert "did go through" in cashier(*buy_in).output
    assert bank.credit(1) == 1050_00


def test_a_person_is_asked_before_making_the_buy_in_that_a_console_has_just_made(bank):
    bank.command(requests.BuyIn(1, 100_00))
    login = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin, "--data", bank.folder.path)
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal) as stdin:
        keys.write(b"n\n")
        asked = run("dealer-station", "buy-in", 100, "--seat", 1, *login, stdin=stdin)
    assert "Is this more cash?" in asked.stdout
    assert (asked.returncode, bank.credit(1)) == (2, 1100_00)


def test_text_that_cannot_be_sent_is_refused_and_leaves_no_attempt_in_doubt(bank, cashier):
    for command in (("cancel-voucher", 1), ("hold-footage", "--round", 1)):
        for reason, why in (("x" * 100_000, "The reason is too long"), ("caf\udce9", "not valid text")):
            refused = cashier(*command, "--reason", reason)
            assert refused.exit_code == 2 and why in refused.output
    assert not list(bank.folder.path.glob("unanswered/*.json"))
