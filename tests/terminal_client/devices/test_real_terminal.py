"""A real `player-terminal` and a real station, with a twin of each device on a pseudo-terminal."""

from contextlib import closing
from functools import partial

import pytest
from typer.testing import CliRunner

from hw_sim._devices.cash_lines import PtyLine
from hw_sim._devices.paper import Banknote
from hw_sim._devices.printer_twins import PrinterBehaviour, TclTwin
from hw_sim._devices.validator_twin import ValidatorBehaviour, ValidatorTwin
from hw_sim._harness.bank import Bank
from hw_sim._harness.processes import Child
from protocol import Credentials, Link, requests
from terminal_client._cli import app
from terminal_client._devices.id003 import State

POUNDS = bytes.fromhex("612A0500 622A1400")
PATIENT = ValidatorBehaviour(stacking_seconds=0.3, unpolled_seconds=60, escrow_seconds=60, deaf_after_seconds=600)


@pytest.fixture
def bank():
    """Of two tables, since a seat's devices belong to neither."""
    with Bank(*({"game": game, "currency": "GBP"} for game in ("casino-war", "baccarat"))) as bank:
        yield bank


def test_notes_and_a_ticket_are_credited_once_through_a_kill_a_restart_and_an_unplug(bank, tmp_path):
    key = bank.enrol(9)
    validator = ValidatorTwin(table=POUNDS, behaviour=PATIENT)
    printer = TclTwin(behaviour=PrinterBehaviour(printing_seconds=0.3))
    wait = partial(bank.wait, seconds=90)

    def row():
        return next(row for row in bank.look().seats if row.seat == 9)

    def stack(paper):
        """On a machine that is very busy, an offer may run out of time and the paper come back."""
        wait(lambda: validator.box[-1:] == [paper] or (validator.insert(paper) and False), "it to be stacked")

    with (
        closing(PtyLine(validator, tmp_path / "validator")) as cable,
        closing(PtyLine(printer, tmp_path / "printer")) as printer_cable,
        Child(
            "terminal_client",
            *("--key", key, "--bill-validator", cable.port, "--validator-country", "2a=gbp"),
            *("--ticket-printer", printer_cable.port),
            log=tmp_path / "terminal.log",
        ) as terminal,
        closing(Link(Credentials.load(key), subscribe=False)) as seat,
    ):
        validator.acks_to_lose = 10**6
        stack(Banknote(20_00))
        wait(lambda: row().credit_cents == 20_00, "the credit")
        terminal.kill()
        assert validator.state == State.VEND_VALID
        validator.acks_to_lose = 0
        terminal.start()

        stack(Banknote(5_00))
        cable.unplug()
        bank.restart_station()
        cable.plug()
        wait(lambda: row().credit_cents == 25_00 and row().devices.printer == "ready", "the second credit")

        voucher = seat.call(requests.CashOut(9, 25_00, "voucher"), seconds=30).answer
        ticket = wait(printer.take_ticket, "the ticket")
        assert (ticket.number, "GBP 25.00" in ticket.lines) == (voucher.number, True)
        stack(ticket)
        wait(lambda: row().credit_cents == 25_00 and validator.state == State.IDLE, "the ticket's credit")
        assert (row().devices.intent, len(validator.box), len(printer.printed)) == (None, 3, 1)
        assert terminal.running
    assert "Traceback" not in terminal.log.read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--bill-validator", "socket://127.0.0.1:9"], "use a serial device"),
        (["--bill-validator", ""], "use a serial device"),
        (["--bill-validator", "port", "--ticket-printer", "./port"], "a port of their own"),
        (["--bill-validator", "port", "--validator-country", "UK"], "such as 2A=GBP"),
        (["--bill-validator", "port", "--display"], "has no validator or printer"),
        (["--validator-country", "2A=GBP"], "needs --bill-validator"),
        (["--printer-protocol", "escpos"], "need --ticket-printer"),
        (["--ticket-printer", "port", "--printer-protocol", "epic"], "escpos"),
    ],
)
def test_a_mistake_in_the_options_is_named(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(app, ["--key", "seat.key", *options])
    assert (done.exit_code, message in done.output) == (2, True), done.output
